/* The end of a turn, and what follows automatically from any change on the map. */
#pragma once

#include "model/state.h"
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

/* What a campaign's turn is waiting for. The order of the turn is written here, and nowhere else.
 */

/* An array of Due. It takes no account of an open battle, or of the war being over. */
GArray *turn_due(const State *state);

/* Whether it is time to roll for this siege. Where combat follows movement, that is once its side
 * has made the marches that it has orders for. */
bool turn_offers_siege(const State *state, Hex hex);
