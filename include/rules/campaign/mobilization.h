/* Solo mobilization: a plan picked by a die, couriers, the muster, and news of the invader. */
#pragma once

#include "model/state.h"
#include "rules/common/umpire.h"

/* How many plans the camp's next roll is among; and one of them by its number, from 1. */
int mobilization_choices(const Mobilization *mobilization);
const CampaignPlan *mobilization_choice(const Mobilization *mobilization, int number);

bool mobilization_plan_is_due(const State *state, int camp);
bool mobilization_reaction_is_due(const State *state);
bool mobilization_efficiency_is_due(const State *state, const Force *force);

/* Whether it may roll for a new plan: the old one has stopped, or news has come. */
bool mobilization_may_replan(const Mobilization *mobilization);

/* Rolls among the camp's plans, of which it must have one at least. The roll's result is the plan's
 * number. False if it picks none. */
bool mobilization_roll_plan(Umpire *umpire, int camp, bool face_down);
void mobilization_turn_up(State *state, int camp);
void mobilization_roll_reaction(Umpire *umpire);
void mobilization_roll_efficiency(Umpire *umpire, Force *force);

/* The turn in which the camp's couriers ride out; 0 if that is not yet known. */
int mobilization_begins(const State *state, int camp);

/* The force with the general or, failing him, the camp's first in the field; or NULL. */
Force *mobilization_headquarters(const State *state, int camp);

/* Moves each courier a turn's ride, and delivers the messages of those who arrive. */
void mobilization_ride(State *state);

/* Sends couriers, ends the muster and stops the army, as each falls due. */
void mobilization_settle(State *state);

/* An army under a plan: it gathers, sets out, and stops. */

/* Sees to each of those as it falls due. `general` is the camp's headquarters, or NULL. */
void muster_settle(State *state, int camp, const Force *general);

/* The player's word on when an army that need not wait for latecomers is to leave. */
void muster_give_word(Umpire *umpire, int camp, const Force *general, Departure departure);

/* The army leaves its plan. */
void muster_stop(State *state, int camp, StopReason reason);

/* How the defender in a mobilization learns that he is invaded. A force has marched along `route`
 * (Hex). If it is the attacker's, that may be the crossing of the border, and a town of the
 * defender's that it passes sends a rider. */
void invasion_watch_march(State *state, const Force *force, const GArray *route);
