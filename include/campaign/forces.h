/* Who is where on the map, and putting a force somewhere else. */
#pragma once

#include "battle/umpire.h"

/* Those in a hex that can fight, of one camp or, for NO_CAMP, of both; as an array of Force. */
GPtrArray *forces_at(const State *state, Hex hex, int camp);

int forces_camp(const State *state, const Force *force);
bool forces_enemy_at(const State *state, Hex hex, int camp);

/* Of a camp's forces in a hex. */
int forces_men_at(const State *state, Hex hex, int camp);

/* Hexes a turn. */
int forces_speed(const State *state, const Force *force);

/* Puts a force at the end of `route` (Hex), and records it. */
void forces_go(State *state, Force *force, const GArray *route, Cause cause);

/* The same in one step. NO_HEX takes it off the map. */
void forces_put(State *state, Force *force, Hex hex, Cause cause);

void forces_cancel_order(Force *force);

/* Objects if the campaign is over, or the force is not at war. */
void forces_check_in_play(Umpire *umpire, const Force *force);
void forces_check_war_goes_on(Umpire *umpire);
