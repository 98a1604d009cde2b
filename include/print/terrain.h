/* Drawing the ground of a table plan, in black and white. */
#pragma once

#include "model/plan.h"
#include "print/flow.h"

/* `features` (Feature) are in points on the page, and `inch` is the size that an inch of the table
 * has for the symbols. */
void terrain_draw(Flow *flow, const GPtrArray *features, double inch);

/* Whether its outline or course is a curve through its points. */
bool terrain_is_smooth(Terrain terrain);
