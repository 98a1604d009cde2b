/* One imagined war: played forward by the real rules and two novices, and then judged. */
#pragma once

#include "general/search/search.h"
#include "model/state.h"

/* The imagined enemy answers in so many ways, by turns. */
enum { WAR_REPLIES = 4 };

/* A playout costs more than in proportion to the forces, so with very many a general has fewer
 * playouts, and shorter ones. Returns the percentage of each that is left to the camp. */
int war_playout_share(const State *state, int camp);

/* `war` is from guess_war, as the camp's phase begins. A win is worth about 1000. */
Worth war_playout(const State *war, int camp, Operation operation, int sample);
