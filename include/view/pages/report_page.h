/* The after-action report. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

json_t *pages_report(const Game *game, const State *state, const Battle *battle);
