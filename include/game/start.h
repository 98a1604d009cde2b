/* Starting a game: making its folder. */
#pragma once

#include "army/army.h"

typedef struct {
    const char *folder;
    const char *from;  /* a shipped scenario, a folder or an XML file; NULL for empty armies */
    const char *rules; /* a file of rules to override the scenario's; or NULL */
    const char *title; /* or NULL */
    const char *grid;  /* its size, as in 6x3; or NULL */
    guint64 seed;
    ArmyFiles armies;
} Start;

/* Never overwrites a game, and leaves nothing behind if it fails. Returns what was read from
 * spreadsheets, of which only the accounts may be used; NULL if it fails. */
Army *start_game(Start start, const char *data, Faults *faults);
