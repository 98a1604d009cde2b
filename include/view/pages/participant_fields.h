/* When units came to a battle, and what it did to their fragility. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* [{"when", "side", "text"}]: those who came or are to come, and those who never did. */
json_t *participant_arrivals(const State *state, const Battle *battle);

/* A unit in one battle: {"fragility", "class", "today", "moved", "outcome", "reason"}. */
json_t *participant_fragility(const State *state, const Battle *battle, const Participant *part);
