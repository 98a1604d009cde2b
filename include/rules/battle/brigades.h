/* Forming an army's units into brigades for one battle.
 *
 * Simon's rules make much of a side's number of units, and little of their size. So where stands
 * come from men, a large unit is divided into parts, and a small one is attached to another, until
 * each side has as many brigades as its men are worth. Batteries go likewise by their guns. */
#pragma once

#include "model/state.h"

/* The men to a stand that suit these armies; 0 if no unit's stands come from its men. */
int brigades_suitable_stand(const State *state);

/* The men to a brigade that suit the open battle; 0 if no unit of its sides needs forming. */
int brigades_suitable_scale(const State *state);

/* Forms those who have come on since the last call, at the open battle's scale if it has one. */
void brigades_form(State *state);

/* After a battle, each unit is whole and on its own again. */
void brigades_disband(State *state, const Battle *battle);
