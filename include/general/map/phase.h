/* A general's phase of a turn on the map. */
#pragma once

#include "general/steps/view.h"

void map_phase_play(View *view);
