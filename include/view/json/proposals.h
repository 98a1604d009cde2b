/* What we propose for each unit that is waiting for its review, with the player's own notes. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

json_t *proposals_json(const State *state);
