/* The fog of war: what each side sees of the other. None of it depends on a die, so a replay
 * sees the same. */
#pragma once

#include "model/state.h"

/* To be called when a general is appointed or dismissed. As the fog comes down, each side knows
 * where the other is. */
void fog_settle_generals(State *state);
/* Each side looks about it from where its forces stand. */
void fog_look(State *state);
/* The force has marched along `route` (Hex): it sees, and is seen, all the way. */
void fog_watch_march(State *state, Force *force, const GArray *route);
/* The force has changed sides or gone home, as everyone knows. */
void fog_make_known(State *state, Force *force);

/* Whether the camp can see an enemy in the hex. */
bool fog_sees_enemy_at(const State *state, Hex hex, int camp);
/* How many steps of `route` (Hex) the force takes before it runs into an enemy that it cannot see.
 */
guint fog_steps_to_contact(const State *state, const Force *force, const GArray *route);
