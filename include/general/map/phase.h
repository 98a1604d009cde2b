/* A general's phase of a turn on the map. */
#pragma once

#include "general/steps/view.h"

/* `best` (Operation) are those that his die picks among; NULL if he has not weighed any. */
void map_phase_play(View *view, const GArray *best);

/* A general's phase under mobilization: he writes plans, rolls among them, and follows the one
 * that comes up to the letter. */
void plans_play(View *view, const GArray *best);

/* What a general decides where his forces are in contact with the enemy. */

/* He falls back where he is beaten, and refuses or breaks off where he is outmatched. Returns
 * whether any force has gone. */
bool answers_give(View *view, Hex hex);

/* Whether he would assault this town on the table, since its men are not counted for a storm. */
bool answers_wants_assault(const View *view, Hex hex);
