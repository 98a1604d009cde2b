/* A unit's fragility factor from battle to battle, against the bounds of its class. */
#include "print/parts/parts.h"
#include "view/common/tree.h"

#include <math.h>

enum { LEAST_SPREAD = 4, BAND_FILL = 10, FIGURES_SHOWN = 14 };

#define NAME_ROOM 4.4 /* in multiples of the type size */

typedef struct {
    Area area;
    double least, most;
} CareerScale;

static double y_of(const CareerScale *scale, double factor)
{
    const double share = (factor - scale->least) / (scale->most - scale->least);
    return scale->area.y + scale->area.height * (1 - CLAMP(share, 0, 1));
}

/* Covers only the factors that the unit has had, with a margin, so that a change of one shows. */
static CareerScale choose_scale(const json_t *career, Area area)
{
    CareerScale scale = {area, INFINITY, -INFINITY};
    FOR_EACH_JSON (factor, career) {
        scale.least = fmin(scale.least, json_number_value(factor));
        scale.most = fmax(scale.most, json_number_value(factor));
    }
    const double margin =
        fmax((LEAST_SPREAD - (scale.most - scale.least)) / 2, 0.2 * (scale.most - scale.least));
    return (CareerScale){area, scale.least - margin - 0.5, scale.most + margin + 0.5};
}

static void draw_classes(const Drawing *drawing, const CareerScale *scale)
{
    const Area at = scale->area;
    const Style style = drawing_style(drawing, FACE_ITALIC, ALIGN_LEFT, 0.85);
    FOR_EACH_JSON (rank, scope_find(drawing->scope, "ladder")) {
        const double top = y_of(scale, tree_int(rank, "to") + 0.5);
        const double bottom = y_of(scale, tree_int(rank, "from") - 0.5);
        if (bottom > top)
            flow_box(drawing->context->flow, (Area){at.x, top, at.width, bottom - top},
                     (Pen){0.3, 40, false}, rank_at % 2 ? BAND_FILL : NO_SHADE);
        if (bottom - top > style.size)
            paragraph_label(drawing->context, style, at.x + at.width + 3,
                            (top + bottom) / 2 + 0.3 * style.size,
                            NAME_ROOM * drawing->style.size - 3, "%s", tree_text(rank, "name"));
    }
}

double part_career(const Drawing *drawing)
{
    const json_t *career = scope_find(drawing->scope, "career");
    const size_t count = json_array_size(career);
    if (count == 0)
        return 0;
    Area plot = drawing->area;
    plot.width -= NAME_ROOM * drawing->style.size;
    const CareerScale scale = choose_scale(career, plot);
    draw_classes(drawing, &scale);

    g_autoptr(GArray) line = shape_new();
    FOR_EACH_JSON (factor, career)
        shape_add(line, (Point){plot.x + plot.width * ((double)factor_at + 0.5) / (double)count,
                                y_of(&scale, json_number_value(factor))});
    flow_path(drawing->context->flow, line, (Pen){1, BLACK, false}, NO_SHADE);

    const Style figure = drawing_style(drawing, FACE_BOLD, ALIGN_CENTER, 0.8);
    const double radius = fmin(0.72 * figure.size, plot.width / (double)count / 2);
    FOR_EACH_JSON (factor, career) {
        const Point at = shape_point(line, (guint)factor_at);
        const int number = (int)json_integer_value(factor);
        flow_disc(drawing->context->flow, at.x, at.y, count > FIGURES_SHOWN ? 1 : radius,
                  (Pen){0.6, BLACK, false}, WHITE);
        if (count <= FIGURES_SHOWN)
            paragraph_label(drawing->context, figure, at.x - radius, at.y + 0.32 * figure.size,
                            2 * radius, "%s%d", number < 0 ? "−" : "", ABS(number));
    }
    return plot.height;
}
