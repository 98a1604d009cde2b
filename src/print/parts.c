#include "print/parts.h"

static const Part PARTS[] = {
    {"symbol", part_symbol, "arm", 24},  {"data-sheet", part_data_sheet, "arm", 66},
    {"boxes", part_boxes, "arm", 9},     {"block-heads", part_block_heads, NULL, 9},
    {"rounds", part_rounds, "arm", 12},  {"ladder", part_ladder, "arm", 28},
    {"chart", part_chart, "camps", 100}, {"hits-grid", part_hits_grid, "camps", 0},
    {"ruler", part_ruler, NULL, 22},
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
    if (part->height > 0)
        flow_hold(press->flow, (Span){area.y, area.y + area.height, true});
    return part->draw(&(Drawing){press, scope, node->style, area});
}

Style parts_style(const Drawing *drawing, Face face, Align align, double scale)
{
    Style style = drawing->style;
    style.face = face;
    style.align = align;
    style.size *= scale;
    return style;
}
