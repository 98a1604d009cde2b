/* Which side moves first. */
#pragma once

#include "battle/umpire.h"

bool initiative_is_due(const State *state);

/* The dice in a camp's pool. */
int initiative_dice(const State *state, int camp);

/* `best` is each camp's highest die, or 0 if only the result was given. */
void initiative_give(Umpire *umpire, int camp, const int best[CAMPS]);
