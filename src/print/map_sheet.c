#include "print/map_sheet.h"

#include "model/hexmap.h"

#include <math.h>

enum {
    SEA_FILL = 16,
    MOUNTAIN_FILL = 8,
    ZONE_FILL = 5,
    HEX_SHADE = 22,
    NUMBER_SHADE = 55,
    RIVER_SHADE = 45
};

#define CORNER_REACH 0.57735 /* of a hex's corner from its middle */
#define SMALLEST_HEX 5.0     /* points; below this no hexes are drawn */
#define SMALLEST_NUMBERED 13.0
#define LARGEST_HEX 60.0
#define TRIM 3.0 /* the white edge that hides what runs over the frame */

static Point pair_of(const json_t *pair)
{
    return (Point){json_number_value(json_array_get(pair, 0)),
                   json_number_value(json_array_get(pair, 1))};
}

/* A window that sticks out is first moved back in, and then cut down. */
static void fit_window(double *least, double *most, double first, double last)
{
    const double shift = fmax(first - *least, 0) - fmax(*most - last, 0);
    *least = fmax(*least + shift, first);
    *most = fmin(*most + shift, last);
}

Sheet sheet_fit(const Drawing *drawing, const json_t *map)
{
    const Point first = {-CORNER_REACH, -0.5};
    const Point last = {(tree_int(map, "columns") - 1) * COLUMN_PITCH + CORNER_REACH,
                        tree_int(map, "rows")};
    const json_t *window = json_object_get(map, "window");
    Point least = window ? pair_of(json_array_get(window, 0)) : first;
    Point most = window ? pair_of(json_array_get(window, 1)) : last;
    fit_window(&least.x, &most.x, first.x, last.x);
    fit_window(&least.y, &most.y, first.y, last.y);
    const Area at = drawing->area;
    const double hex =
        fmin(fmin(at.width / (most.x - least.x), at.height / (most.y - least.y)), LARGEST_HEX);
    const double width = (most.x - least.x) * hex;
    return (Sheet){drawing,
                   map,
                   {at.x + (at.width - width) / 2, at.y, width, (most.y - least.y) * hex},
                   least,
                   hex};
}

static Point on_the_page(const Sheet *sheet, Point point)
{
    return (Point){sheet->frame.x + (point.x - sheet->corner.x) * sheet->hex,
                   sheet->frame.y + (point.y - sheet->corner.y) * sheet->hex};
}

Point sheet_point(const Sheet *sheet, const json_t *pair)
{
    return on_the_page(sheet, pair_of(pair));
}

GArray *sheet_points(const Sheet *sheet, const json_t *pairs)
{
    GArray *shape = shape_new();
    FOR_EACH_JSON (pair, pairs)
        shape_add(shape, sheet_point(sheet, pair));
    return shape;
}

static Point held_in(const Sheet *sheet, Point point)
{
    const Area frame = sheet->frame;
    return (Point){fmin(fmax(point.x, frame.x), frame.x + frame.width),
                   fmin(fmax(point.y, frame.y), frame.y + frame.height)};
}

bool sheet_shows(const Sheet *sheet, Point point)
{
    return point_distance(held_in(sheet, point), point) < 0.01;
}

/* With further points on each stretch that leaves the frame, so that it can be cut there. */
static GArray *divide(const Sheet *sheet, const GArray *line)
{
    enum { MOST_STEPS = 400 };
    GArray *fine = shape_new();
    for (guint i = 0; i < line->len; i++) {
        const Point from = shape_point(line, i > 0 ? i - 1 : 0);
        const Point to = shape_point(line, i);
        const int steps = sheet_shows(sheet, from) && sheet_shows(sheet, to)
                              ? 1
                              : (int)CLAMP(point_distance(from, to) / TRIM, 1, MOST_STEPS);
        for (int step = 1; step <= steps; step++)
            shape_add(fine, point_between(from, to, (double)step / steps));
    }
    return fine;
}

void sheet_line(const Sheet *sheet, const GArray *line, Pen pen)
{
    g_autoptr(GArray) fine = divide(sheet, line);
    g_autoptr(GArray) run = shape_new();
    for (guint i = 0; i < fine->len; i++) {
        const Point point = shape_point(fine, i);
        const bool shown = sheet_shows(sheet, point);
        if (shown && run->len == 0 && i > 0)
            shape_add(run, held_in(sheet, shape_point(fine, i - 1)));
        if (shown || run->len > 0)
            shape_add(run, held_in(sheet, point));
        if (!shown || i + 1 == fine->len) {
            flow_path(sheet->drawing->press->flow, run, pen, NO_SHADE);
            g_array_set_size(run, 0);
        }
    }
}

static void fill_area(const Sheet *sheet, GArray *outline, int fill)
{
    shape_add(outline, shape_point(outline, 0));
    g_autoptr(GArray) fine = divide(sheet, outline);
    g_autoptr(GArray) inside = shape_new();
    for (guint i = 0; i < fine->len; i++)
        shape_add(inside, held_in(sheet, shape_point(fine, i)));
    flow_path(sheet->drawing->press->flow, inside, NO_PEN, fill);
}

static Point hex_middle(const Sheet *sheet, int column, int row)
{
    return on_the_page(sheet, hexmap_middle_of(column, row));
}

