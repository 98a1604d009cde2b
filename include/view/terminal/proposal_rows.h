/* The proposals for a review, with the player's own notes, for the terminal. */
#pragma once

#include "model/state.h"

void proposal_rows_append(GString *out, const State *state);
