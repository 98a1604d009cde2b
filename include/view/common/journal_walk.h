/* The journal's entries as they may be shown, each with its events. */
#pragma once

#include "formats/source.h"
#include "model/state.h"

/* Steps through the entries, each with the events that it gave. */
typedef struct {
    const State *state;
    const Source *journal;
    GHashTable *wanted; /* of Unit and Force; NULL for all */
    int line;
    guint from, to; /* the events of that line, by index */
} JournalWalk;

/* A line, and the first of its events to show. */
typedef struct {
    int line;
    guint event;
} LogStart;

#define WHOLE_LOG ((LogStart){1, 0})

/* Where the last `count` half-bounds or turns begin. The present one counts if anything has been
 * done in it. */
LogStart journal_walk_last(const State *state, int count);

/* `units` (Unit) limits the walk to the lines that concern those units; NULL for all lines. */
JournalWalk journal_walk_begin(const State *state, const Source *journal, LogStart start,
                               const GPtrArray *units);

/* False at the end, when the walk is freed. */
bool journal_walk_next(JournalWalk *walk);

/* An entry, or a line of the journal, fit to be shown: nothing face down is in it. */
char *journal_shown_text(const char *entry);

char *journal_shown_line(const Source *journal, int line);
