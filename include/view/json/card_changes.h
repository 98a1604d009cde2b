/* What the player must mark on his cards, or change on his table, after the game has changed. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* What every card shows now, to compare with later. */
json_t *card_marks(const State *state);

/* Each mark that differs from `before`, as {"id", "key", "was", "now"}. */
json_t *card_changes(const json_t *before, const State *state);
