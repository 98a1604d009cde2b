#include "print/parts/map_view.h"

#include "base/each.h"
#include "model/hexmap.h"
#include "view/common/tree.h"

#include <math.h>

enum {
    SEA_FILL = TINTED(16, 0xC3DEF0),
    MOUNTAIN_FILL = TINTED(8, 0xEFE2C8),
    HILLS_FILL = TINTED(4, 0xF6EFDC),
    FOREST_FILL = TINTED(10, 0xD7E8C6),
    MARSH_FILL = TINTED(4, 0xE0EFEA),
    ZONE_FILL = TINTED(5, 0xF1F5E4),
    HEX_SHADE = 22,
    NUMBER_SHADE = 55,
    RIVER_SHADE = TINTED(45, 0x5A9BCB),
    ROAD_SHADE = TINTED(BLACK, 0x7A5A30)
};

#define CORNER_REACH 0.57735 /* from a hex's middle to its corner, in hexes */
#define SMALLEST_HEX 5.0     /* points; below this no hexes are drawn */
#define SMALLEST_NUMBERED 13.0
#define LARGEST_HEX 60.0
#define TRIM 3.0 /* the white edge that hides what runs over the frame */

static Point pair_of(const json_t *pair)
{
    return (Point){json_number_value(json_array_get(pair, 0)),
                   json_number_value(json_array_get(pair, 1))};
}

/* Along one axis, moves a window that overhangs the map back inside, then trims it to fit. */
static void fit_window(double *least, double *most, double first, double last)
{
    const double shift = fmax(first - *least, 0) - fmax(*most - last, 0);
    *least = fmax(*least + shift, first);
    *most = fmin(*most + shift, last);
}

MapView map_view_fit(const Drawing *drawing, const json_t *map)
{
    const Point first = {-CORNER_REACH, -0.5};
    const Point last = {(tree_int(map, "columns") - 1) * COLUMN_PITCH + CORNER_REACH,
                        tree_int(map, "rows")};
    const json_t *window = json_object_get(map, "window");
    Point least = window ? pair_of(json_array_get(window, 0)) : first;
    Point most = window ? pair_of(json_array_get(window, 1)) : last;
    const Area at = drawing->area;
    /* A window grows to the shape of its place on the page. */
    const Point spare = {
        fmax((most.y - least.y) * at.width / at.height - (most.x - least.x), 0) / 2,
        fmax((most.x - least.x) * at.height / at.width - (most.y - least.y), 0) / 2};
    least = (Point){least.x - spare.x, least.y - spare.y};
    most = (Point){most.x + spare.x, most.y + spare.y};
    fit_window(&least.x, &most.x, first.x, last.x);
    fit_window(&least.y, &most.y, first.y, last.y);
    const double hex =
        fmin(fmin(at.width / (most.x - least.x), at.height / (most.y - least.y)), LARGEST_HEX);
    const double width = (most.x - least.x) * hex;
    return (MapView){drawing,
                     map,
                     {at.x + (at.width - width) / 2, at.y, width, (most.y - least.y) * hex},
                     least,
                     hex};
}

static Point on_the_page(const MapView *view, Point point)
{
    return (Point){view->frame.x + (point.x - view->corner.x) * view->hex,
                   view->frame.y + (point.y - view->corner.y) * view->hex};
}

Point map_view_point(const MapView *view, const json_t *pair)
{
    return on_the_page(view, pair_of(pair));
}

GArray *map_view_points(const MapView *view, const json_t *pairs)
{
    GArray *shape = shape_new();
    FOR_EACH_JSON (pair, pairs)
        shape_add(shape, map_view_point(view, pair));
    return shape;
}

static Point held_in(const MapView *view, Point point)
{
    const Area frame = view->frame;
    return (Point){fmin(fmax(point.x, frame.x), frame.x + frame.width),
                   fmin(fmax(point.y, frame.y), frame.y + frame.height)};
}

bool map_view_shows(const MapView *view, Point point)
{
    return point_distance(held_in(view, point), point) < 0.01;
}

/* The line with points added on each stretch that leaves the frame, so that it can be cut there. */
static GArray *divide(const MapView *view, const GArray *line)
{
    enum { MOST_STEPS = 400 };
    GArray *fine = shape_new();
    for (guint i = 0; i < line->len; i++) {
        const Point from = shape_point(line, i > 0 ? i - 1 : 0);
        const Point to = shape_point(line, i);
        const int steps = map_view_shows(view, from) && map_view_shows(view, to)
                              ? 1
                              : (int)CLAMP(point_distance(from, to) / TRIM, 1, MOST_STEPS);
        for (int step = 1; step <= steps; step++)
            shape_add(fine, point_between(from, to, (double)step / steps));
    }
    return fine;
}

