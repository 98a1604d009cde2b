/* Cutting a state down to what the player knows. All that is shown is made from such a state, so
 * no view needs to think of the fog of war, or can see through it. */
#pragma once

#include "model/state.h"

/* Takes out the forces, events and figures that the fog hides, and puts the towns as they were last
 * seen. If nothing is hidden it only drops the reports that would repeat the truth. The state is
 * then fit only to be shown. Returns it. */
State *known_state(State *state);
