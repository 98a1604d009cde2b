/* Starting a game: making its folder. */
#pragma once

#include "text/faults.h"

typedef struct {
    const char *folder;
    const char *from;  /* a shipped scenario, a folder or an XML file; NULL for empty armies */
    const char *rules; /* a file of rules to override the scenario's; or NULL */
    const char *title; /* or NULL */
    const char *grid;  /* its size, as in 6x3; or NULL */
    guint64 seed;
} Start;

/* Never overwrites a game, and leaves nothing behind if it fails. */
bool start_game(Start start, const char *data, Faults *faults);
