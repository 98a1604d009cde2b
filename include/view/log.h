/* The history of a game by journal line. `units` (Unit) picks the lines that concern them, and is
 * NULL for all. */
#pragma once

#include "model/state.h"
#include "text/source.h"
#include "view/tree.h"

/* From line `first` on. */
void log_append(GString *out, const State *state, const Source *journal, int first,
                const GPtrArray *units);
json_t *log_json(const State *state, const Source *journal, const GPtrArray *units);

/* The units whose ids stand in a note's text, as an array of Unit. */
GPtrArray *log_units_in_note(const State *state, const char *text);

/* A line of the journal, fit for a terminal. */
char *log_line_text(const Source *journal, int line);
