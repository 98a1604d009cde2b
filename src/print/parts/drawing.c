#include "print/parts/drawing.h"

#include <math.h>

Style drawing_style(const Drawing *drawing, Face face, Align align, double scale)
{
    Style style = drawing->style;
    style.face = face;
    style.align = align;
    style.size *= scale;
    return style;
}

Area drawing_find_room(GArray *taken, Area wanted, Area bounds)
{
    enum { TRIES = 400, TURNS = 8 };
    wanted.width = fmin(wanted.width, bounds.width - 2);
    Area area = wanted;
    for (int try = 0; try < TRIES; try++) {
        const int ring = (try + TURNS - 1) / TURNS;
        const double reach = ring * wanted.height / 3;
        const double angle = 2 * G_PI * try / TURNS;
        area.x = fmax(fmin(wanted.x + reach * sin(angle), bounds.x + bounds.width - area.width - 1),
                      bounds.x + 1);
        area.y =
            fmax(fmin(wanted.y + reach * cos(angle), bounds.y + bounds.height - area.height - 1),
                 bounds.y + 1);
        if (flow_is_clear(taken, area))
            break;
    }
    g_array_append_val(taken, area);
    return area;
}
void drawing_add_handle(const Drawing *drawing, HandleKind kind, const char *id, Area area)
{
    if (drawing->context->handles)
        g_array_append_vals(drawing->context->handles, &(Handle){kind, id, area}, 1);
}
