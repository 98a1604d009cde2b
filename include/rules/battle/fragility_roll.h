/* The roll that changes a unit's fragility factor for one battle. */
#pragma once

#include "model/state.h"
#include "rules/common/umpire.h"

int fragility_roll_change(const Rulebook *rules, int face);

/* Whether the unit is in the open battle, or may yet come to it. */
bool fragility_roll_is_for(const State *state, const Unit *unit);

/* Objects to a unit that has rolled already, or has no part in the battle. */
void fragility_roll_check(Umpire *umpire, const Unit *unit);

/* Asks for its die. The face is 0 if that is missing. */
FragilityRoll fragility_roll_ask(Umpire *umpire, const Unit *unit);

/* Gives the unit its roll, and shows it unless it is face down. */
void fragility_roll_give(State *state, Unit *unit, FragilityRoll today);

/* Shows the unit's roll if it is face down, and otherwise does nothing. */
void fragility_roll_turn_up(State *state, Unit *unit);

/* At a battle's end: turns up a roll still face down, and returns the change to the factor. */
int fragility_roll_end(State *state, Unit *unit);
