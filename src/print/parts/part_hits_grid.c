/* Every unit's hits by half-bound. The camps stand side by side if the battle was short enough;
 * otherwise one follows the other, in as many bands of half-bounds as it takes. */
#include "print/parts/parts.h"
#include "view/common/tree.h"

enum { LIGHT_FILL = 14, DARK_FILL = 75, RULE_SHADE = 30 };

/* In multiples of the type size. */
#define ROW_HEIGHT 1.5
#define ID_WIDTH 3.2
#define LEAST_NAME 6.5
#define CELL_WIDTH 1.35
#define TOTAL_WIDTH 2.4
#define GUTTER 2.0

/* One camp's table for one band of half-bounds. */
typedef struct {
    const json_t *camp;
    const json_t *units;
    double x, width;
    int first, halves;
    bool has_hits_before; /* some unit began with hits, so there is a column for those */
} HitsTable;

static double cell_x(const Drawing *drawing, const HitsTable *table, int half)
{
    const double size = drawing->style.size;
    return table->x + table->width -
           (TOTAL_WIDTH + (table->first + table->halves - half) * CELL_WIDTH) * size;
}

static double names_end(const Drawing *drawing, const HitsTable *table)
{
    return cell_x(drawing, table, table->first) -
           (table->has_hits_before ? TOTAL_WIDTH : 0.3) * drawing->style.size;
}

static void draw_heading(const Drawing *drawing, const HitsTable *table, double y)
{
    const LayoutContext *context = drawing->context;
    const double size = drawing->style.size;
    const double baseline = y + 1.05 * size;
    const Style small = drawing_style(drawing, FACE_ITALIC, ALIGN_CENTER, 0.9);
    const double end = names_end(drawing, table);
    paragraph_label(context, drawing_style(drawing, FACE_BOLD, ALIGN_LEFT, 1.05), table->x,
                    baseline, end - table->x, "%s", tree_text(table->camp, "name"));
    if (table->has_hits_before)
        paragraph_label(context, small, end, baseline, TOTAL_WIDTH * size, "start");
    for (int half = table->first; half < table->first + table->halves; half += HALVES_A_BOUND)
        paragraph_label(context, small, cell_x(drawing, table, half), baseline,
                        HALVES_A_BOUND * CELL_WIDTH * size, "%d", half / HALVES_A_BOUND + 1);
    paragraph_label(context, drawing_style(drawing, FACE_ITALIC, ALIGN_RIGHT, 0.9), table->x,
                    baseline, table->width, "all");
    const double rule = y + ROW_HEIGHT * size - 0.1;
    flow_line(context->flow, table->x, rule, table->x + table->width, rule,
              (Pen){0.7, BLACK, false});
}

