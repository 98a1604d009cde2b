/* The end of a campaign in words. */
#pragma once

#include "model/state.h"

/* The verdict and its causes. The campaign must be over. */
char *war_story_verdict(const State *state);

/* What the side that was in the fog had really been doing. */
char *war_story_other_side(const State *state, const Side *side);
