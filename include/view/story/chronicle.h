/* A campaign's turns as paragraphs of a chronicle. No hex number stands in them. */
#pragma once

#include "model/state.h"

#include <jansson.h>

/* The passages for these events, as a list of {when, turn, date, text, notes, asides}. Each ends at
 * a fight or a siege, soon after the fall of a town, or else after a few turns. */
json_t *chronicle_passages(const State *state, guint from, guint to);