void map_view_line(const MapView *view, const GArray *line, Pen pen)
{
    g_autoptr(GArray) fine = divide(view, line);
    g_autoptr(GArray) run = shape_new();
    for (guint i = 0; i < fine->len; i++) {
        const Point point = shape_point(fine, i);
        const bool shown = map_view_shows(view, point);
        if (shown && run->len == 0 && i > 0)
            shape_add(run, held_in(view, shape_point(fine, i - 1)));
        if (shown || run->len > 0)
            shape_add(run, held_in(view, point));
        if (!shown || i + 1 == fine->len) {
            flow_path(view->drawing->context->flow, run, pen, NO_SHADE);
            g_array_set_size(run, 0);
        }
    }
}

static void fill_area(const MapView *view, GArray *outline, int fill)
{
    shape_add(outline, shape_point(outline, 0));
    g_autoptr(GArray) fine = divide(view, outline);
    g_autoptr(GArray) inside = shape_new();
    for (guint i = 0; i < fine->len; i++)
        shape_add(inside, held_in(view, shape_point(fine, i)));
    flow_path(view->drawing->context->flow, inside, NO_PEN, fill);
}

static Point hex_middle(const MapView *view, int column, int row)
{
    return on_the_page(view, hexmap_middle_of(column, row));
}

/* Draws each column's west side as one zigzag, and each hex's top as a separate line. */
static void draw_hexes(const MapView *view)
{
    const int columns = tree_int(view->map, "columns");
    const int rows = tree_int(view->map, "rows");
    const Pen pen = {0.3, HEX_SHADE, false};
    const double reach = CORNER_REACH * view->hex;
    for (int column = 0; column <= columns; column++) {
        g_autoptr(GArray) side = shape_new();
        for (int row = -1; row <= rows; row++) {
            const Point middle = hex_middle(view, column, row);
            const Point top[] = {{middle.x - reach / 2, middle.y - view->hex / 2},
                                 {middle.x + reach / 2, middle.y - view->hex / 2}};
            if (fabs(held_in(view, middle).y - middle.y) > view->hex ||
                fabs(held_in(view, middle).x - middle.x) > view->hex)
                continue;
            shape_add(side, top[0]);
            shape_add(side, (Point){middle.x - reach, middle.y});
            g_autoptr(GArray) rung = g_array_append_vals(shape_new(), top, 2);
            map_view_line(view, rung, pen);
        }
        map_view_line(view, side, pen);
    }
}

/* The sign for each kind of ground, as one stroke, in fifths of a hex from its middle. */
static const struct {
    int count;
    Point at[11];
} SIGNS[FEATURE_COUNT] = {
    [FEATURE_MOUNTAINS] = {5, {{-1.5, 1.3}, {-0.4, -0.4}, {0.2, 0.6}, {0.7, 0.1}, {1.5, 1.3}}},
    [FEATURE_HILLS] =
        {7,
         {{-1.3, 1.1}, {-0.9, 0.6}, {-0.45, 0.3}, {0, 0.2}, {0.45, 0.3}, {0.9, 0.6}, {1.3, 1.1}}},
    [FEATURE_FOREST] = {10,
                        {{0, 1.5},
                         {0, 1},
                         {-0.7, 1},
                         {-0.2, 0.3},
                         {-0.5, 0.3},
                         {0, -0.5},
                         {0.5, 0.3},
                         {0.2, 0.3},
                         {0.7, 1},
                         {0, 1}}},
    [FEATURE_MARSH] = {11,
                       {{-1.3, 1},
                        {-0.4, 1},
                        {-0.8, 0.4},
                        {-0.4, 1},
                        {0, 1},
                        {0, 0.1},
                        {0, 1},
                        {0.4, 1},
                        {0.8, 0.4},
                        {0.4, 1},
                        {1.3, 1}}}};

/* One in each hex that the ground covers, so that the map shows which hexes count. */
static void draw_signs(const MapView *view, MapFeatureKind land, const GArray *outline)
{
    const double size = view->hex / 5;
    const int rows = tree_int(view->map, "rows");
    for (int i = 0; view->hex >= SMALLEST_HEX && i < tree_int(view->map, "columns") * rows; i++) {
        const Point at = hex_middle(view, i / rows, i % rows);
        if (!map_view_shows(view, (Point){at.x - 2 * size, at.y - size}) ||
            !map_view_shows(view, (Point){at.x + 2 * size, at.y + 2 * size}) ||
            !shape_contains(outline, at))
            continue;
        g_autoptr(GArray) sign = shape_new();
        for (int j = 0; j < SIGNS[land].count; j++)
            shape_add(sign, (Point){at.x + SIGNS[land].at[j].x * size,
                                    at.y + SIGNS[land].at[j].y * size});
        flow_path(view->drawing->context->flow, sign, (Pen){0.5, 70, false}, NO_SHADE);
    }
}

