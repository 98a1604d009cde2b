/* The weather of each turn. */
#pragma once

#include "rules/common/umpire.h"

bool weather_is_due(const State *state);

/* The roll's result is a Weather. */
void weather_roll(Umpire *umpire);
