/* A general's part of each turn, and what he has his forces do. */
#pragma once

#include "rules/common/umpire.h"

/* To be called when the side has been given a general, or has lost one. */
void phases_change_command(State *state, const Side *side);
/* Whether the camp has a general who is yet to play his phase in this turn. */
bool phases_is_unplayed(const State *state, int camp);
void phases_begin(Umpire *umpire, int camp);
void phases_give_task(State *state, Force *force, Task task);

/* The general has weighed his operations, and goes on with this one. */
void phases_set_operation(State *state, int camp, Operation operation);
