/* Where the game stands. Each `units` is an array of Unit. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

enum { JSON_FORMAT = 1 };

/* "British+Prussian", or null for NO_CAMP. */
json_t *status_camp_json(const Battle *battle, int camp);

json_t *status_unit_json(const State *state, const Unit *unit);
json_t *status_json(const State *state, const GPtrArray *units);

/* The battle or the campaign, and a table of the units, `picked` if the player named them. */
void status_append(GString *out, const State *state, const GPtrArray *units, bool picked);

/* [{"side", "sector", "direction", "cards", "marching"}] */
json_t *status_piles_json(const State *state, const Battle *battle);
