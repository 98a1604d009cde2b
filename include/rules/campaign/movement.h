/* A force's march across the map, and the rules that it may break. */
#pragma once

#include "rules/common/umpire.h"

/* What is left of the force's move in this turn, in the parts of rules/map/going.h. It may be below
 * 0. */
int movement_left(const State *state, const Force *force);

/* How many steps of `route` (Hex) it can still make in this turn, with so many hexes more for a
 * forced march. */
guint movement_reach(const State *state, const Force *force, const GArray *route, int extra);

/* Asks for the die of a forced march, and returns the hexes that it adds; none if it is missing. */
int movement_roll_forced_march(Umpire *umpire, const Force *force);

bool movement_may_be_forced(const State *state, const Force *force);
/* Objects unless it may force a march in this turn, and marks it as having done so. */
void movement_force_march(Umpire *umpire, Force *force);

typedef struct {
    const GArray *route; /* Hex */
    int extra;           /* hexes that a forced march adds */
    Cause cause;
    bool joining; /* it will join a force at the route's end */
} March;

/* False if it is stopped short, by an enemy that it could not see. */
bool movement_march(Umpire *umpire, Force *force, March march);

/* Into the next hex, in the enemy's phase. */
void movement_step_out(State *state, Force *force, Hex hex);

/* The player says that it is in this hex or, for NO_HEX, off the map. */
void movement_put(State *state, Force *force, Hex hex);

/* A withdrawal: it heeds only the enemy, his towns and stacking, and leaves fixed guns behind. */
void movement_withdraw(Umpire *umpire, Force *force, const GArray *route);

/* The withdrawal after a battle. Objects unless it is due, is of the right length, and ends clear
 * of the enemy. */
void movement_retreat(Umpire *umpire, Force *force, const GArray *route);

/* Its way to a battle in the hex, as an array of Hex, if it may try to march to the guns; or NULL.
 */
GArray *movement_way_to_guns(const State *state, const Force *force, Hex hex);

/* Objects to whatever forbids that for the open battle, but for the distance, and counts the try as
 * a forced march. Returns its route. */
GArray *movement_try_for_guns(Umpire *umpire, Force *force);

/* Moves a force whose march to the guns has succeeded along `route` to the battle. */
void movement_to_the_guns(State *state, Force *force, const GArray *route);
