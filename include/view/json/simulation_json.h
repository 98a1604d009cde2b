/* What `simulate` has found, as JSON. */
#pragma once

#include "general/play/simulation.h"
#include "view/common/tree.h"

/* `battle` is the one that was played. */
json_t *simulation_json(const State *state, const Simulation *simulation);
