/* Where a campaign stands: its forces, towns and nations. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* {"campaign", "forces", "places", "nations"}, which are null or empty if there is no map. */
json_t *theatre_json(const State *state);

/* The same for the terminal. `units` (Unit) picks the forces that have them, or is NULL. */
void theatre_append(GString *out, const State *state, const GPtrArray *units);

/* "23 foot, 14 horse, 15 batteries", or "1000 men, 4 guns". */
char *theatre_strength(const State *state, const Force *force);
