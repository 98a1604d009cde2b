/* A general's housekeeping on the map: garrisons, recruits, food, and small forces. */
#pragma once

#include "general/steps/view.h"

/* Mans the towns that he has taken, and frees the men that his own garrisons can spare. */
void housekeeping_garrison(View *view);
/* Joins small forces that have one task and one hex, and gives out food for the march. */
void housekeeping_fit_out(View *view);
/* Sends each town's recruits to a force in its zone, if any are to come in this turn. */
void housekeeping_recruit(View *view);

/* Detaches men of so much strength, if that is worth a force of its own; else NULL. */
Force *housekeeping_split(View *view, Force *force, int strength);
