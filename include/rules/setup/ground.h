/* The player's own table: changing the open battle's plan, a feature at a time. */
#pragma once

#include "model/state.h"
#include "rules/setup/sketch.h"

enum { GROUND_MOST_FEATURES = 80 };

/* The feature of this name on the open battle's table; or NULL. */
const TableFeature *ground_feature(const State *state, const char *name);

/* `name` may be NULL, unless it is an objective. False, with nothing changed, for a bridge or ford
 * with no water in its area. */
bool ground_draw(State *state, Terrain terrain, const char *name, Areas areas, bool objective);

/* Renames the feature `old`, which must be there, and may make it an objective. */
void ground_change(State *state, const char *old, const char *name, bool to_objective);

void ground_clear(State *state);
