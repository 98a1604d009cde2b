/* A battle as a story: the plans, the turning points, and the end. All is from its events. */
#pragma once

#include "view/common/tally.h"

#include <jansson.h>

/* A list of {heading, text, asides}, where `asides` are as story_aside gives them. An episode also
 * has its `first_bound` and `last_bound`. */
json_t *battle_story(const State *state, const Tally *tally);
