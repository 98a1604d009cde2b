/* A general's decisions on the map. */
#pragma once

#include "general/map/disposition.h"

/* What each column is to do, in an array indexed like them. */
Disposition *strategy_dispose(const Theatre *theatre);
/* For a plan of mobilization: the best goals for the whole army, setting out from `from`, best
 * first. Returns how many there are, up to `most`. */
int strategy_plans(const Theatre *theatre, Location from, Task *plans, int most);
