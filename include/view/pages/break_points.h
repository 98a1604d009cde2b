/* The hits at which divisions and armies give way, as fields for a page. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* Each has `hits_so_far` in a battle, and null fields where the ending is off or none of its units
 * is in the battle. Before a battle, every surviving unit counts. */

/* `shaken_at` and `broken_at`. */
json_t *break_points_of_division(const State *state, const Formation *division);

/* `beaten_at`, and `with_allies` if that is for more sides than this. */
json_t *break_points_of_army(const State *state, const Side *side);
