/* A general's routine in a battle: he calls for help, makes his plan, deploys, and looks over his
 * orders as each of his halves begins. */
#pragma once

#include "general/ground/field.h"
#include "general/steps/actor.h"

/* Whether there is anything of that to be done in the open battle, if there is one. */
bool routine_has_work(const State *state);

/* Does it. `field` is the battle's. If the program is `resolving` the battle, any hit since the
 * posts were last set closes its wing. */
void routine_work(Actor *actor, const Field *field, bool resolving);
