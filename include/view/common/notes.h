/* The player's notes, and the units that they name. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* The units whose ids stand in a note's text and that existed when it was written, as an array of
 * Unit. */
GPtrArray *notes_units_named(const State *state, const Event *note);

/* Maps each unit's id to its notes, as [{"text"}]: those made in `battle` or between it and the
 * next, or all if `battle` is NULL. */
json_t *notes_by_unit(const State *state, const Battle *battle);
