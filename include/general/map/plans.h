/* A general's phase under mobilization: he writes plans, rolls among them, and follows the one
 * that comes up to the letter. */
#pragma once

#include "general/steps/view.h"

void plans_play(View *view);
