/* The diary's charts of a campaign. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

/* NULL if there is nothing to chart. */
json_t *pages_charts(const Game *game, const State *state);
