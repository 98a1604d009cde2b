/* Each camp's losses, half-bound by half-bound. */
#include "print/parts/parts.h"
#include "view/common/tree.h"

#include <math.h>

enum { MOST_GRID_LINES = 4, MOST_BOUND_LABELS = 12, GRID_SHADE = 35 };

#define AXIS_ROOM 2.6 /* in multiples of the type size, as is NAME_ROOM */
#define NAME_ROOM 5.5

typedef struct {
    Area area;
    int halves;
    int ceiling; /* percent */
} Plot;

static double x_of(const Plot *plot, int half)
{
    return plot->area.x + plot->area.width * half / plot->halves;
}

static double y_of(const Plot *plot, double share)
{
    return plot->area.y + plot->area.height * (1 - CLAMP(share / plot->ceiling, 0, 1));
}

/* The scale reaches the losses that beat an army, if either has come half way to them. */
static int grid_step(const json_t *camps, int beaten, int *ceiling)
{
    static const int steps[] = {1, 2, 5, 10, 20, 25};
    double highest = 1;
    FOR_EACH_JSON (camp, camps)
        FOR_EACH_JSON (share, json_object_get(camp, "shares"))
            highest = MAX(highest, json_number_value(share));
    highest = 2 * highest >= beaten ? MAX(highest, beaten) : highest;
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(steps) && highest > steps[i] * MOST_GRID_LINES)
        i++;
    *ceiling = steps[i] * (int)ceil(highest / steps[i]);
    return steps[i];
}

static void draw_axes(const Drawing *drawing, const Plot *plot, int step)
{
    const Area at = plot->area;
    const Style side = drawing_style(drawing, FACE_REGULAR, ALIGN_RIGHT, 0.85);
    for (int share = 0; share <= plot->ceiling; share += step) {
        const double y = y_of(plot, share);
        flow_line(drawing->context->flow, at.x, y, at.x + at.width, y,
                  (Pen){0.4, share ? GRID_SHADE : BLACK, false});
        paragraph_label(drawing->context, side, drawing->area.x, y + 0.3 * side.size,
                        at.x - drawing->area.x - 3, "%d%%", share);
    }
    const int bounds = plot->halves / HALVES_A_BOUND;
    const int every = (bounds + MOST_BOUND_LABELS - 1) / MOST_BOUND_LABELS;
    const double foot = at.y + at.height;
    const Style below = drawing_style(drawing, FACE_REGULAR, ALIGN_CENTER, 0.85);
    paragraph_label(drawing->context, drawing_style(drawing, FACE_ITALIC, ALIGN_RIGHT, 0.85),
                    drawing->area.x, foot + 1.5 * below.size, at.x - drawing->area.x - 3, "bound");
    for (int bound = every; bound > 0 && bound <= bounds; bound += every) {
        const double x = x_of(plot, bound * HALVES_A_BOUND);
        flow_line(drawing->context->flow, x, foot, x, foot + 2, (Pen){0.4, BLACK, false});
        paragraph_label(drawing->context, below, x - below.size, foot + 1.5 * below.size,
                        2 * below.size, "%d", bound);
    }
}

static void draw_limit(const Drawing *drawing, const Plot *plot, int beaten)
{
    const double y = y_of(plot, beaten);
    flow_line(drawing->context->flow, plot->area.x, y, plot->area.x + plot->area.width, y,
              (Pen){0.7, BLACK, false});
    paragraph_label(drawing->context, drawing_style(drawing, FACE_ITALIC, ALIGN_LEFT, 0.85),
                    plot->area.x + 2, y - 2, plot->area.width, "beaten");
}

/* One camp's line, solid or dashed so that any printer tells them apart. Returns its last y. */
static double draw_series(const Drawing *drawing, const Plot *plot, const json_t *camp, bool dashed)
{
    const json_t *shares = json_object_get(camp, "shares");
    const int ink = shade_of_side(tree_int(camp, "colour"), true);
    double x = plot->area.x;
    double y = y_of(plot, json_number_value(json_array_get(shares, 0)));
    FOR_EACH_JSON (share, shares) {
        const double next_x = x_of(plot, (int)share_at);
        const double next_y = y_of(plot, json_number_value(share));
        if (share_at > 0)
            flow_line(drawing->context->flow, x, y, next_x, next_y, (Pen){1.2, ink, dashed});
        x = next_x;
        y = next_y;
    }
    flow_disc(drawing->context->flow, x, y, 1.8, (Pen){0.8, ink, false}, dashed ? WHITE : ink);
    return y;
}

/* Puts each camp's name beside the end of its line, moving the two apart if they would touch. */
static void draw_names(const Drawing *drawing, const Plot *plot, const json_t *camps,
                       const double ends[2])
{
    Flow *flow = drawing->context->flow;
    Style style = drawing_style(drawing, FACE_ITALIC, ALIGN_LEFT, 1);
    style.least = 0.8 * style.size;
    style.leading = 1.05;
    const double x = plot->area.x + plot->area.width + 5;
    const Area beside = {x, drawing->area.y, drawing->area.x + drawing->area.width - x, 0};
    FlowPosition extents[3] = {flow_position(flow)};
    double heights[2];
    for (size_t i = 0; i < 2; i++) {
        heights[i] = paragraph_set_text(drawing->context, style, beside,
                                        tree_text(json_array_get(camps, i), "name"));
        extents[i + 1] = flow_position(flow);
    }
    const int upper = ends[1] < ends[0];
    const double lowest = drawing->area.height - heights[0] - heights[1];
    const double upper_top = ends[upper] - heights[upper] / 2 - beside.y;
    const double lower_top = ends[!upper] - heights[!upper] / 2 - beside.y;
    const double crowding = MAX(upper_top + heights[upper] - lower_top, 0);
    const double top = MAX(MIN(upper_top - crowding / 2, lowest), 0);
    flow_shift(flow, extents[upper], extents[upper + 1], top);
    flow_shift(flow, extents[!upper], extents[!upper + 1],
               MAX(MIN(lower_top, lowest + heights[upper]), top + heights[upper]));
}

double part_chart(const Drawing *drawing)
{
    const Area at = drawing->area;
    const double size = drawing->style.size;
    const json_t *camps = scope_find(drawing->scope, "camps");
    const int halves = scope_int(drawing->scope, "halves_fought");
    Plot plot = {{at.x + AXIS_ROOM * size, at.y + size, at.width - (AXIS_ROOM + NAME_ROOM) * size,
                  at.height - 2.6 * size},
                 MAX(halves, HALVES_A_BOUND),
                 0};
    const int beaten = scope_int(drawing->scope, "beaten_at");
    draw_axes(drawing, &plot, grid_step(camps, beaten, &plot.ceiling));
    if (beaten > 0 && beaten <= plot.ceiling)
        draw_limit(drawing, &plot, beaten);
    double ends[2];
    for (size_t i = 0; i < 2; i++)
        ends[i] = draw_series(drawing, &plot, json_array_get(camps, i), i == 1);
    draw_names(drawing, &plot, camps, ends);
    return at.height;
}
