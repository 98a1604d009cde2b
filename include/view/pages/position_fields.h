/* The armies on a table plan, for a battle whose units have had positions. */
#pragma once

#include "view/common/tally.h"

#include <jansson.h>

/* The plan of the open battle with every unit where it now stands, and this half-bound's moves. */
json_t *position_fields_now(const State *state);

/* The plan with every unit where it stood as a bound ended, or for bound 0 at the start, and an
 * arrow for each division's march `since` an earlier one. JSON's null if no unit had a position. */
json_t *position_fields_after(const State *state, const Tally *tally, int since, int bound);

/* What the generals' units are to do in this half-bound: a list of `heading` and `text`. */
json_t *position_fields_tasks(const State *state);
