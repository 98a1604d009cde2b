/* Reserves coming on to the table. */
#pragma once

#include "model/state.h"

/* Brings on all that are due by the open battle's present bound. */
void arrivals_bring(State *state);
