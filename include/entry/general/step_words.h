/* A general's step on the map, as the entry that a player would give for it. */
#pragma once

#include "general/steps/map_step.h"

char *step_words(const State *state, MapStep step);

/* Appends the words of `operation` that follow its side. */
void step_words_add_operation(GString *words, const State *state, Operation operation);
