/* Food: made in towns, carried, handed over and eaten. */
#pragma once

#include "battle/umpire.h"

int food_eaten_by(const State *state, const Force *force);

/* What it carries, and what its towns hold. */
int food_of_camp(const State *state, int camp);

/* At the end of a turn: the towns make it, and the forces eat it or starve. */
void food_end_turn(State *state);

/* For each of the roster's forces, how many turns it can eat if nobody moves, up to `most`. */
int *food_forecast(const State *state, int most);

/* From the town's stock to the force, or back if `amount` is negative. */
void food_supply(Umpire *umpire, Place *town, Force *force, int amount);

/* Records food that comes into the game or goes out of it with a force. */
void food_report(State *state, const Force *force, int change, Cause cause);
