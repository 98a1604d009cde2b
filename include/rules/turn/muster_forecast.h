/* The earliest turns in which a force can answer its side's mobilization. */
#pragma once

#include "model/state.h"

/* Each is 0 if it cannot be told yet. */
typedef struct {
    int called, sets_out, musters;
} MusterForecast;

/* The force must be of a side at war. The place of the muster is used only if `plan_is_known`. */
MusterForecast muster_forecast(const State *state, const Force *force, bool plan_is_known);
