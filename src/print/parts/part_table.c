#include "print/parts/part_table.h"

#include "print/parts/parts.h"

#include <math.h>

static const Part PARTS[] = {
    {"symbol", part_symbol, "arm", 24, true},
    {"data-sheet", part_data_sheet, "arm", 66, true},
    {"boxes", part_boxes, "arm", 9, true},
    {"block-heads", part_block_heads, NULL, 9, true},
    {"own-boxes", part_own_boxes, "arm", 30, true},
    {"photo", part_photo, "picture", 250, false},
    {"rounds", part_rounds, "arm", 12, true},
    {"ladder", part_ladder, "arm", 28, true},
    {"chart", part_chart, "camps", 100, false},
    {"hits-grid", part_hits_grid, "camps", 0, false},
    {"ruler", part_ruler, NULL, 22, true},
    {"plan", part_plan, "plan", 360, false},
    {"legend", part_legend, NULL, 0, false},
    {"grid", part_grid, "grid", 170, false},
    {"career", part_career, "career", 44, false},
    {"map", part_map, "map", 360, false},
    {"gauge", part_gauge, "bands", 11, false},
    {"trend", part_trend, "values", 84, false},
};

const Part *part_table_find(Value name, Faults *faults)
{
    const char *names[G_N_ELEMENTS(PARTS) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        names[i] = PARTS[i].name;
    int choice = 0;
    return name.text && value_choice(name, names, &choice, faults) ? &PARTS[choice] : NULL;
}
