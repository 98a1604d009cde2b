/* Armies from spreadsheets. No row is dropped, and nothing assumed, without a word. */
#pragma once

#include "army/headings.h"
#include "model/state.h"

/* One row, read. Its strings are interned. */
typedef struct {
    Unit *unit;
    Setting settings[FIELD_SIDE]; /* by Attribute; the text is NULL where the row gives none */
    bool new_side;
} Recruit;

/* What was made of one file. Each array is of strings. */
typedef struct {
    char *path;
    int units;
    GPtrArray *sides; /* "French (12)" */
    GPtrArray *used;  /* "Type as arm" */
    GPtrArray *ignored;
    GPtrArray *assumed;
} Account;

typedef struct {
    GPtrArray *recruits; /* Recruit */
    GPtrArray *accounts; /* Account */
} Army;

/* The NULL-terminated words of --army and --column. Either may be NULL. */
typedef struct {
    const char *const *files;
    const char *const *columns;
} ArmyFiles;

/* Adds the files' units to the state's roster. NULL after an error, which spoils the state. */
Army *army_read(ArmyFiles files, State *state, Faults *faults);
void army_free(Army *army);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Army, army_free)
