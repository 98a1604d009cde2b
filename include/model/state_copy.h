/* A copy of a game, to play on without touching the original. */
#pragma once

#include "model/state.h"

/* The copy has no events, and keeps none; and of the battles it has only the latest. It shares only
 * what never changes, so it may be played on any thread, and may outlive the original. The original
 * must not change while it is being copied. Copies share a map's caches, so call
 * hexmap_fill_caches before playing them on several threads.
 */
State *state_copy(const State *state);
