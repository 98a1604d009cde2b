/* Recruits, and the reinforcements on a scenario's calendar. */
#pragma once

#include "battle/umpire.h"

/* Whether they come at the end of this turn. */
bool reinforcements_recruits_due(const State *state, int turn);
bool reinforcements_due(const State *state, const Reinforcement *reinforcement, int turn);

void reinforcements_end_turn(State *state);

/* Where the town's recruits go from now on. */
void reinforcements_send_recruits(Umpire *umpire, Place *town, Force *force);
