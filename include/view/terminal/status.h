/* Where the game stands, for the terminal. */
#pragma once

#include "formats/source.h"
#include "model/state.h"

/* The briefing, a table of the forces or the units, and what comes next. `picked` if the player
 * named the units. */
void status_append(GString *out, const State *state, const Source *journal, const GPtrArray *units,
                   bool picked);
