/* Phases d and e: who charges whom, with what support, and who falls back. */
#pragma once

#include "general/drill/board.h"

/* The chance of winning, in percent, that a unit wants under this order; over 100 if it is not to
 * charge at all. */
int charges_nerve(const Rulebook *rules, Temper temper, const Unit *unit, OrderKind order);

/* Moves it into contact with the enemy whom it would charge, if it has one within so many inches.
 * False if it has none. */
bool charges_launch(const Board *board, Piece *piece, int inches);

/* Phase d, for the camp's cavalry that has not marched in this half-bound. */
void charges_launch_cavalry(Board *board, Actor *actor, int camp);

/* Phase e, for the camp's units that have charged. A loser falls back. */
void charges_fight(Board *board, Actor *actor, int camp);

/* The melee of a charge from where the piece stands, but for its supports. */
Melee charges_melee(const Board *board, const Piece *piece, const Piece *target);

/* A brigade that stands near this one with nothing else to do; or NULL. */
Piece *charges_support(const Board *board, const Piece *piece);

/* Whether it is infantry that has no time to form square in this half-bound. */
bool charges_is_on_the_move(const Board *board, const Piece *piece);

/* Moves the loser of a melee away from that spot. */
void charges_fall_back(const Board *board, Piece *loser, Spot winner);
