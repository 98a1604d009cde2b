/* A general looks over his orders, as each of his halves begins. */
#pragma once

#include "general/steps/actor.h"

/* Gives the actor those that are to change. Unless it is a `full` review, they are only those that
 * have lapsed or that the player has directed. He is given only what he knows. */
void decisions_make(Actor *actor, int camp, bool full);
