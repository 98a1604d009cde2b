/* Writing a paragraph about units.
 *
 * A unit's name may be singular or plural and a side's may be a noun or an adjective, so sentences
 * keep to the past tense, avoid was and were, and put no "the" before a name. */
#pragma once

#include "model/state.h"

typedef struct {
    const State *state;
    guint from, to; /* the events that it tells of */
    GString *text;
    GPtrArray *scraps; /* strings made along the way, which last until the end */
    GPtrArray *named;  /* Unit: those given in full already */
} Writer;

Writer writer_begin(const State *state, guint from, guint to);

/* The paragraph. Frees all else. */
char *writer_end(Writer *writer);

/* Adds a sentence, with a capital. */
void writer_say(Writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes `text`, and keeps it until the end. */
const char *writer_scrap(Writer *writer, char *text);
const char *writer_count(Writer *writer, int count);

/* In full the first time, and briefly after that. */
const char *writer_name(Writer *writer, const Unit *unit);

/* A few of `units` (Unit) and a count of the rest: briefly if there are several, or all in full. */
const char *writer_names(Writer *writer, const GPtrArray *units);
const char *writer_full_names(Writer *writer, const GPtrArray *units);
