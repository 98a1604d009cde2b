/* Events in words for the terminal, with their arithmetic. */
#pragma once

#include "model/state.h"

/* The events from index `from` up to, but not including, `to`. */
void answer_append(GString *out, const State *state, guint from, guint to, const char *indent);
