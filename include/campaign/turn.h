/* The end of a turn, and all that follows of itself from any change on the map. */
#pragma once

#include "battle/umpire.h"

/* To be called after every entry. It waits while a battle is open. */
void turn_settle(State *state);

/* The figures that the diary charts, as they stand. The caller frees its array. */
Reckoning turn_reckon(const State *state);

/* Objects to a battle, a contact or a capture that is still to be settled. */
void turn_check_finished(Umpire *umpire);

void turn_end(State *state);

/* Whether the player is needed before another turn can pass: for a contact, or for a die other
 * than those that a turn's routine has the program roll. */
bool turn_needs_the_player(const State *state);
