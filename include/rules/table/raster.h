/* Marking a plan's features on the squares of a field. */
#pragma once

#include "rules/table/field.h"

/* Fills in every square, and the crossings but for their names and ends. `shapes` has each
 * feature's line as it is drawn (GArray of Point). `across` gets the step (Point) at right angles
 * to the water, and `features` the feature (TableFeature), for each crossing. */
void raster_mark(Field *field, const TablePlan *plan, const GPtrArray *shapes, GArray *across,
                 GPtrArray *features);
