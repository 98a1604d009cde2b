/* Writing a paragraph about units.
 *
 * A unit's name may be singular or plural and a side's may be a noun or an adjective, so sentences
 * keep to the past tense, avoid was and were, and put no "the" before a name. */
#pragma once

#include "model/state.h"

typedef struct {
    const State *state;
    guint from, to; /* the events that it tells of */
    int line;       /* of the journal: a unit in none of the events is named as it was there */
    GString *text;
    GPtrArray *kept;     /* strings made along the way, which last until writer_end */
    GPtrArray *named;    /* Unit: those already named in full */
    const char *opening; /* that the next sentence is to begin with */
} Writer;

Writer writer_begin(const State *state, guint from, guint to);

/* Begins a paragraph that is not about a run of events. Units are named as `line` left them. */
Writer writer_begin_at(const State *state, int line);

/* Returns the paragraph, and frees the rest of the writer. */
char *writer_end(Writer *writer);

/* Adds a sentence, with a capital. */
void writer_say(Writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes `text`, and keeps it until writer_end. */
const char *writer_keep(Writer *writer, char *text);
const char *writer_count(Writer *writer, int count);

/* The unit's name: in full the first time, and briefly after that. */
const char *writer_name(Writer *writer, const Unit *unit);
const char *writer_full_name(Writer *writer, const Unit *unit);

/* Names a few of `units` (Unit) and counts the rest. writer_names is brief if there are several;
 * writer_full_names never is. */
const char *writer_names(Writer *writer, const GPtrArray *units);
const char *writer_full_names(Writer *writer, const GPtrArray *units);
