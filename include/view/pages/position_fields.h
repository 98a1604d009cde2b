/* The armies on a table plan, for a battle whose units have had positions. */
#pragma once

#include "model/state.h"

#include <jansson.h>

/* The plan of the open battle with every unit where it now stands, and this half-bound's moves. */
json_t *position_fields_now(const State *state);

/* The plan with each division where it stood as the first bound began, and an arrow to where it
 * was after the last. JSON's null if none had a position then, or if `must_move` and none went
 * anywhere. */
json_t *position_fields_between(const State *state, const Battle *battle, int first, int last,
                                bool must_move);

/* What the generals' units are to do in this half-bound: a list of `heading` and `text`. */
json_t *position_fields_tasks(const State *state);
