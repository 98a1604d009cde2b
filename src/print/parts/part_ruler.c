/* A ruler in both measures, to prove that the page was printed at its true size. */
#include "print/parts/parts.h"

static const Pen PEN = {0.4, BLACK, false};

typedef struct {
    double unit;
    int ticks; /* to a unit */
    const char *name;
    int direction; /* -1 above the line, 1 below */
} RulerScale;

static void draw_scale(const Drawing *drawing, RulerScale scale, double length)
{
    const Area at = drawing->area;
    const double y = at.y + at.height / 2;
    const Style style = drawing_style(drawing, FACE_REGULAR, ALIGN_LEFT, 0.8);
    const double baseline =
        scale.direction < 0 ? y - at.height / 8 : y + at.height / 8 + 0.65 * style.size;
    for (int tick = 0; tick * scale.unit / scale.ticks <= length; tick++) {
        const double x = at.x + tick * scale.unit / scale.ticks;
        const bool whole = tick % scale.ticks == 0;
        flow_line(drawing->context->flow, x, y, x,
                  y + scale.direction * at.height / (whole ? 3 : 10), PEN);
        if (whole && tick == 0)
            paragraph_label(drawing->context, style, x + 1.5, baseline, scale.unit, "%s",
                            scale.name);
        else if (whole)
            paragraph_label(drawing->context, style, x + 1.5, baseline, scale.unit, "%d",
                            tick / scale.ticks);
    }
}

double part_ruler(const Drawing *drawing)
{
    const Area at = drawing->area;
    const double length = at.width - 1.5 * drawing->style.size; /* the last figure needs room */
    flow_line(drawing->context->flow, at.x, at.y + at.height / 2, at.x + length,
              at.y + at.height / 2, PEN);
    draw_scale(drawing, (RulerScale){10 * MILLIMETRE, 2, "cm", -1}, length);
    draw_scale(drawing, (RulerScale){INCH, 4, "in", 1}, length);
    return at.height;
}