/* The index of the first of `hits_taken` that is in this half-bound or later. */
static size_t first_hits_from(const json_t *hits_taken, int half)
{
    size_t first = 0;
    for (size_t end = json_array_size(hits_taken); first < end;) {
        const size_t middle = (first + end) / 2;
        if (tree_int(json_array_get(hits_taken, middle), "half") < half)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static void draw_hits(const Drawing *drawing, const HitsTable *table, const json_t *unit, double y)
{
    const double size = drawing->style.size;
    const json_t *hits_taken = json_object_get(unit, "blows");
    for (size_t i = first_hits_from(hits_taken, table->first);
         i < first_hits_from(hits_taken, table->first + table->halves); i++) {
        const json_t *taken_then = json_array_get(hits_taken, i);
        const int half = tree_int(taken_then, "half");
        const int hits = tree_int(taken_then, "hits");
        if (hits == 0)
            continue;
        const bool heavy = json_is_true(json_object_get(taken_then, "failed"));
        const Area cell = {cell_x(drawing, table, half) + 0.5, y + 1, CELL_WIDTH * size - 1,
                           ROW_HEIGHT * size - 2};
        Style style = drawing_style(drawing, heavy ? FACE_BOLD : FACE_REGULAR, ALIGN_CENTER, 0.9);
        style.shade = heavy ? WHITE : BLACK;
        flow_box(drawing->context->flow, cell, NO_PEN, heavy ? DARK_FILL : LIGHT_FILL);
        paragraph_label(drawing->context, style, cell.x, y + 1.03 * size, cell.width, "%s%d",
                        hits < 0 ? "−" : "", ABS(hits));
    }
}

/* Name and commander if there is room for both, and otherwise whichever tells units apart. */
static double set_name(const LayoutContext *context, Style style, Area area, const json_t *unit)
{
    g_auto(Paragraph) both = paragraph_new();
    paragraph_add(&both, context, FACE_REGULAR, tree_text(unit, "name"));
    paragraph_add(&both, context, FACE_REGULAR, " ");
    paragraph_add(&both, context, FACE_ITALIC, tree_text(unit, "commander"));
    if (paragraph_width(&both, style.least) <= area.width)
        return paragraph_set(&both, context, style, area);
    return paragraph_set_text(context, style, area, tree_text(unit, "label"));
}

/* Returns the row's height, which a long name may add to. */
static double draw_unit(const Drawing *drawing, const HitsTable *table, const json_t *unit,
                        double y)
{
    const LayoutContext *context = drawing->context;
    const double size = drawing->style.size;
    const double baseline = y + 1.05 * size;
    const double name_x = table->x + ID_WIDTH * size;
    const double end = names_end(drawing, table);
    paragraph_label(context, drawing_style(drawing, FACE_BOLD, ALIGN_LEFT, 1), table->x, baseline,
                    ID_WIDTH * size - 3.5, "%s", tree_text(unit, "id"));
    Style name = drawing_style(drawing, FACE_REGULAR, ALIGN_LEFT, 1);
    name.least = 0.8 * size;
    name.leading = 1.1;
    const double name_height =
        set_name(context, name, (Area){name_x, y + 0.2 * size, end - name_x, 0}, unit);
    if (tree_int(unit, "before") > 0)
        paragraph_label(context, drawing_style(drawing, FACE_ITALIC, ALIGN_CENTER, 0.9), end,
                        baseline, TOTAL_WIDTH * size, "%d", tree_int(unit, "before"));
    draw_hits(drawing, table, unit, y);
    paragraph_label(context, drawing_style(drawing, FACE_BOLD, ALIGN_RIGHT, 1),
                    table->x + table->width - TOTAL_WIDTH * size, baseline, TOTAL_WIDTH * size,
                    "%s%d", json_is_true(json_object_get(unit, "destroyed")) ? "† " : "",
                    tree_int(unit, "hits"));
    return MAX(ROW_HEIGHT * size, name_height + 0.4 * size);
}

static void rule_row(const Drawing *drawing, const HitsTable *table, double top, double bottom)
{
    const Pen pen = {0.3, RULE_SHADE, false};
    flow_line(drawing->context->flow, table->x, bottom - 0.1, table->x + table->width, bottom - 0.1,
              pen);
    for (int half = table->first; half <= table->first + table->halves; half += HALVES_A_BOUND)
        flow_line(drawing->context->flow, cell_x(drawing, table, half), top,
                  cell_x(drawing, table, half), bottom, pen);
}

static const json_t *unit_of(const HitsTable *table, size_t row)
{
    return json_array_get(table->units, row);
}

/* Draws `count` tables side by side from `top`, and returns the y of their bottom edge. */
static double draw_tables(const Drawing *drawing, const HitsTable *tables, int count, double top)
{
    Flow *flow = drawing->context->flow;
    const double first_row = top + ROW_HEIGHT * drawing->style.size;
    for (int i = 0; i < count; i++)
        draw_heading(drawing, &tables[i], top);
    flow_hold_to_next(flow, top, first_row);
    double y = first_row;
    for (size_t row = 0; unit_of(&tables[0], row) || unit_of(&tables[count - 1], row); row++) {
        double height = 0;
        for (int i = 0; i < count; i++) {
            const double its = unit_of(&tables[i], row)
                                   ? draw_unit(drawing, &tables[i], unit_of(&tables[i], row), y)
                                   : 0;
            height = MAX(height, its);
        }
        for (int i = 0; i < count; i++)
            if (unit_of(&tables[i], row))
                rule_row(drawing, &tables[i], y, y + height);
        flow_hold(flow, (Span){y, y + height, false});
        y += height;
    }
    flow_head(flow, (Heading){top, first_row, y});
    return y;
}

static bool any_had_hits(const json_t *camps)
{
    FOR_EACH_JSON (camp, camps)
        FOR_EACH_JSON (unit, json_object_get(camp, "units"))
            if (tree_int(unit, "before") > 0)
                return true;
    return false;
}

/* How many half-bounds fit in a table of this width, rounded down to whole bounds. */
static int capacity(const Drawing *drawing, double width, bool has_hits_before)
{
    const double spare = width / drawing->style.size - ID_WIDTH - LEAST_NAME -
                         TOTAL_WIDTH * (has_hits_before ? 2 : 1);
    return MAX((int)(spare / CELL_WIDTH) / HALVES_A_BOUND, 1) * HALVES_A_BOUND;
}

/* The units of each band, as an array of arrays. The first has all, and each later one only those
 * hit in it, or a long battle of large armies would be thousands of empty pages. */
static json_t *units_by_band(const json_t *camp, int halves, int band)
{
    json_t *bands = json_array();
    for (int first = 0; first < halves; first += band)
        json_array_append_new(bands, json_array());
    FOR_EACH_JSON (unit, json_object_get(camp, "units")) {
        int last = 0;
        json_array_append(json_array_get(bands, 0), unit);
        FOR_EACH_JSON (taken_then, json_object_get(unit, "blows"))
            if (tree_int(taken_then, "half") / band > last)
                json_array_append(
                    json_array_get(bands, (size_t)(last = tree_int(taken_then, "half") / band)),
                    unit);
    }
    return bands;
}

double part_hits_grid(const Drawing *drawing)
{
    const Area at = drawing->area;
    const json_t *camps = scope_find(drawing->scope, "camps");
    const int fought = scope_int(drawing->scope, "halves_fought");
    const int halves = MAX(fought + fought % HALVES_A_BOUND, HALVES_A_BOUND);
    const bool has_hits_before = any_had_hits(camps);
    const double gutter = GUTTER * drawing->style.size;
    const double half_width = (at.width - gutter) / 2;
    if (halves <= capacity(drawing, half_width, has_hits_before)) {
        HitsTable pair[2];
        for (size_t i = 0; i < 2; i++) {
            const json_t *camp = json_array_get(camps, i);
            pair[i] = (HitsTable){camp,
                                  json_object_get(camp, "units"),
                                  at.x + (double)i * (half_width + gutter),
                                  half_width,
                                  0,
                                  halves,
                                  has_hits_before};
        }
        return draw_tables(drawing, pair, 2, at.y) - at.y;
    }
    const int band = capacity(drawing, at.width, has_hits_before);
    g_autoptr(json_t) bands = json_array();
    FOR_EACH_JSON (camp, camps)
        json_array_append_new(bands, units_by_band(camp, halves, band));
    double y = at.y - gutter / 2;
    for (int first = 0; first < halves; first += band)
        FOR_EACH_JSON (camp, camps) {
            const json_t *units =
                json_array_get(json_array_get(bands, camp_at), (size_t)(first / band));
            const HitsTable table = {
                camp, units, at.x, at.width, first, MIN(band, halves - first), has_hits_before};
            if (json_array_size(units) > 0)
                y = draw_tables(drawing, &table, 1, y + gutter / 2);
        }
    return y - at.y;
}
