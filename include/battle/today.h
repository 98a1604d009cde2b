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

/* Whether it was turned up by entries that may yet be refused. A refusal turns nothing up, so its
 * faults must not show the unit's level, or what came of it. */
bool today_is_secret(const State *state, const Unit *unit);
