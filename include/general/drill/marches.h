/* Phases a and d: each division's order as the moves of its units. */
#pragma once

#include "general/drill/board.h"

/* Makes the camp's moves on the board. In the enemy's half, only cavalry divisions move, and those
 * only while they are too far off to charge or be charged. */
void marches_make(const Board *board, int camp);
