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

/* An entry, or a line of the journal, fit to be shown: nothing face down is in it. */
char *log_shown(const char *entry);
char *log_line_text(const Source *journal, int line);

/* By id, each unit's [{"text"}]: of one battle and what followed it, or of all if it is NULL. */
json_t *log_notes_by_unit(const State *state, const Battle *battle);
