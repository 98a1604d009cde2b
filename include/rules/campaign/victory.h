/* Zones, and the scenario's conditions of victory. */
#pragma once

#include "model/state.h"

bool victory_occupies(const State *state, const Side *side, const MapFeature *zone);

/* The first Victory whose conditions hold, or NULL. Last-turn ones count only if `at_the_end`. */
const Victory *victory_standing(const State *state, bool at_the_end);

/* `winner` is NULL for a draw. `result` must last as long as the state, or be NULL. */
void victory_declare(State *state, const Side *winner, const char *result);

/* Ends the campaign if a condition holds, or in any case `at_the_end`. */
void victory_settle(State *state, bool at_the_end);
