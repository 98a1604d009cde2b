/* Who is where on the map, and putting a force somewhere else. */
#pragma once

#include "rules/common/umpire.h"

/* An array of each Force in the hex that can fight, of one camp or, for NO_CAMP, of both. */
GPtrArray *forces_at(const State *state, Hex hex, int camp);

int forces_camp(const State *state, const Force *force);
bool forces_enemy_at(const State *state, Hex hex, int camp);

/* The men of a camp's forces in a hex. */
int forces_men_at(const State *state, Hex hex, int camp);

/* Whether it is all cavalry, with or without mobile guns. */
bool forces_is_mounted(const State *state, const Force *force);
/* Hexes a turn. */
int forces_speed(const State *state, const Force *force);

/* Puts a force at the end of `route` (Hex), and records it. */
void forces_go(State *state, Force *force, const GArray *route, Cause cause);

/* As forces_go, straight to `hex`. NO_HEX takes the force off the map. */
void forces_put(State *state, Force *force, Hex hex, Cause cause);

void forces_cancel_order(Force *force);

/* Objects if the campaign is over, or the force is not at war. */
void forces_check_in_play(Umpire *umpire, const Force *force);
void forces_check_war_goes_on(Umpire *umpire);

/* Whether it is of this camp, can fight, and is no garrison. */
bool forces_is_field_army(const State *state, const Force *force, int camp);
