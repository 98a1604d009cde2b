/* Where units stand on the grid: who is on the table, who is within call, and where they go. */
#pragma once

#include "rules/common/umpire.h"

/* Whether its sector puts it on the table of this battle, whose camps are settled. */
bool sectors_on_the_table(const Battle *battle, const Unit *unit);

/* What about the ground keeps the troops in `sector`, which is next to the battle, from it. */
CutOff sectors_cut_off(const State *state, const Battle *battle, int sector);

/* Objects unless troops can pass from the one sector to the other. `unit` may be NULL. */
void sectors_check_step(Umpire *umpire, const Unit *unit, int from, int to);

void sectors_retreat(Umpire *umpire, const GPtrArray *units, int sector);
