/* What forces count for in combat on paper. */
#pragma once

#include "model/state.h"

/* A camp's strength in a hex, in hundredths of a man. */
gint64 strength_at(const State *state, Hex hex, int camp);

/* What a force counts for to a general, in men, before its side's quality. A unit with no count of
 * men is taken by its stands. */
int strength_weight(const State *state, const Force *force);
/* strength_at in whole men, as it is shown. */
int strength_in_men(const State *state, Hex hex, int camp);
