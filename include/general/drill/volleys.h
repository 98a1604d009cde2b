/* Phases b, c and f: who can shoot at whom, and at whom each does. */
#pragma once

#include "general/drill/board.h"

/* Inches; 0 for a unit that has nothing to fire. */
int volleys_range(const Board *board, const Piece *firer);

/* Whether it has range and sight from that spot, whichever way it faces. */
bool volleys_can_see(const Board *board, const Piece *firer, Spot from, const Piece *target);

/* The nearest enemy brigade that it could shoot if it turned; or NULL. */
const Piece *volleys_nearest_target(const Board *board, const Piece *firer);

/* Whether the enemy is outside its front. */
bool volleys_is_flanked(const Board *board, const Piece *piece, Spot enemy);

/* Whether more than one of the active camp's brigades has a shot. */
bool volleys_need_opportunity(const Board *board);

/* Phase b or c, for the camp's infantry that has not yet fired. Until the opportunity die is
 * rolled, only one unit of the active camp does. */
void volleys_fire_muskets(const Board *board, Actor *actor, int camp);

/* Phase f. Guns always hold their fire for it, since that tells more and is never limited. */
void volleys_fire_guns(const Board *board, Actor *actor, int camp);