/* A column's west side is one zigzag, and its hexes' tops are rungs. */
static void draw_hexes(const Sheet *sheet)
{
    const int columns = tree_int(sheet->map, "columns");
    const int rows = tree_int(sheet->map, "rows");
    const Pen pen = {0.3, HEX_SHADE, false};
    const double reach = CORNER_REACH * sheet->hex;
    for (int column = 0; column <= columns; column++) {
        g_autoptr(GArray) side = shape_new();
        for (int row = -1; row <= rows; row++) {
            const Point middle = hex_middle(sheet, column, row);
            const Point top[] = {{middle.x - reach / 2, middle.y - sheet->hex / 2},
                                 {middle.x + reach / 2, middle.y - sheet->hex / 2}};
            if (fabs(held_in(sheet, middle).y - middle.y) > sheet->hex ||
                fabs(held_in(sheet, middle).x - middle.x) > sheet->hex)
                continue;
            shape_add(side, top[0]);
            shape_add(side, (Point){middle.x - reach, middle.y});
            g_autoptr(GArray) rung = g_array_append_vals(shape_new(), top, 2);
            sheet_line(sheet, rung, pen);
        }
        sheet_line(sheet, side, pen);
    }
}

static void draw_peaks(const Sheet *sheet, const GArray *outline)
{
    const double size = sheet->hex / 5;
    for (int column = 0; column < tree_int(sheet->map, "columns") && sheet->hex >= SMALLEST_HEX;
         column++)
        for (int row = 0; row < tree_int(sheet->map, "rows"); row++) {
            const Point at = hex_middle(sheet, column, row);
            if (sheet_shows(sheet, (Point){at.x - 2 * size, at.y - size}) &&
                sheet_shows(sheet, (Point){at.x + 2 * size, at.y + 2 * size}) &&
                shape_contains(outline, at))
                FLOW_PATH(
                    sheet->drawing->press->flow, ((Pen){0.5, 70, false}), NO_SHADE,
                    {at.x - 1.5 * size, at.y + 1.3 * size}, {at.x - 0.4 * size, at.y - 0.4 * size},
                    {at.x + 0.2 * size, at.y + 0.6 * size}, {at.x + 0.7 * size, at.y + 0.1 * size},
                    {at.x + 1.5 * size, at.y + 1.3 * size});
        }
}

static void draw_landmark(const Sheet *sheet, Land land, GArray *shape, bool shaded)
{
    const double width = CLAMP(sheet->hex / 14, 0.8, 2.2);
    if (land == LAND_SEA || land == LAND_MOUNTAINS || (land == LAND_ZONE && shaded)) {
        const int fills[LAND_COUNT] = {
            [LAND_SEA] = SEA_FILL, [LAND_MOUNTAINS] = MOUNTAIN_FILL, [LAND_ZONE] = ZONE_FILL};
        fill_area(sheet, shape, fills[land]);
    }
    if (land == LAND_SEA)
        sheet_line(sheet, shape, (Pen){0.6, 75, false});
    else if (land == LAND_MOUNTAINS)
        draw_peaks(sheet, shape);
    else if (land == LAND_BORDER)
        sheet_line(sheet, shape, (Pen){0.7, 70, true});
    else if (land == LAND_ROAD)
        sheet_line(sheet, shape, (Pen){0.5, BLACK, false});
    else if (land == LAND_RIVER)
        sheet_line(sheet, shape, (Pen){width, RIVER_SHADE, false});
}

/* Every other zone is tinted. */
static void draw_layer(const Sheet *sheet, Land land)
{
    int count = 0;
    FOR_EACH_JSON (landmark, json_object_get(sheet->map, "landmarks")) {
        if (!g_str_equal(tree_text(landmark, "land"), LAND_NAMES[land]))
            continue;
        g_autoptr(GArray) shape = sheet_points(sheet, json_object_get(landmark, "at"));
        draw_landmark(sheet, land, shape, count++ % 2 == 0);
    }
}

void sheet_draw_ground(const Sheet *sheet)
{
    static const Land over[] = {LAND_BORDER, LAND_RIVER, LAND_SEA, LAND_ROAD};
    draw_layer(sheet, LAND_ZONE);
    draw_layer(sheet, LAND_MOUNTAINS);
    if (sheet->hex >= SMALLEST_HEX)
        draw_hexes(sheet);
    for (size_t i = 0; i < G_N_ELEMENTS(over); i++)
        draw_layer(sheet, over[i]);
    flow_box(sheet->drawing->press->flow, sheet->frame, (Pen){1, BLACK, false}, NO_SHADE);
}

void sheet_draw_numbers(const Sheet *sheet, const GArray *taken)
{
    const int columns = tree_int(sheet->map, "columns");
    const int rows = tree_int(sheet->map, "rows");
    Style style = parts_style(sheet->drawing, FACE_REGULAR, ALIGN_CENTER, 1);
    style.size = fmin(0.25 * sheet->hex, 6.5);
    style.shade = NUMBER_SHADE;
    for (int i = 0; sheet->hex >= SMALLEST_NUMBERED && i < columns * rows; i++) {
        const Point middle = hex_middle(sheet, i / rows, i % rows);
        const Area area = {middle.x - 1.1 * style.size, middle.y - 0.47 * sheet->hex,
                           2.2 * style.size, style.size};
        if (flow_is_clear(taken, area))
            paragraph_label(sheet->drawing->press, style, area.x, area.y + 0.8 * style.size,
                            area.width, "%02d%02d", i / rows + 1, i % rows + 1);
    }
}
