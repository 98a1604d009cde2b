/* The history of a game by journal line. `units` (Unit) keeps only the lines that concern those
 * units; NULL keeps all. */
#pragma once

#include "formats/source.h"
#include "model/state.h"
#include "view/common/journal_walk.h"

void log_append(GString *out, const State *state, const Source *journal, LogStart start,
                const GPtrArray *units);
