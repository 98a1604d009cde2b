/* Who holds each town. */
#pragma once

#include "model/state.h"

/* Gives each town to the side that is alone in it, and lifts sieges that have no besieger. */
void towns_settle(State *state, const Changes *changes);

/* `side` is NULL for nobody. */
void towns_give(State *state, Place *town, const Side *side);

/* Whether the side believes that it holds a town that has fallen in the fog. It then learns so. */
bool towns_discover_loss(State *state, Place *town, const Side *side);

/* Forces that can no longer fight. Overruns guns with no men, and takes forces that have nothing
 * left off the map. */
void overrun_settle(State *state, const Changes *changes);
