/* What the player's own rules have done to a unit. */
#pragma once

#include "rules/common/umpire.h"

/* Adds hits; or, if `hits` is below 0, rallies them off. */
void casualties_hit(Umpire *umpire, Unit *unit, int hits);

/* `states` has commas between, or is NULL for none. */
void casualties_set_states(Umpire *umpire, Unit *unit, const char *states);
