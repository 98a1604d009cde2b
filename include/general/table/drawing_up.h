/* Putting units on the table: where the player has said, where a course wants them, or where they
 * come on. */
#pragma once

#include "general/steps/actor.h"

/* Whether a surviving unit of the camp, or of either if that is NO_CAMP, has yet to be placed. */
bool drawing_up_is_due(const State *state, int camp);

/* Places those whose command the player has said where to put. */
void drawing_up_the_stated(Actor *actor);

/* Places all those of the camp, or of both. Any of whom nothing is known are spread evenly. */
void drawing_up_the_rest(Actor *actor, int camp);

/* Places the camp's units for a general who has taken this course, but for any stated. */
void drawing_up_for_course(Actor *actor, int camp, Course course);
