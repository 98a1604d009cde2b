/* The roll that changes a unit's fragility factor for one battle. */
#pragma once

#include "model/state.h"

int today_change(const Rulebook *rules, int face);

/* Gives the unit its roll, and shows it unless it is face down. */
void today_give(State *state, Unit *unit, Today today);

/* Nothing happens unless it is face down. */
void today_turn_up(State *state, Unit *unit);

/* Turns up what never showed, and returns the change that was in force. */
int today_end(State *state, Unit *unit);
