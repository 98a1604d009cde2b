/* The share of each camp's boxes that is crossed off, half-bound by half-bound. */
#include "print/parts.h"

#include <math.h>

enum { MOST_GRID_LINES = 4, MOST_BOUND_LABELS = 12, GRID_SHADE = 35 };

#define AXIS_ROOM 2.6 /* in sizes, as is the next */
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

static int grid_step(const json_t *camps, int *ceiling)
{
    static const int steps[] = {1, 2, 5, 10, 20, 25};
    double highest = 1;
    FOR_EACH_JSON (camp, camps)
        FOR_EACH_JSON (share, json_object_get(camp, "shares"))
            highest = MAX(highest, json_number_value(share));
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(steps) && highest > steps[i] * MOST_GRID_LINES)
        i++;
    *ceiling = steps[i] * (int)ceil(highest / steps[i]);
    return steps[i];
}

static void draw_axes(const Drawing *drawing, const Plot *plot, int step)
{
    const Area at = plot->area;
    const Style side = parts_style(drawing, FACE_REGULAR, ALIGN_RIGHT, 0.85);
    for (int share = 0; share <= plot->ceiling; share += step) {
        const double y = y_of(plot, share);
        flow_line(drawing->press->flow, at.x, y, at.x + at.width, y,
                  (Pen){0.4, share ? GRID_SHADE : BLACK, false});
        paragraph_label(drawing->press, side, drawing->area.x, y + 0.3 * side.size,
                        at.x - drawing->area.x - 3, "%d%%", share);
    }
    const int bounds = plot->halves / HALVES_A_BOUND;
    const int every = (bounds + MOST_BOUND_LABELS - 1) / MOST_BOUND_LABELS;
    const double foot = at.y + at.height;
    const Style below = parts_style(drawing, FACE_REGULAR, ALIGN_CENTER, 0.85);
    paragraph_label(drawing->press, parts_style(drawing, FACE_ITALIC, ALIGN_RIGHT, 0.85),
                    drawing->area.x, foot + 1.5 * below.size, at.x - drawing->area.x - 3, "bound");
    for (int bound = every; bound > 0 && bound <= bounds; bound += every) {
        const double x = x_of(plot, bound * HALVES_A_BOUND);
        flow_line(drawing->press->flow, x, foot, x, foot + 2, (Pen){0.4, BLACK, false});
        paragraph_label(drawing->press, below, x - below.size, foot + 1.5 * below.size,
                        2 * below.size, "%d", bound);
    }
}

/* Solid for one camp and dashed for the other, which survives any printer. Returns its last y. */
static double draw_series(const Drawing *drawing, const Plot *plot, const json_t *shares,
                          bool dashed)
{
    double x = plot->area.x;
    double y = y_of(plot, json_number_value(json_array_get(shares, 0)));
    FOR_EACH_JSON (share, shares) {
        const double next_x = x_of(plot, (int)share_at);
        const double next_y = y_of(plot, json_number_value(share));
        if (share_at > 0)
            flow_line(drawing->press->flow, x, y, next_x, next_y, (Pen){1.2, BLACK, dashed});
        x = next_x;
        y = next_y;
    }
    flow_disc(drawing->press->flow, x, y, 1.8, (Pen){0.8, BLACK, false}, dashed ? WHITE : BLACK);
    return y;
}

/* Each beside the end of its line, and moved apart if they would touch. */
static void draw_names(const Drawing *drawing, const Plot *plot, const json_t *camps,
                       const double ends[2])
{
    Flow *flow = drawing->press->flow;
    Style style = parts_style(drawing, FACE_ITALIC, ALIGN_LEFT, 1);
    style.least = 0.8 * style.size;
    style.leading = 1.05;
    const double x = plot->area.x + plot->area.width + 5;
    const Area beside = {x, drawing->area.y, drawing->area.x + drawing->area.width - x, 0};
    Extent extents[3] = {flow_extent(flow)};
    double heights[2];
    for (size_t i = 0; i < 2; i++) {
        heights[i] = paragraph_set_text(drawing->press, style, beside,
                                        tree_text(json_array_get(camps, i), "name"));
        extents[i + 1] = flow_extent(flow);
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
    draw_axes(drawing, &plot, grid_step(camps, &plot.ceiling));
    double ends[2];
    for (size_t i = 0; i < 2; i++)
        ends[i] = draw_series(drawing, &plot, json_object_get(json_array_get(camps, i), "shares"),
                              i == 1);
    draw_names(drawing, &plot, camps, ends);
    return at.height;
}
