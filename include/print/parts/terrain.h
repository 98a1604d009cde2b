/* Drawing the ground of a table plan, in black and white. */
#pragma once

#include "model/table_plan.h"
#include "print/marks/flow.h"

/* `features` (TableFeature) are in points on the page, and symbols are drawn at `inch` points to an
 * inch of the table. No symbol is put where one of `names` (Area) will stand. */
void terrain_draw(Flow *flow, const GPtrArray *features, const GArray *names, double inch);
