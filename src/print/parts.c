#include "print/parts.h"

#include "print/tracings.h"

#include <math.h>

static const Part PARTS[] = {
    {"symbol", part_symbol, "arm", 24, true},     {"data-sheet", part_data_sheet, "arm", 66, true},
    {"boxes", part_boxes, "arm", 9, true},        {"block-heads", part_block_heads, NULL, 9, true},
    {"rounds", part_rounds, "arm", 12, true},     {"ladder", part_ladder, "arm", 28, true},
    {"chart", part_chart, "camps", 100, false},   {"hits-grid", part_hits_grid, "camps", 0, false},
    {"ruler", part_ruler, NULL, 22, true},        {"plan", part_plan, "plan", 360, false},
    {"legend", part_legend, NULL, 0, false},      {"grid", part_grid, "grid", 170, false},
    {"career", part_career, "career", 44, false}, {"map", part_map, "map", 360, false},
    {"gauge", part_gauge, "bands", 11, false},    {"trend", part_trend, "values", 84, false},
};

const Part *parts_find(Value name, Faults *faults)
{
    const char *names[G_N_ELEMENTS(PARTS) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        names[i] = PARTS[i].name;
    int choice = 0;
    return name.text && value_choice(name, names, &choice, faults) ? &PARTS[choice] : NULL;
}

double parts_draw(const Node *node, const Press *press, const Scope *scope, Area area)
{
    const Part *part = node->part;
    if (part->needs &&
        !scope_need(scope, (Value){.text = part->needs, .at = node->at}, press->faults))
        return 0;
    if (area.height <= 0)
        area.height = part->height;
    const Drawing drawing = {press, scope, node->style, area};
    const double height =
        part->recurs ? tracings_draw(press->tracings, node, &drawing) : part->draw(&drawing);
    if (part->height > 0 && height > 0)
        flow_hold(press->flow, (Span){area.y, area.y + height, true});
    return height;
}

Style parts_style(const Drawing *drawing, Face face, Align align, double scale)
{
    Style style = drawing->style;
    style.face = face;
    style.align = align;
    style.size *= scale;
    return style;
}

Area parts_find_room(GArray *taken, Area wanted, Area bounds)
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
