/* The named parts of a form, which are drawn in C from the view's fields. */
#pragma once

#include "print/parts/drawing.h"

enum { HALVES_A_BOUND = 2 };

/* In part_unit.c. */
double part_symbol(const Drawing *drawing);
double part_data_sheet(const Drawing *drawing);
double part_boxes(const Drawing *drawing);
double part_own_boxes(const Drawing *drawing);
double part_block_heads(const Drawing *drawing);
double part_rounds(const Drawing *drawing);
double part_ladder(const Drawing *drawing);

/* Each in a file of its own. */
double part_chart(const Drawing *drawing);
double part_hits_grid(const Drawing *drawing);
double part_ruler(const Drawing *drawing);
double part_grid(const Drawing *drawing);
double part_career(const Drawing *drawing);
double part_map(const Drawing *drawing);
double part_photo(const Drawing *drawing);

/* In part_plan.c. */
double part_plan(const Drawing *drawing);
double part_legend(const Drawing *drawing);

/* In part_trend.c. */
double part_gauge(const Drawing *drawing);
double part_trend(const Drawing *drawing);
