/* A battle that a general imagines: fought to its end from what he knows, by the real rules and the
 * drill, and judged as his temper judges. */
#pragma once

#include "general/search/search.h"
#include "general/steps/actor.h"

/* Successive samples meet different enemies, so they are taken this many at a time. */
enum { PLAYOUT_REPLIES = 4 };

/* In thousandths of a win. */
enum { PLAYOUT_WON = 1000 };

/* Plays on from the start of this half-bound's moves, and spoils `state`, which is a copy of what
 * the camp's general knows. The same sample has the same luck. */
Worth playout_run(State *state, int camp, int sample);

/* The playouts that the camp's general has for one decision; 0 for a novice or a yardstick. */
int playout_allowance(const Actor *actor, int camp);
