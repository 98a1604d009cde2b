/* Finding the way across the map. */
#pragma once

#include "model/state.h"

typedef enum {
    AVOID_NOTHING = 0, /* but sea and mountains */
    AVOID_ENEMY = 1,   /* never through an enemy's hex or neutral ground, but to end there */
    AVOID_FLOODS = 2,
    AVOID_DELAYS = 4,   /* go round by a road or bridge, or past a full hex, if that saves time */
    AVOID_CONQUEST = 8, /* never into a town that the enemy is known to hold */
} RouteAvoid;

/* The hexes after `from`, up to `to`, as an array of Hex; NULL if there is no way. `force` may be
 * NULL if nothing is heeded. Of ways that are equally long, it takes the one with fewer rivers. */
GArray *route_find(const State *state, const Force *force, Hex from, Hex to, RouteAvoid avoid);

/* The best way to a hex that the force can reach with `most` parts of a move, or else the best of
 * all. */
GArray *route_within(const State *state, const Force *force, Hex to, int most);

/* Whether the force's side knows the hex for a town of the enemy's. */
bool route_is_enemy_town(const State *state, const Force *force, Hex hex);

/* The hexes `distance` off to which it may fall back, nearest its side's home first, as an array of
 * Hex. They and the ways there are clear of the enemy and his towns, and they have room for it. */
GArray *route_refuges(const State *state, const Force *force, int distance);

/* The way to the first of those; NULL if there is none. */
GArray *route_homeward(const State *state, const Force *force, int distance);

/* The force has come along `route` (Hex) from `from`. If that has brought it to a waypoint out of
 * turn, its order goes on from there. */
void route_skip_waypoints(const State *state, Force *force, Hex from, const GArray *route);
