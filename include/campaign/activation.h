/* Whether a force stirs in this turn. */
#pragma once

#include "battle/umpire.h"

bool activation_is_due(const State *state, const Force *force);

bool activation_passes(const State *state, const Force *force, int face);

/* `face` is 0 if only the result was given. */
void activation_set(Umpire *umpire, Force *force, bool passed, int face);

/* The camp that has activated more forces in this turn, or NO_CAMP. */
int activation_busier(const State *state);
