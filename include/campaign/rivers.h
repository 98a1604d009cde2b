/* What rivers do to a step from one hex to the next. */
#pragma once

#include "battle/umpire.h"

/* Whether it crosses one away from a town. */
bool rivers_delay(const State *state, Hex from, Hex to);

/* Whether bad weather forbids it. */
bool rivers_flooded(const State *state, Hex from, Hex to);
