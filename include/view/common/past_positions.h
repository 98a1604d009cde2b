/* Where the units of a battle stood at earlier moments of it, from its events. */
#pragma once

#include "view/common/tally.h"

/* An array of Stance by the units' numbers, with none on the table. */
Stance *past_positions_new(const Battle *battle);

/* Brings them up to date with an event. */
void past_positions_follow(Stance *stances, const Battle *battle, const Event *event);

/* As a bound ended; or for bound 0, as the armies were first drawn up. A unit that was destroyed is
 * left where it fell. */
Stance *past_positions_after(const State *state, const Tally *tally, int bound);

/* NO_SPOT unless the unit is on the table. */
Spot past_positions_spot(const Stance *stances, const Battle *battle, const Unit *unit);
