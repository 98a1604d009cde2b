/* The state that the player is shown. */
#pragma once

#include "model/state.h"

/* Under the fog of war, cuts the state down to what he knows (see rules/common/seen.h), and takes
 * out the events, forces and units that are hidden. Otherwise it only drops the reports that would
 * repeat the truth. What is face down is still there: views ask rules/common/knowledge.h about it.
 * The state is then fit only to be shown. Returns it. */
State *shown_state(State *state);
