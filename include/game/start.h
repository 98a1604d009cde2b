/* Starting a game: making its folder. */
#pragma once

#include "load/spreadsheet/army.h"

typedef struct {
    const char *folder; /* NULL only to look for faults */
    const char
        *from; /* a shipped scenario, a folder, an XML file or a workbook; NULL for empty armies */
    const char *const
        *rules;        /* each `own`, a shipped scenario or a file, to override the scenario's */
    const char *title; /* or NULL */
    const char *grid;  /* its size, as in 6x3; or NULL */
    const char *const *maps; /* the words of --map; or NULL */
    double kilometres;       /* across a hex of that map; 0 to have it chosen */
    const char *date;        /* of its first turn; or NULL */
    int turns;               /* the last; 0 for the scenario's, or one that suits the map */
    guint64 seed;
    ArmyFiles armies;
} Start;

/* Never overwrites a game, and leaves nothing behind if it fails. Returns what was read from
 * spreadsheets, of which only `summaries` and `notes` may be used; NULL if it fails. */
Army *start_game(Start start, const char *data, Faults *faults);
