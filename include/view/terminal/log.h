/* The history of a game by journal line. `units` (Unit) keeps only the lines that concern those
 * units; NULL keeps all. */
#pragma once

#include "formats/source.h"
#include "model/state.h"
#include "view/common/journal_walk.h"

#include <glib.h>

void log_append(GString *out, const State *state, const Source *journal, LogStart start,
                const GPtrArray *units);

/* A line of the journal for the terminal, where it must be short enough to read. */

/* Each takes the line as journal_shown_text gives it. */

/* The heading, and then the line on as many rows as it needs. A stored `next` is only named, since
 * its events tell it. */
void stored_line_append(GString *out, const char *heading, const char *line);

/* As much of it as fits in one row. */
char *stored_line_brief(const char *line);
