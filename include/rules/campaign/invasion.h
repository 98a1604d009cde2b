/* How the defender in a mobilization learns that he is invaded. */
#pragma once

#include "model/state.h"

/* A force has marched along `route` (Hex). If it is the attacker's, that may be the crossing of the
 * border, and a town of the defender's that it passes sends a rider. */
void invasion_watch_march(State *state, const Force *force, const GArray *route);
