/* The commands on a table plan, as counters with arrows. */
#pragma once

#include "print/parts/drawing.h"

/* From inches on the table to points on the page. */
typedef struct {
    Area table;
    double scale;
} Projection;

/* Of [x, y]. */
Point projection_point(Projection onto, const json_t *pair);

/* Adds the place of each of the `commands` to `taken` (Area). */
void counters_place(const Drawing *drawing, const json_t *commands, Projection onto, GArray *taken);

void counters_draw_arrows(const Drawing *drawing, const json_t *commands, Projection onto);
void counters_draw(const Drawing *drawing, const json_t *commands, Projection onto);
