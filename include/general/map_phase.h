/* A general's phase of a turn on the map. */
#pragma once

#include "general/clerk.h"

void map_phase_play(Clerk *clerk, int camp);
