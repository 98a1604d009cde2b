/* Forces that can no longer fight. */
#pragma once

#include "model/state.h"

/* Overruns guns with no men, and takes forces that have nothing left off the map. */
void overrun_settle(State *state, const Changes *changes);
