/* What the ground does to a step from one hex to the next: roads, rough ground and rivers. */
#pragma once

#include "model/state.h"

/* A move is measured in parts, of which a hex of open ground costs so many. */
enum { OPEN_HEX = 600 };

/* False for sea, lakes, and mountains off the road. */
bool going_allows(const State *state, Hex from, Hex to);

int going_cost(const State *state, Hex from, Hex to);

/* The least that any step on this map costs. */
int going_least_cost(const State *state);

/* How many steps of `route` (Hex), from its step `first`, so many parts pay for. The last step
 * needs only to be begun. `parts` is left with the rest, which is below 0 if some of that step is
 * owed. */
guint going_spend(const State *state, Hex from, const GArray *route, guint first, int *parts);

/* Whether the step crosses a river with no bridge, which delays the force. A town has bridges. */
bool going_crosses_river(const State *state, Hex from, Hex to);

/* Whether bad weather forbids the step, because either hex has a river and no bridge. */
bool going_is_flooded(const State *state, Hex from, Hex to);
