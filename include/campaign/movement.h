/* A force's march across the map, and the rules that it may break. */
#pragma once

#include "battle/umpire.h"

/* The hexes that the force may still move in this turn without forcing its march. */
int movement_left(const State *state, const Force *force);

/* Why it cannot set out in this turn, as an array of strings; empty if it can. */
GPtrArray *movement_hindrances(const State *state, const Force *force);

/* Objects unless it may force a march in this turn, and marks it as having done so. */
void movement_force_march(Umpire *umpire, Force *force);

typedef struct {
    const GArray *route; /* Hex */
    int extra;           /* hexes that a forced march adds */
    Cause cause;
    bool joining; /* a force at its end */
} March;

void movement_march(Umpire *umpire, Force *force, March march);

/* A withdrawal: it heeds only the enemy and stacking, and leaves fixed guns behind. */
void movement_retreat(Umpire *umpire, Force *force, const GArray *route);

/* Why it may not try to march to the open battle's guns, as an array of strings, apart from its
 * distance. `route` is set to its way there, an array of Hex, or to NULL if it has none. */
GPtrArray *movement_guns_faults(const State *state, const Force *force, GArray **route);

/* Objects to those, and counts the try as a forced march. Returns the way. */
GArray *movement_heed_the_guns(Umpire *umpire, Force *force);

/* It has got there. */
void movement_to_the_guns(State *state, Force *force, const GArray *route);
