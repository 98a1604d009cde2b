/* The news of the enemy that towns send to their army, in the fog of war. */
#pragma once

#include "model/state.h"

/* The turn in which news from this hex reaches the camp's nearest force. */
int riders_arrival(const State *state, int camp, Hex from);
/* The force has marched along `route` (Hex), and was last seen by an enemy force at the step
 * `seen_at`, or -1. The last of the enemy's towns that it passed after that sends a rider. */
void riders_watch_march(State *state, Force *force, const GArray *route, int seen_at);
/* As a turn begins. */
void riders_arrive(State *state);
