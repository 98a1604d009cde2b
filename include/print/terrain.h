/* Drawing the ground of a table plan, in black and white. */
#pragma once

#include "model/plan.h"
#include "print/flow.h"

/* `features` (Feature) are in points on the page, and `inch` is the size that an inch of the table
 * has for the symbols. None is put where one of `names` (Area) will stand. */
void terrain_draw(Flow *flow, const GPtrArray *features, const GArray *names, double inch);

/* Whether its outline or course is a curve through its points. */
bool terrain_is_smooth(Terrain terrain);
