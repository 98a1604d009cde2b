/* Reserves coming on to the table. */
#pragma once

#include "model/state.h"

/* Brings on all that are due by the open battle's present bound. */
void arrivals_bring(State *state);

/* A unit on the road that is given hits has arrived, with any that marched to the guns with it. */
void arrivals_by_hits(State *state, const Unit *unit);

/* Before the open battle ends. If no half-bound has been entered, it was fought by other rules, and
 * all who marched to the guns in time have taken part. */
void arrivals_at_the_end(State *state);
