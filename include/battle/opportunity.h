/* Phase b: how many units of the active side may fire. */
#pragma once

#include "battle/umpire.h"

Allowance opportunity_allowance(const Rulebook *rules, int face);

/* "1 unit a division". */
char *opportunity_in_words(Allowance allowance);

/* Sets the limit for this half-bound. */
void opportunity_set(State *state, Allowance allowance, int face);

/* Objects if this unit's fire would pass the limit. */
void opportunity_check(Umpire *umpire, const Unit *firer);
