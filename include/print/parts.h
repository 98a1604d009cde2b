/* The named parts of a form, which are drawn in C from the view's fields. */
#pragma once

#include "print/form.h"
#include "print/scope.h"

enum { HALVES_A_BOUND = 2 };

/* What a part is asked to draw. */
typedef struct {
    const Press *press;
    const Scope *scope;
    Style style;
    Area area; /* of the height that the form gives it, or else its usual one */
} Drawing;

struct Part {
    const char *name;
    double (*draw)(const Drawing *drawing); /* returns the height that it took */
    const char *needs;                      /* a field without which it is out of place; or NULL */
    double height;                          /* 0 if it follows its content and may cross pages */
    bool recurs;                            /* alike on many cards or rows: see tracings.h */
};

/* NULL, with an error unless the value is absent, if there is no such part. */
const Part *parts_find(Value name, Faults *faults);
double parts_draw(const Node *node, const Press *press, const Scope *scope, Area area);

/* The part's style in another face and alignment, at a share of its size. */
Style parts_style(const Drawing *drawing, Face face, Align align, double scale);

/* The place nearest to `wanted`, within `bounds`, that is clear of those `taken` (Area), to which
 * it is added. */
Area parts_find_room(GArray *taken, Area wanted, Area bounds);

/* In part_unit.c. */
double part_symbol(const Drawing *drawing);
double part_data_sheet(const Drawing *drawing);
double part_boxes(const Drawing *drawing);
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

/* In part_plan.c. */
double part_plan(const Drawing *drawing);
double part_legend(const Drawing *drawing);

/* In part_trend.c. */
double part_gauge(const Drawing *drawing);
double part_trend(const Drawing *drawing);
