/* What `status` opens with, for a player who is back after three weeks. */
#pragma once

#include "formats/source.h"
#include "model/state.h"

/* Where the game stands, the score, his last notes and entry, and what is due. */
void briefing_append(GString *out, const State *state, const Source *journal);
