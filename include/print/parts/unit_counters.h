/* Single units on a table plan, to scale and facing as they do, with their moves. */
#pragma once

#include "print/parts/counters.h"

/* Adds the Area of each to `taken`, so that names keep clear of them. */
void unit_counters_place(const json_t *plan, Projection onto, GArray *taken);

/* Draws the plan's units, and the names of its divisions where `taken` leaves room. */
void unit_counters_draw(const Drawing *drawing, const json_t *plan, Projection onto, GArray *taken);
