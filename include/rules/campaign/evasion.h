/* Dice that decide whether two forces meet: to intercept an enemy who marches past, and to get away
 * from one without a battle. */
#pragma once

#include "rules/common/umpire.h"

/* Asks for the die. On a success the force moves to the hex, ahead of the enemy. */
void evasion_intercept(Umpire *umpire, Force *force, Hex hex);

/* Has `intercept` called for each enemy who would try to meet the force on `route` (Hex), and ends
 * the route where one succeeds. False if it has been cut short so. */
typedef void Interceptor(Umpire *umpire, Force *force, Hex hex);
bool evasion_march_past(Umpire *umpire, const Force *marcher, GArray *route,
                        Interceptor *intercept);

/* Whether the force may still try to get away in this turn. */
bool evasion_may_escape(const State *state, const Force *force);

/* Asks for the die. The force withdraws to the hex, or else is caught. */
void evasion_escape(Umpire *umpire, Force *force, Hex to);
