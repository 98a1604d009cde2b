/* Standing orders: a force marches each turn it can, until it arrives or meets the enemy. */
#pragma once

#include "battle/umpire.h"

/* `waypoints` is an array of Hex, and may be empty. */
void orders_give(State *state, Force *force, const GArray *waypoints);

/* Whether it has an order that is in force in this turn, and has not used its move. */
bool orders_are_due(const State *state, const Force *force);

/* This turn's stretch of its order, as an array of Hex. If that is empty, `why` says why, and the
 * caller frees it. */
GArray *orders_stretch(const State *state, const Force *force, char **why);

/* Whether there is any way at all to its next waypoint. */
bool orders_can_be_followed(const State *state, const Force *force);
