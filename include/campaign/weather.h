/* The weather of each turn. */
#pragma once

#include "battle/umpire.h"

bool weather_is_due(const State *state);
Weather weather_after(const State *state, int face);

/* `face` is 0 if only the result was given. */
void weather_set(Umpire *umpire, Weather weather, int face);
