/* The fields of the pages that show where the commands stood, and what they were ordered to do. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* The battle's table plan, as ground_plan gives it. In a battle with no positions, as those of
 * 0.2.0 are, it has the `commands` at their first posts, with arrows if `with_orders`. */
json_t *order_fields_first_posts(const State *state, const Battle *battle, bool with_orders);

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
