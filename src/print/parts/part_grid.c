/* The sectors around a battle, with their barriers, roads and piles. */
#include "print/parts/parts.h"
#include "view/common/tree.h"

#include <math.h>

enum { IMPASSABLE_FILL = 28, ROAD_SHADE = 45, CARDS_SHOWN = 3 };

#define LARGEST_SECTOR 84.0

static const Pen FINE = {0.4, BLACK, false};
static const Pen HEAVY = {1.6, BLACK, false};

typedef struct {
    const Drawing *drawing;
    Point corner;
    double side; /* of a sector */
} SectorChart;

/* The middle of a sector on the page. `sector` is any object with a "column" and a "row". */
static Point middle_of(const SectorChart *chart, const json_t *sector)
{
    return (Point){chart->corner.x + (tree_int(sector, "column") + 0.5) * chart->side,
                   chart->corner.y + (tree_int(sector, "row") + 0.5) * chart->side};
}

static Area square_of(const SectorChart *chart, const json_t *sector)
{
    const Point middle = middle_of(chart, sector);
    return (Area){middle.x - chart->side / 2, middle.y - chart->side / 2, chart->side, chart->side};
}

/* Halfway between two sectors, facing the second. */
static LinePoint border_of(const SectorChart *chart, const json_t *pair)
{
    const Point from = middle_of(chart, json_array_get(pair, 0));
    const Point to = middle_of(chart, json_array_get(pair, 1));
    const double length = point_distance(from, to);
    return (LinePoint){{(from.x + to.x) / 2, (from.y + to.y) / 2},
                       {(to.x - from.x) / length, (to.y - from.y) / length}};
}

static void draw_barrier(const SectorChart *chart, LinePoint border)
{
    enum { PEAKS = 8 };
    g_autoptr(GArray) ridge = shape_new();
    for (int i = 0; i <= 2 * PEAKS; i++)
        shape_add(ridge, line_point_offset(border, chart->side * (i % 2 ? 0.04 : -0.04),
                                           chart->side * (0.5 * i / PEAKS - 0.5)));
    flow_path(chart->drawing->context->flow, ridge, HEAVY, NO_SHADE);
}

static void draw_arrow(const SectorChart *chart, LinePoint border)
{
    const double step = chart->side / 14;
    FLOW_PATH(
        chart->drawing->context->flow, FINE, BLACK, line_point_offset(border, -2 * step, -step / 2),
        line_point_offset(border, 0, -step / 2), line_point_offset(border, 0, -1.5 * step),
        line_point_offset(border, 2 * step, 0), line_point_offset(border, 0, 1.5 * step),
        line_point_offset(border, 0, step / 2), line_point_offset(border, -2 * step, step / 2));
}

static void draw_swords(const SectorChart *chart, Point middle)
{
    const double step = chart->side / 7;
    for (int hand = -1; hand <= 1; hand += 2) {
        const LinePoint blade = {middle, {hand * G_SQRT2 / 2, -G_SQRT2 / 2}};
        FLOW_PATH(chart->drawing->context->flow, HEAVY, NO_SHADE,
                  line_point_offset(blade, -1.5 * step, 0),
                  line_point_offset(blade, 1.5 * step, 0));
        FLOW_PATH(chart->drawing->context->flow, HEAVY, NO_SHADE,
                  line_point_offset(blade, -0.9 * step, -0.4 * step),
                  line_point_offset(blade, -0.9 * step, 0.4 * step));
    }
}

/* The first camp's cards have white backs, and the second's black. */
static void draw_piles(const SectorChart *chart, const json_t *piles, Point middle)
{
    const LayoutContext *context = chart->drawing->context;
    const double width = chart->side * 0.3;
    FOR_EACH_JSON (pile, piles) {
        const bool dark = tree_int(pile, "camp") > 0;
        Area card = {middle.x +
                         1.3 * width * ((double)pile_at - (double)json_array_size(piles) / 2) +
                         0.15 * width,
                     middle.y - 0.35 * width, width, 0.7 * width};
        for (int below = CLAMP(tree_int(pile, "cards"), 1, CARDS_SHOWN) - 1; below >= 0; below--)
            flow_box(context->flow,
                     (Area){card.x + 1.2 * below, card.y - 1.2 * below, card.width, card.height},
                     FINE, dark && below == 0 ? BLACK : WHITE);
        Style style = drawing_style(chart->drawing, FACE_BOLD, ALIGN_CENTER, 1);
        style.size = 0.8 * card.height;
        style.shade = dark ? WHITE : BLACK;
        paragraph_label(context, style, card.x, middle.y + 0.32 * style.size, card.width, "%d",
                        tree_int(pile, "cards"));
    }
}

static void draw_contents(const SectorChart *chart, const json_t *sector)
{
    const LayoutContext *context = chart->drawing->context;
    const Area square = square_of(chart, sector);
    Style style = drawing_style(chart->drawing, FACE_BOLD, ALIGN_LEFT, 1);
    style.size = fmin(style.size, chart->side / 4.5);
    paragraph_label(context, style, square.x + 4, square.y + 1.2 * style.size, square.width / 3,
                    "%d", tree_int(sector, "number"));
    style.face = FACE_ITALIC;
    style.align = ALIGN_CENTER;
    const char *name = tree_text(sector, "name");
    const Area tag = paragraph_tag_area(
        context, style, (Point){square.x + square.width / 2, square.y + square.height * 0.76},
        name);
    const double excess = fmax(tag.width - square.width + 6, 0);
    if (*name)
        paragraph_tag(context, style,
                      (Area){tag.x + excess / 2, tag.y, tag.width - excess, tag.height}, name);
    if (json_is_true(json_object_get(sector, "battle")))
        draw_swords(chart, middle_of(chart, sector));
    draw_piles(chart, json_object_get(sector, "piles"), middle_of(chart, sector));
}

double part_grid(const Drawing *drawing)
{
    const json_t *grid = scope_find(drawing->scope, "grid");
    if (!json_is_object(grid))
        return 0;
    Flow *flow = drawing->context->flow;
    const Area at = drawing->area;
    const int columns = tree_int(grid, "columns");
    const int rows = tree_int(grid, "rows");
    const SectorChart chart = {
        drawing, {at.x, at.y}, fmin(fmin(at.width / columns, at.height / rows), LARGEST_SECTOR)};

    FOR_EACH_JSON (sector, json_object_get(grid, "sectors"))
        flow_box(flow, square_of(&chart, sector), FINE,
                 json_is_true(json_object_get(sector, "impassable")) ? IMPASSABLE_FILL : NO_SHADE);
    FOR_EACH_JSON (pair, json_object_get(grid, "roads"))
        FLOW_PATH(flow, ((Pen){1.4, ROAD_SHADE, true}), NO_SHADE,
                  middle_of(&chart, json_array_get(pair, 0)),
                  middle_of(&chart, json_array_get(pair, 1)));
    FOR_EACH_JSON (pair, json_object_get(grid, "barriers"))
        draw_barrier(&chart, border_of(&chart, pair));
    FOR_EACH_JSON (pair, json_object_get(grid, "attacks"))
        draw_arrow(&chart, border_of(&chart, pair));
    FOR_EACH_JSON (sector, json_object_get(grid, "sectors"))
        draw_contents(&chart, sector);
    flow_box(flow, (Area){at.x, at.y, columns * chart.side, rows * chart.side},
             (Pen){1, BLACK, false}, NO_SHADE);
    return rows * chart.side;
}
