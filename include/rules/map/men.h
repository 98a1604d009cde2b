/* Gaining and losing men and guns, unit by unit. */
#pragma once

#include "model/state.h"

/* Takes `men`, or all there are, from the units of `forces` (Force) in proportion to their men. */
void men_lose(State *state, const GPtrArray *forces, int men, Cause cause);
void men_lose_from(State *state, Force *force, int men, Cause cause);

/* The men join the force's largest infantry unit. If they are a reinforcement, or it has no
 * infantry, they become a new unit called `name`. */
void men_gain(State *state, Force *force, int men, const char *name, Cause cause);

/* Sets the force's total of men, keeping the proportions between its units. */
void men_set(State *state, Force *force, int men);

/* A new unit of the force. */
Unit *men_raise_unit(State *state, Force *force, const char *name, Arm arm);

/* Sets the force's guns, filling or emptying its last battery first and raising more if need be. */
void men_set_guns(State *state, Force *force, int guns, Cause cause);

/* The force loses all its batteries or, if `fixed_only`, just its garrison batteries. */
void men_lose_guns(State *state, Force *force, bool fixed_only, Cause cause);

/* To follow any change to the force's units. Records an event if its men differ from `before`. */
void men_record(State *state, Force *force, int before, Cause cause);