static void draw_railway(const MapView *view, const GArray *line)
{
    const Pen pen = {0.5, BLACK, false};
    g_autoptr(GArray) ties = shape_even_points(line, 5);
    map_view_line(view, line, pen);
    for (guint i = 0; i < ties->len; i++) {
        const LinePoint tie = g_array_index(ties, LinePoint, i);
        if (map_view_shows(view, tie.at))
            FLOW_PATH(view->drawing->context->flow, pen, NO_SHADE, line_point_offset(tie, 0, -1.4),
                      line_point_offset(tie, 0, 1.4));
    }
}

static void draw_shores(const MapView *view, const GArray *water)
{
    g_autoptr(GPtrArray) shores = shape_edges(water);
    FOR_EACH (const GArray, shore, shores)
        map_view_line(view, shore, (Pen){0.6, 75, false});
}

static void draw_feature(const MapView *view, MapFeatureKind land, GArray *shape, bool shaded)
{
    static const int fills[FEATURE_COUNT] = {[FEATURE_SEA] = SEA_FILL,
                                             [FEATURE_LAKE] = SEA_FILL,
                                             [FEATURE_MOUNTAINS] = MOUNTAIN_FILL,
                                             [FEATURE_MARSH] = MARSH_FILL,
                                             [FEATURE_FOREST] = FOREST_FILL,
                                             [FEATURE_HILLS] = HILLS_FILL,
                                             [FEATURE_ZONE] = ZONE_FILL};
    const double width = CLAMP(view->hex / 14, 0.8, 2.2);
    if (feature_is_ground(land) || (land == FEATURE_ZONE && shaded))
        fill_area(view, shape, fills[land]);
    if (land == FEATURE_SEA || land == FEATURE_LAKE)
        draw_shores(view, shape);
    else if (feature_is_ground(land))
        draw_signs(view, land, shape);
    else if (land == FEATURE_BORDER)
        map_view_line(view, shape, (Pen){0.7, 70, true});
    else if (land == FEATURE_ROAD)
        map_view_line(view, shape, (Pen){0.8, ROAD_SHADE, false});
    else if (land == FEATURE_RAILWAY)
        draw_railway(view, shape);
    else if (land == FEATURE_RIVER)
        map_view_line(view, shape, (Pen){width, RIVER_SHADE, false});
}

/* Draws the map's features of one kind. Zones are tinted alternately. */
static void draw_layer(const MapView *view, MapFeatureKind land)
{
    int count = 0;
    FOR_EACH_JSON (feature, json_object_get(view->map, "landmarks")) {
        if (!g_str_equal(tree_text(feature, "land"), FEATURE_NAMES[land]))
            continue;
        g_autoptr(GArray) shape = map_view_points(view, json_object_get(feature, "at"));
        draw_feature(view, land, shape, count++ % 2 == 0);
    }
}

void map_view_draw_ground(const MapView *view)
{
    static const MapFeatureKind under[] = {FEATURE_ZONE, FEATURE_HILLS, FEATURE_FOREST,
                                           FEATURE_MARSH, FEATURE_MOUNTAINS};
    static const MapFeatureKind over[] = {FEATURE_BORDER, FEATURE_RIVER,   FEATURE_LAKE,
                                          FEATURE_SEA,    FEATURE_RAILWAY, FEATURE_ROAD};
    for (size_t i = 0; i < G_N_ELEMENTS(under); i++)
        draw_layer(view, under[i]);
    if (view->hex >= SMALLEST_HEX)
        draw_hexes(view);
    for (size_t i = 0; i < G_N_ELEMENTS(over); i++)
        draw_layer(view, over[i]);
    flow_box(view->drawing->context->flow, view->frame, (Pen){1, BLACK, false}, NO_SHADE);
}

void map_view_draw_numbers(const MapView *view, const GArray *taken)
{
    const int columns = tree_int(view->map, "columns");
    const int rows = tree_int(view->map, "rows");
    Style style = drawing_style(view->drawing, FACE_REGULAR, ALIGN_CENTER, 1);
    style.size = fmin(0.25 * view->hex, 6.5);
    style.shade = NUMBER_SHADE;
    for (int i = 0; view->hex >= SMALLEST_NUMBERED && i < columns * rows; i++) {
        const Point middle = hex_middle(view, i / rows, i % rows);
        const Area area = {middle.x - 1.1 * style.size, middle.y - 0.47 * view->hex,
                           2.2 * style.size, style.size};
        if (flow_is_clear(taken, area))
            paragraph_label(view->drawing->context, style, area.x, area.y + 0.8 * style.size,
                            area.width, "%02d%02d", i / rows + 1, i % rows + 1);
    }
}
