/* Whether a force may move in this turn. */
#pragma once

#include "rules/common/umpire.h"

bool activation_is_unrolled(const State *state, const Force *force);
/* Whether it is for the player to roll. A general rolls his own dice. */
bool activation_is_due(const State *state, const Force *force);

/* The roll's result is 1 if it passes. */
void activation_roll(Umpire *umpire, Force *force);

/* The camp that has activated more forces in this turn, or NO_CAMP. */
int activation_busier(const State *state);

/* On how many faces of the d6 it would pass: all, if nobody has to activate. */
int activation_chances(const State *state, const Force *force);
