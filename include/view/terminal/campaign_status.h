/* Where a campaign stands, for the terminal. */
#pragma once

#include "model/state.h"

/* `units` (Unit) shows only the forces that hold those units; NULL shows everything. */
void campaign_status_append(GString *out, const State *state, const GPtrArray *units);
