/* From the table back to the map. */
#pragma once

#include "model/state.h"

/* For a battle on the map that has just ended: attrition, the retreat that is due, and politics. */
void aftermath_apply(State *state, const Battle *battle);

/* A unit of a force that has taken so many hits of Simon's may drop a size for good. */
void aftermath_wear(State *state, Unit *unit, int hits);
