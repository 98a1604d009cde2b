/* The quick-reference sheet's tables, each made from the rules in force. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

json_t *pages_reference(const Game *game, const State *state);
