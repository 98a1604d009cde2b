/* What rivers do to a step from one hex to the next. */
#pragma once

#include "model/state.h"

/* Whether the step crosses a river with no town on either bank, which delays the force. */
bool rivers_delay(const State *state, Hex from, Hex to);

/* Whether bad weather forbids the step, because either hex has a river and no town. */
bool rivers_flooded(const State *state, Hex from, Hex to);
