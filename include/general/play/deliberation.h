/* A general on the map weighs his operations, by playing each forward from what his side knows. */
#pragma once

#include "general/steps/view.h"

/* As his phase is about to begin. Returns those that are as good as any, the best first, as an
 * array of Operation; or NULL if he has no cause to think, or is a novice. */
GArray *deliberation_run(const View *view);
