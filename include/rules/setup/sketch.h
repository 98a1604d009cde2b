/* From a few words about where a feature lies to its shape on a table plan. */
#pragma once

#include "model/table_plan.h"

/* The table's nine areas by rows from the north-west, and NULL-terminated. */
extern const char *const AREA_NAMES[];
enum { AREAS = 9 };

typedef struct {
    int at[AREAS];
    int count;
} Areas;

/* Adds the feature to the plan, with a bridge wherever a road now crosses water. The same words
 * on the same plan give the same shape. NULL for a bridge or ford with no water in its area. */
TableFeature *sketch_feature(TablePlan *plan, Terrain terrain, Areas areas);
