/* What a commander would want to know of a turn that is played for him: an enemy newly near,
 * hunger, an order done or blocked, a plan at its end. */
#pragma once

#include "model/state.h"

typedef struct Watch Watch;

/* Notes how things stand before the marches. */
Watch *watch_begin(State *state);
void watch_free(Watch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

/* The force has marched along `route` (Hex). */
void watch_march(Watch *watch, const Force *force, const GArray *route);

/* After the marches: whether the turn must not end, since they have left a force without food. */
bool watch_stops_turn(Watch *watch);

/* Records an alert for each such thing that has come about, and returns whether there is any. */
bool watch_report(Watch *watch);
