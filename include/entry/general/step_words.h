/* A general's step on the map, as the entry that a player would give for it. */
#pragma once

#include "general/steps/map_step.h"

char *step_words(const State *state, MapStep step);
