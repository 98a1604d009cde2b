/* Recruits, and the reinforcements on a scenario's calendar. */
#pragma once

#include "rules/common/umpire.h"

/* Whether recruits, or this reinforcement, come (or came) at the end of this turn. */
bool reinforcements_recruits_due(const State *state, int turn);
bool reinforcements_due(const State *state, const Reinforcement *reinforcement, int turn);

void reinforcements_end_turn(State *state);

/* Where the town's recruits go from now on. */
void reinforcements_send_recruits(Umpire *umpire, Place *town, Force *force);

/* Whether they may go to it: it is in the town's zone, or garrisons another town that is not under
 * siege. */
bool reinforcements_can_reach(const State *state, const Place *town, const Force *force);

/* Puts on the map the scenario's forces whose turn has come. */
void reinforcements_begin_turn(State *state);
