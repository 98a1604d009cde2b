/* The player's own table: changing the open battle's plan, a feature at a time. */
#pragma once

#include "model/state.h"
#include "rules/setup/sketch.h"

enum { GROUND_MOST_FEATURES = 80 };

/* The feature of this name on the open battle's table; or NULL. */
const TableFeature *ground_feature(const State *state, const char *name);

/* Whether a feature is an objective: one that the defender holds, one that is nobody's, or one that
 * counts only in a battle with a general. */
typedef enum { STAKE_NONE, STAKE_HELD, STAKE_OPEN, STAKE_FOR_GENERAL } Stake;

/* `name` may be NULL, unless it is an objective. False, with nothing changed, for a bridge or ford
 * with no water in its area. */
bool ground_draw(State *state, Terrain terrain, const char *name, Areas areas, Stake stake);

/* Renames the feature `old`, which must be there, and may make it an objective. */
void ground_change(State *state, const char *old, const char *name, bool to_objective);

void ground_clear(State *state);

/* Clears it for the features of the battle's hex. Another plan may still be laid out in its place.
 */
void ground_clear_for_map(State *state);
