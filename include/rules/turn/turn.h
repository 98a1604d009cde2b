/* The end of a turn, and what follows automatically from any change on the map. */
#pragma once

#include "rules/common/umpire.h"

/* To be called after every entry. It does nothing while a battle is open. */
void turn_settle(State *state);

/* The figures that the diary charts, as they stand. The caller frees its array. */
TurnFigures turn_figures(const State *state);

/* Adds them to the campaign's. */
void turn_note_figures(State *state);

/* Objects to a battle, a contact or a capture that is still to be settled. */
void turn_check_finished(Umpire *umpire);

/* Calls turn_check_finished, then sees to food, reinforcements, rest, victory and the next turn. */
void turn_end(Umpire *umpire);
