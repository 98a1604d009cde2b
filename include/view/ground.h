/* The ground of a battle, as fields for the parts that draw it. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* Null for no plan. `battle`, which may be NULL, names the edges and zones. */
json_t *ground_plan(const Plan *plan, const Battle *battle, const Rulebook *rules);

/* The sectors around the battle, which may be NULL; null if there is no grid. */
json_t *ground_grid(const State *state, const Battle *battle);

/* A shape, which may be NULL, as [[x, y]]. */
json_t *ground_points(const GArray *shape);

/* The campaign's map as it stands. In ground_map.c, as is the next. */
json_t *ground_map(const State *state);

/* The part of it where forces marched in these events, with their trails, as it stood after them;
 * null if none did. */
json_t *ground_marches(const State *state, guint from, guint to);
