/* Phase b: how many units of the active side may fire. */
#pragma once

#include "rules/common/umpire.h"

FireAllowance opportunity_allowance(const Rulebook *rules, int face);

/* "1 unit a division". */
char *opportunity_in_words(FireAllowance allowance);

/* Sets the limit for this half-bound. */
void opportunity_set(State *state, FireAllowance allowance, int face);

/* Objects if this unit's fire would pass the limit. */
void opportunity_check(Umpire *umpire, const Unit *firer);

/* Asks for the d6, sets `allowance` by it, and returns its face; 0 if it is missing. */
int opportunity_roll(Umpire *umpire, FireAllowance *allowance);

/* Whether the unit may fire in phase b or c without that objection. */
bool opportunity_allows(const Battle *battle, const Unit *firer);
