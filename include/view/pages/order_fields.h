/* The fields of the pages that show where the commands stood, and what they were ordered to do. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* The battle's table plan, as ground_plan gives it, with its `commands`. A battle that has commands
 * and no plan is on open ground. Each has an arrow for its first order or, if the battle is to be
 * shown `in_full`, for its first attack. */
json_t *order_fields_plan(const State *state, const Battle *battle, bool in_full);

/* The same for these bounds: each command stands where its earlier orders sent it, with an arrow
 * for any new advance or retreat. Null if there is no arrow. */
json_t *order_fields_phase(const State *state, const Battle *battle, int first, int last);

/* Each command's first order. */
json_t *order_fields_opening(const State *state, const Battle *battle);

/* What every unit of a general's does unless it is told otherwise; null if none has given orders.
 */
json_t *order_fields_standing(const State *state, const Battle *battle);

/* Every order, with `when` for the first of each bound, but for any that only rest a unit, or turn
 * an advance into its attack. */
json_t *order_fields_history(const State *state, const Battle *battle);

/* The generals' plans, once they are turned up. */
json_t *order_fields_plans(const State *state, const Battle *battle);

/* The order in force, if any, of each command that has units in this unit's division, from among
 * `orders` (Event). Empty unless a general commands it, and one blank row if he has given none. */
json_t *order_fields_in_force(const State *state, const GPtrArray *orders, const Unit *unit);
