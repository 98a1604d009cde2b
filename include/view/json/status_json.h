/* Where the game stands. Each `units` is an array of Unit. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

enum { JSON_FORMAT = 2 };

/* "British+Prussian", or null for NO_CAMP. */
json_t *status_camp_json(const Battle *battle, int camp);

json_t *status_unit_json(const State *state, const Unit *unit);
json_t *status_json(const State *state, const GPtrArray *units);

/* [{"side", "sector", "direction", "cards", "marching"}] */
json_t *status_piles_json(const State *state, const Battle *battle);

/* An object with a number for each camp, under the camp's name. */
json_t *status_by_camp_json(const Battle *battle, const int numbers[CAMPS]);

/* A camp, "draw" or null. */
json_t *status_verdict_json(const Battle *battle, Score score);

/* [{"name", "holder"}] */
json_t *status_objectives_json(const Battle *battle);

/* [{"name", "side", "commander", "losses", "state"}]; empty if `battle` is NULL. */
json_t *status_divisions_json(const State *state, const Battle *battle);
