/* A general's housekeeping on the map: garrisons, recruits, food, and small forces. */
#pragma once

#include "general/clerk.h"

/* Mans the towns that he has taken, and frees the men that his own garrisons can spare. */
void quartermaster_garrison(Clerk *clerk, int camp);
/* Joins small forces that have one task and one hex, and gives out food for the march. */
void quartermaster_fit_out(Clerk *clerk, int camp);
/* Sends each town's recruits to a force in its zone, if any are to come in this turn. */
void quartermaster_recruit(Clerk *clerk, int camp);

/* Detaches men of so much strength, if that is worth a force of its own; else NULL. */
Force *quartermaster_split(Clerk *clerk, Force *force, int strength);
