/* Food: made in towns, carried, handed over and eaten. */
#pragma once

#include "rules/common/umpire.h"

int food_eaten_by(const State *state, const Force *force);

/* All the food that the camp's forces carry and its towns hold. */
int food_of_camp(const State *state, int camp);

/* At the end of a turn: the towns make food, and the forces eat or starve. */
void food_end_turn(State *state);

/* For each of the roster's forces, how many turns it can eat if nobody moves, up to `most`. */
int *food_forecast(const State *state, int most);

/* From the town's stock to the force, or back if `amount` is negative. */
void food_supply(Umpire *umpire, Place *town, Force *force, int amount);

/* Records food that comes into the game or goes out of it with a force. */
void food_record(State *state, const Force *force, int change, Cause cause);

/* From what one force carries to another in its hex. */
void food_share(Umpire *umpire, Force *from, Force *to, int amount);

/* What so many men eat in a turn. */
int food_for_men(const Rulebook *rules, int men);
