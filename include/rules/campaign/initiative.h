/* Which side moves first. */
#pragma once

#include "rules/common/umpire.h"

bool initiative_is_due(const State *state);

/* The dice in a camp's pool. */
int initiative_dice(const State *state, int camp);

/* Asks for both pools, again after each tie, and returns the camp that wins; NO_CAMP if a die is
 * missing. `best` is set to each camp's highest die in the last round. */
int initiative_roll(Umpire *umpire, int best[CAMPS]);

/* `best` is each camp's highest die, or 0 if only the result was given. */
void initiative_give(Umpire *umpire, int camp, const int best[CAMPS]);
