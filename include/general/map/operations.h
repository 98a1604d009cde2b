/* The main efforts that a general might make. `state` is the war as the camp knows it. */
#pragma once

#include "model/state.h"

/* An array of Operation. The first is his present one, or none if that is over, and the likelier
 * come before the rest. */
GArray *operations_open_to(const State *state, int camp);

/* Whether enough has changed, or enough time gone by, for him to weigh them again. */
bool operations_are_due(const State *state, int camp);
