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

/* The strength_weight of a camp's forces in a hex, times its quality. It is in men. */
int strength_of_stack(const State *state, Hex hex, int camp);

/* The strength_weight of all its forces on the map. */
int strength_of_side(const State *state, int camp);

/* The unit_weight of the camp's units in a hex or, for NO_HEX, on the whole map. */
gint64 strength_on_the_table(const State *state, Hex hex, int camp);

/* Of `men` that the camp would lose on paper, as many as it has and the enemy can account for. */
int strength_limit_loss(const State *state, Hex hex, int camp, gint64 men);

/* Whether these strengths, by camp, are each a tenth of its first, and closer than two to one. */
bool strength_makes_a_good_battle(const State *state, const int strengths[CAMPS]);
