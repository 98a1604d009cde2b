/* Values in the player's files and entries, read strictly: each reader reports its own error. */
#pragma once

#include "base/faults.h"

/* The text given for a key, and where it stands. */
typedef struct {
    const char *key;
    const char *text;
    Position at;
} Value;

bool value_number(Value value, int least, int most, int *number, Faults *faults);
bool value_switch(Value value, bool *on, Faults *faults);

/* Sets `choice` to the index of the text among the NULL-terminated `choices`. */
bool value_choice(Value value, const char *const *choices, int *choice, Faults *faults);

/* A file's format number, which must not be later than `newest`. */
bool value_format(Value value, int newest, Faults *faults);
