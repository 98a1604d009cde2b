/* The program fights the open battle by Simon's phases, with a general over each camp. */
#pragma once

#include "general/steps/actor.h"

/* Plays up to so many half-bounds, and ends the battle as soon as there is a verdict or a general
 * breaks off. A camp that has no general gets one of its `tempers` for this battle. Returns
 * whether it has ended. */
bool resolve_battle(Actor *actor, const Temper tempers[CAMPS], int halves);
