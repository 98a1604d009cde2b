/* Who can see whom across the ground. */
#pragma once

#include "rules/table/field.h"

/* A hill, wood or town blocks sight, unless one of the two stands on it or in it. No sight passes
 * through more than `table.sight` inches of wood and town. It is the same either way round. */
bool sight_is_clear(const Field *field, const Rulebook *rules, Spot a, Spot b);

/* Whether a unit that stands there is in the line of fire from `a` to `b`. */
bool sight_is_masked(Spot a, Spot b, Footprint unit);
