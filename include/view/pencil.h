/* What the player must mark on his cards, or change on his table, after the game has changed. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* What every card shows now, to compare with later. */
json_t *pencil_marks(const State *state);

/* Each mark that differs from `before`, as {"id", "key", "was", "now"}. */
json_t *pencil_changes(const json_t *before, const State *state);

/* "Pencil: ..." and, if `table`, the markers and units to move there. Nothing if none differs. */
void pencil_append(GString *out, const json_t *changes, bool table);
