/* A general's routine in a battle: he calls for help, makes his plan and deploys; and in each
 * half-bound he looks over his orders, and moves. */
#pragma once

#include "general/steps/actor.h"

/* Does whatever of that is due in the open battle. It may be called at any time. */
void routine_work(Actor *actor);

/* Whether the generals have taken the field, so that every unit is to have a position. */
bool routine_has_begun(const Battle *battle);
