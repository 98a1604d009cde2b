/* What is likely to come of a new order. */
#pragma once

#include "model/state.h"

/* Records its way and the turn of its arrival, as things stand. Returns why it cannot be met, or
 * NULL. */
char *order_forecast(State *state, const Force *force);
