/* The stories of a battle and of a war. */
#pragma once

#include "model/state.h"
#include "view/common/tally.h"

#include <jansson.h>

/* A battle as a story: the plans, the turning points, and the end. All is from its events. A list
 * of {heading, text, asides}, where `asides` are as story_aside gives them. An episode also has its
 * `first_bound` and `last_bound`. */
json_t *battle_story(const State *state, const Tally *tally);

/* A campaign's turns as paragraphs of a chronicle. No hex number stands in them. The passages for
 * these events, as a list of {when, turn, date, text, notes, asides}. Each ends at a fight or a
 * siege, soon after the fall of a town, or else after a few turns. */
json_t *chronicle_passages(const State *state, guint from, guint to);

/* The end of a campaign in words. */

/* The verdict and its causes. The campaign must be over. */
char *war_story_verdict(const State *state);

/* What the side that was in the fog had really been doing. */
char *war_story_other_side(const State *state, const Side *side);
