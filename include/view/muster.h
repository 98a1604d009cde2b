/* Who came to a battle, and in what heart. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* [{"when", "side", "text"}]: those who came or are to come, and those who never did. */
json_t *muster_arrivals(const State *state, const Battle *battle);

/* A unit in one battle: {"fragility", "class", "today", "moved", "outcome", "reason"}. */
json_t *muster_fragility(const State *state, const Battle *battle, const Participant *part);
