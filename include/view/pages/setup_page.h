/* The page for setting a battle up, and the table plans. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

/* `battle` is NULL if none has been opened yet. */
json_t *pages_setup(const Game *game, const State *state, const Battle *battle);

json_t *pages_plans(const Game *game, const State *state);
