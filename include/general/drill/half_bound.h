/* The phases of a half-bound in their order, for the camps that have a general. This serves the
 * general on a real table, the battles that the program fights, and those that he imagines. */
#pragma once

#include "general/drill/board.h"

/* Phase a, and the marches of phase d; with the objectives that are taken by them. */
void half_bound_march(Board *board, Actor *actor);

/* Phases b to f. */
void half_bound_fight(Board *board, Actor *actor);

/* Phase g. */
void half_bound_administer(Actor *actor);
