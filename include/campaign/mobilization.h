/* Solo mobilization: a plan picked by a die, couriers, the muster, and news of the invader. */
#pragma once

#include "battle/umpire.h"

/* The plans that the camp's next roll is among. */
int mobilization_choices(const Mobilization *mobilization);
const Strategy *mobilization_choice(const Mobilization *mobilization, int number);

bool mobilization_plan_is_due(const State *state, int camp);
bool mobilization_reaction_is_due(const State *state);
bool mobilization_efficiency_is_due(const State *state, const Force *force);

/* Whether it may roll for a new plan: the old one has stopped, or news has come. */
bool mobilization_may_replan(const Mobilization *mobilization);

/* `face` may be 0. */
void mobilization_adopt(Umpire *umpire, int camp, const Strategy *strategy, int face,
                        bool face_down);
void mobilization_turn_up(State *state, int camp);
void mobilization_react(Umpire *umpire, int face);
void mobilization_rate(Umpire *umpire, Force *force, int face);

/* The turn in which the camp's couriers ride out; 0 if that is not yet known. */
int mobilization_begins(const State *state, int camp);

/* The force with the general or, failing him, the camp's first in the field; or NULL. */
Force *mobilization_headquarters(const State *state, int camp);

/* A force has come along this route, where the defender's people may see it. */
void mobilization_sight(State *state, const Force *force, const GArray *route);

/* A turn's ride for each courier. */
void mobilization_ride(State *state);

/* Sends couriers, ends the muster and stops the army, as each falls due. */
void mobilization_settle(State *state);
