/* What is likely to come of an order, or of a mobilization. */
#pragma once

#include "model/state.h"

/* What is likely to come of a new order. Records its way and the turn of its arrival, as things
 * stand. Returns why it cannot be met, or NULL. */
char *order_forecast(State *state, const Force *force);

/* The earliest turns in which a force can answer its side's mobilization. */

/* Each is 0 if it cannot be told yet. */
typedef struct {
    int called, sets_out, musters;
} MusterForecast;

/* The force must be of a side at war. The place of the muster is used only if `plan_is_known`. */
MusterForecast muster_forecast(const State *state, const Force *force, bool plan_is_known);
