/* One imagined war: played forward by the real rules and two novices, and then judged. */
#pragma once

#include "general/search/search.h"
#include "model/state.h"

/* The imagined enemy answers in so many ways, by turns. */
enum { WAR_REPLIES = 4 };

/* `war` is from guess_war, as the camp's phase begins. A win is worth about 1000. */
Worth war_playout(const State *war, int camp, Operation operation, int sample);
