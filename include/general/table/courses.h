/* A general's plan for a battle: the courses that he weighs, and the orders that begin one. */
#pragma once

#include "general/steps/actor.h"

/* `face` is a d6, which picks among the best, and `luck` varies his playouts. He is given only what
 * he knows. */
Appreciation courses_weigh(const Actor *actor, int camp, int face, int luck);

/* A copy of what he knows, with both armies on the table and his own ordered for that course. */
State *courses_set_out(const State *seen, int camp, Course course);

/* Gives each of the camp's divisions its first order under the plan that its general has made. */
void courses_give_orders(Actor *actor, int camp);
