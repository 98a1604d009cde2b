/* The answer to `odds`. */
#pragma once

#include "odds/question.h"
#include "view/tree.h"

/* NULL past a cap of odds/world.h. The state is spoilt. */
json_t *chances_json(State *state, const Question *question);

/* The same answer for the terminal. */
void chances_append(GString *out, const json_t *odds);
