/* Zones, and the scenario's conditions of victory. */
#pragma once

#include "battle/umpire.h"

bool victory_occupies(const State *state, const Side *side, const Landmark *zone);

/* The first that holds, counting those for the end only if `at_the_end`; or NULL. */
const Victory *victory_standing(const State *state, bool at_the_end);

/* `winner` is NULL for a draw. `result` is interned, or NULL. */
void victory_declare(State *state, const Side *winner, const char *result);

/* Ends the campaign if a condition holds, or in any case `at_the_end`. */
void victory_settle(State *state, bool at_the_end);
