/* Gaining and losing men and guns, unit by unit. */
#pragma once

#include "battle/umpire.h"

/* Shares `total` in proportion to `weights`, by largest remainder. Both have `count` places. */
void men_share(int total, const int *weights, int *shares, guint count);

/* Takes so many, or all there are, from the units of `forces` (Force) in proportion. */
void men_lose(State *state, const GPtrArray *forces, int men, Cause cause);
void men_lose_from(State *state, Force *force, int men, Cause cause);

/* They join its largest unit of foot, unless they are a reinforcement or it has none. They then
 * become a new unit of this name. */
void men_gain(State *state, Force *force, int men, const char *name, Cause cause);

/* Its units keep their proportions. */
void men_set(State *state, Force *force, int men);

/* A new unit of the force. */
Unit *men_raise(State *state, Force *force, const char *name, Arm arm);

/* Its batteries are filled or emptied from the last, and more are raised if need be. */
void men_set_guns(State *state, Force *force, int guns, Cause cause);

/* It loses its fixed guns, or all. */
void men_spike_guns(State *state, Force *force, bool fixed_only, Cause cause);

/* Records the change since it had `before` men, if there is one. */
void men_report(State *state, const Force *force, int before, Cause cause);

/* Overruns guns with no men, and takes forces that have nothing left off the map. */
void men_settle(State *state);
