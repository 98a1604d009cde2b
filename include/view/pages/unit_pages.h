/* The units' cards and the data sheet. */
#pragma once

#include "game/game.h"
#include "view/common/tree.h"

/* `units` is an array of Unit. */
json_t *pages_cards(const Game *game, const State *state, const GPtrArray *units);

json_t *pages_sheet(const Game *game, const State *state, const GPtrArray *units);

/* Whether a unit's card would be printed the same in two states. */
bool pages_same_card(const State *then, const Unit *before, const State *now, const Unit *unit);
