/* A political gauge, and a figure's course from turn to turn. */
#include "print/parts/parts.h"
#include "view/common/tree.h"

#include <math.h>

enum { BAND_FILL = 14, GRID_SHADE = 35, MOST_TURN_LABELS = 8 };

#define AXIS_ROOM 3.0 /* in multiples of the type size */

/* The hotter its band, the darker a box. */
double part_gauge(const Drawing *drawing)
{
    const Area at = drawing->area;
    const json_t *bands = scope_find(drawing->scope, "bands");
    const int boxes = (int)json_array_size(bands);
    FOR_EACH_JSON (band, bands) {
        const bool current = (int)band_at == scope_int(drawing->scope, "temperature");
        const Area box = {at.x + at.width * (double)band_at / boxes, at.y, at.width / boxes,
                          at.height};
        Style style = drawing_style(drawing, current ? FACE_BOLD : FACE_REGULAR, ALIGN_CENTER, 1);
        style.shade = current ? WHITE : BLACK;
        flow_box(drawing->context->flow, box, (Pen){0.3, BLACK, false},
                 current ? BLACK : BAND_FILL * (int)json_integer_value(band));
        paragraph_label(drawing->context, style, box.x, box.y + box.height / 2 + 0.32 * style.size,
                        box.width, "%d", (int)band_at);
    }
    return at.height;
}

/* The smallest step not below `least` that is 1, 2 or 5 times a power of ten. */
static double round_step(double least)
{
    const double power = pow(10, floor(log10(fmax(least, 1))));
    if (least <= power)
        return power;
    if (least <= 2 * power)
        return 2 * power;
    return least <= 5 * power ? 5 * power : 10 * power;
}

static void draw_turns(const Drawing *drawing, Area plot, int turns)
{
    const Style style = drawing_style(drawing, FACE_REGULAR, ALIGN_CENTER, 0.9);
    const int every = (int)round_step((double)turns / MOST_TURN_LABELS);
    const double foot = plot.y + plot.height;
    for (int turn = every; turn <= turns; turn += every) {
        const double x = plot.x + plot.width * turn / turns;
        flow_line(drawing->context->flow, x, foot, x, foot + 2, (Pen){0.4, BLACK, false});
        paragraph_label(drawing->context, style, x - style.size, foot + 1.4 * style.size,
                        2 * style.size, "%d", turn);
    }
}

double part_trend(const Drawing *drawing)
{
    const double size = drawing->style.size;
    const Area at = drawing->area;
    const Area plot = {at.x + AXIS_ROOM * size, at.y + size / 2, at.width - (AXIS_ROOM + 1) * size,
                       at.height - 2.2 * size};
    const json_t *values = scope_find(drawing->scope, "values");
    const int turns = MAX((int)json_array_size(values) - 1, 1);
    double highest = fmax(scope_int(drawing->scope, "ceiling"), 1);
    FOR_EACH_JSON (value, values)
        highest = fmax(highest, json_number_value(value));
    const double step = round_step(highest / 3);
    const int lines = (int)ceil(highest / step);

    const Style figure = drawing_style(drawing, FACE_REGULAR, ALIGN_RIGHT, 0.9);
    for (int line = 0; line <= lines; line++) {
        const double y = plot.y + plot.height * (lines - line) / lines;
        flow_line(drawing->context->flow, plot.x, y, plot.x + plot.width, y,
                  (Pen){0.4, line ? GRID_SHADE : BLACK, false});
        paragraph_label(drawing->context, figure, at.x, y + 0.3 * figure.size, plot.x - at.x - 3,
                        "%.0f", line * step);
    }
    draw_turns(drawing, plot, turns);
    g_autoptr(GArray) course = shape_new();
    FOR_EACH_JSON (value, values)
        shape_add(course,
                  (Point){plot.x + plot.width * (double)value_at / turns,
                          plot.y + plot.height * (1 - json_number_value(value) / (lines * step))});
    flow_path(drawing->context->flow, course, (Pen){1.3, BLACK, false}, NO_SHADE);
    if (course->len > 0)
        flow_disc(drawing->context->flow, shape_point(course, course->len - 1).x,
                  shape_point(course, course->len - 1).y, 1.8, NO_PEN, BLACK);
    return at.height;
}
