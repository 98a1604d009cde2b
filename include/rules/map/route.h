/* Finding the way across the map. */
#pragma once

#include "model/state.h"

typedef enum {
    AVOID_NOTHING = 0, /* but sea and mountains */
    AVOID_ENEMY = 1,   /* never through an enemy's hex or neutral ground, but to end there */
    AVOID_FLOODS = 2,
    AVOID_DELAYS = 4, /* go round by a bridge or past a full hex, if that saves time */
} RouteAvoid;

/* The hexes after `from`, up to `to`, as an array of Hex; NULL if there is no way. `force` may be
 * NULL if nothing is heeded. Of ways that are equally long, it takes the one with fewer rivers. */
GArray *route_find(const State *state, const Force *force, Hex from, Hex to, RouteAvoid avoid);

/* The best way to a hex that the force can reach in `most` steps, or else the best of all. */
GArray *route_within(const State *state, const Force *force, Hex to, int most);

/* The way to the hex `distance` off that is nearest its side's home, free of the enemy, and not
 * overstacked; NULL if there is none. */
GArray *route_homeward(const State *state, const Force *force, int distance);
