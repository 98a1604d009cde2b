/* The ground of a battle, as fields for the parts that draw it. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* Null for no plan. `battle`, which may be NULL, names the edges and zones. */
json_t *ground_plan(const TablePlan *plan, const Battle *battle, const Rulebook *rules);

/* The sectors around the battle, which may be NULL; null if there is no grid. */
json_t *ground_grid(const State *state, const Battle *battle);

/* A shape, which may be NULL, as [[x, y]]. */
json_t *ground_points(const GArray *shape);
