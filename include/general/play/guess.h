/* From what a side knows of a war to a whole war that can be played forward. */
#pragma once

#include "rules/common/umpire.h"

/* The war as the camp sees it, with troops made up for each enemy that it has a sighting of, and no
 * fog. The enemy has a general, and stands where he was last seen. Only `state_as_seen_by` is read.
 */
State *guess_war(const State *state, int camp);

/* Moves each enemy that is out of sight to somewhere that he might be by now. */
void guess_whereabouts(Umpire *umpire, int camp);
