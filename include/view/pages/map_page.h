/* The map with its tables, and the forces' cards. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

/* `forces` is an array of Force. */
json_t *pages_map(const Game *game, const State *state);

json_t *pages_forces(const Game *game, const State *state, const GPtrArray *forces);
