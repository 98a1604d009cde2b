/* What the player's own rules have done to a unit. */
#pragma once

#include "rules/common/umpire.h"

/* Adds hits; or, if `hits` is below 0, rallies them off. */
void casualties_hit(Umpire *umpire, Unit *unit, int hits);

/* `states` has commas between, or is NULL for none. */
void casualties_set_states(Umpire *umpire, Unit *unit, const char *states);

/* The player has set the unit's men, which were `before`. If it is in the open battle, the fall is
 * its loss there, and crosses off that share of its boxes. */
void casualties_count_men(State *state, Unit *unit, int before);
