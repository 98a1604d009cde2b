/* All that is due in a game, on the map and on the table. */
#pragma once

#include "model/state.h"

/* An array of Due, in the order that they should be seen to. */
GArray *game_due(const State *state);
