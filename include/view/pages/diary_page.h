/* The campaign diary. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

/* The title page, with a chapter for each battle and one for the service records. */
json_t *pages_diary(const Game *game, const State *state);
