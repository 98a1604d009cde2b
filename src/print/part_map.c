/* A campaign's map, with its towns, names, counters and trails. */
#include "print/map_sheet.h"

#include "model/hexmap.h"
#include "text/plain.h"

#include <math.h>

enum { NEUTRAL_FILL = 30, REGION_SHADE = 55, RIVER_NAME_SHADE = 70 };

static const Pen FINE = {0.5, BLACK, false};

/* The first side is black and the second white, which survives any printer. */
static int fill_for(const json_t *thing)
{
    if (!json_is_integer(json_object_get(thing, "camp")))
        return NEUTRAL_FILL;
    return tree_int(thing, "camp") == 0 ? BLACK : WHITE;
}

static Style lettering(const Sheet *sheet, Face face, double scale)
{
    Style style = parts_style(sheet->drawing, face, ALIGN_CENTER, 1);
    style.size = scale * CLAMP(0.4 * sheet->hex, 0.72 * style.size, 1.15 * style.size);
    return style;
}

static double town_radius(const Sheet *sheet)
{
    return CLAMP(sheet->hex / 8, 1.7, 3.4);
}

static void draw_trail(const Sheet *sheet, const json_t *trail)
{
    g_autoptr(GArray) points = sheet_points(sheet, json_object_get(trail, "at"));
    g_autoptr(GArray) curve = shape_smooth(points, false);
    const double size = CLAMP(sheet->hex / 6, 2.2, 4);
    const Point end = shape_point(points, points->len - 1);
    /* It stops short of the town or counter at its end. */
    while (curve->len > 2 &&
           point_distance(shape_point(curve, curve->len - 1), end) < sheet->hex / 4)
        g_array_set_size(curve, curve->len - 1);
    sheet_line(sheet, curve, (Pen){size / 2 + 0.5, BLACK, false});
    if (fill_for(trail) != BLACK)
        sheet_line(sheet, curve, (Pen){size / 2 - 0.4, WHITE, false});
    Station tip;
    shape_distance(curve, shape_point(curve, curve->len - 1), &tip);
    FLOW_PATH(sheet->drawing->press->flow, FINE, fill_for(trail), station_offset(tip, size / 2, 0),
              station_offset(tip, -size, size * 0.8), station_offset(tip, -size, -size * 0.8),
              station_offset(tip, size / 2, 0));
}

static void take_up(GArray *taken, Point middle, double radius)
{
    g_array_append_vals(taken,
                        &(Area){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, 1);
}

static void draw_fight(const Sheet *sheet, Point middle)
{
    enum { RAYS = 9 };
    g_autoptr(GArray) burst = shape_new();
    for (int i = 0; i <= 2 * RAYS; i++) {
        const double reach = town_radius(sheet) * (i % 2 ? 1.5 : 2.8);
        shape_add(burst, (Point){middle.x + reach * sin(G_PI * i / RAYS),
                                 middle.y - reach * cos(G_PI * i / RAYS)});
    }
    flow_path(sheet->drawing->press->flow, burst, FINE, NEUTRAL_FILL);
}

static void draw_sites(const Sheet *sheet, GArray *taken)
{
    Flow *flow = sheet->drawing->press->flow;
    const double radius = town_radius(sheet);
    FOR_EACH_JSON (fight, json_object_get(sheet->map, "fights"))
        draw_fight(sheet, sheet_point(sheet, fight));
    FOR_EACH_JSON (place, json_object_get(sheet->map, "places")) {
        const Point at = sheet_point(sheet, json_object_get(place, "at"));
        if (!sheet_shows(sheet, at))
            continue;
        if (json_is_true(json_object_get(place, "town")))
            flow_disc(flow, at.x, at.y, radius, (Pen){0.7, BLACK, false}, fill_for(place));
        else
            FLOW_PATH(flow, FINE, WHITE, {at.x, at.y - radius},
                      {at.x + radius, at.y + radius * 0.8}, {at.x - radius, at.y + radius * 0.8},
                      {at.x, at.y - radius});
        take_up(taken, at, radius + 0.4);
    }
    FOR_EACH_JSON (courier, json_object_get(sheet->map, "couriers")) {
        const Point at = sheet_point(sheet, courier);
        FLOW_PATH(flow, FINE, WHITE, {at.x, at.y - radius}, {at.x + radius, at.y},
                  {at.x, at.y + radius}, {at.x - radius, at.y}, {at.x, at.y - radius});
    }
}

/* One that had to move aside has a line to its hex. */
static void draw_counter(const Sheet *sheet, const json_t *counter, GArray *taken)
{
    const Press *press = sheet->drawing->press;
    const Point hex = sheet_point(sheet, json_object_get(counter, "at"));
    if (!sheet_shows(sheet, hex))
        return;
    Style style = lettering(sheet, FACE_BOLD, 0.92);
    style.shade = fill_for(counter) == BLACK ? WHITE : BLACK;
    Area wanted = paragraph_tag_area(press, style, hex, tree_text(counter, "text"));
    wanted = (Area){wanted.x - 1, wanted.y - 1, wanted.width + 2, wanted.height + 2};
    const Area area = parts_find_room(taken, wanted, sheet->frame);
    const Point middle = {area.x + area.width / 2, area.y + area.height / 2};
    if (point_distance(middle, hex) > sheet->hex / 2)
        flow_line(press->flow, hex.x, hex.y, CLAMP(hex.x, area.x, area.x + area.width),
                  CLAMP(hex.y, area.y, area.y + area.height), FINE);
    flow_box(press->flow, (Area){area.x + 0.4, area.y + 0.4, area.width - 0.8, area.height - 0.8},
             FINE, fill_for(counter));
    paragraph_label(press, style, area.x, middle.y + 0.32 * style.size, area.width, "%s",
                    tree_text(counter, "text"));
}

/* Points close together along every river and coast on the sheet. */
static GArray *find_waters(const Sheet *sheet)
{
    enum { MOST_STEPS = 400 };
    GArray *waters = shape_new();
    FOR_EACH_JSON (landmark, json_object_get(sheet->map, "landmarks")) {
        if (plain_index(tree_text(landmark, "land"),
                        NAMES(LAND_NAMES[LAND_RIVER], LAND_NAMES[LAND_SEA])) < 0)
            continue;
        g_autoptr(GArray) line = sheet_points(sheet, json_object_get(landmark, "at"));
        for (guint i = 1; i < line->len; i++) {
            const Point from = shape_point(line, i - 1);
            const Point to = shape_point(line, i);
            const int steps = (int)CLAMP(point_distance(from, to) / 2, 1, MOST_STEPS);
            for (int step = 0; step < steps; step++)
                shape_add(waters, point_between(from, to, (double)step / steps));
        }
    }
    return waters;
}

static int count_within(const GArray *points, Area area)
{
    int count = 0;
    for (guint i = 0; i < points->len; i++) {
        const Point point = shape_point(points, i);
        count += point.x > area.x && point.x < area.x + area.width && point.y > area.y &&
                 point.y < area.y + area.height;
    }
    return count;
}

/* Beside the place, on whichever clear side has the least water. */
static void draw_place_name(const Sheet *sheet, const json_t *place, const GArray *waters,
                            GArray *taken)
{
    static const Point sides[] = {{1, 0},      {-1, 0},      {0, -1},    {0, 1},
                                  {0.8, -0.9}, {-0.8, -0.9}, {0.8, 0.9}, {-0.8, 0.9}};
    const Press *press = sheet->drawing->press;
    const Point at = sheet_point(sheet, json_object_get(place, "at"));
    if (!sheet_shows(sheet, at))
        return;
    const Style style = lettering(
        sheet, json_is_true(json_object_get(place, "town")) ? FACE_REGULAR : FACE_ITALIC, 1);
    const Area centred = paragraph_tag_area(press, style, at, tree_text(place, "name"));
    const double gap = town_radius(sheet) + 0.5;
    Area best = centred;
    int least = G_MAXINT;
    for (size_t i = 0; i < G_N_ELEMENTS(sides) && least > 0; i++) {
        const Area area = {centred.x + sides[i].x * (centred.width / 2 + gap),
                           centred.y + sides[i].y * (centred.height / 2 + gap), centred.width,
                           centred.height};
        const bool clear = flow_is_clear(taken, area) &&
                           sheet_shows(sheet, (Point){area.x, area.y}) &&
                           sheet_shows(sheet, (Point){area.x + area.width, area.y + area.height});
        const int wet = clear ? count_within(waters, area) : G_MAXINT;
        best = wet < least ? area : best;
        least = MIN(least, wet);
    }
    best = parts_find_room(taken, best, sheet->frame);
    paragraph_label(press, style, best.x, best.y + 0.8 * best.height, best.width, "%s",
                    tree_text(place, "name"));
}

static Point place_for_landmark(const Sheet *sheet, const json_t *landmark)
{
    const json_t *label = json_object_get(landmark, "label");
    g_autoptr(GArray) shape =
        sheet_points(sheet, json_array_size(label) > 0 ? label : json_object_get(landmark, "at"));
    Point least;
    Point most;
    shape_bounds(shape, &least, &most);
    const char *land = tree_text(landmark, "land");
    const bool is_line = g_str_equal(land, LAND_NAMES[LAND_RIVER]) ||
                         g_str_equal(land, LAND_NAMES[LAND_ROAD]) ||
                         g_str_equal(land, LAND_NAMES[LAND_BORDER]);
    return is_line ? shape_point(shape, shape->len / 2)
                   : (Point){(least.x + most.x) / 2, (least.y + most.y) / 2};
}

static void draw_landmark_name(const Sheet *sheet, const json_t *landmark, GArray *taken)
{
    const char *land = tree_text(landmark, "land");
    const bool is_country =
        g_str_equal(land, LAND_NAMES[LAND_REGION]) || g_str_equal(land, LAND_NAMES[LAND_ZONE]);
    g_autofree char *name = is_country ? g_utf8_strup(tree_text(landmark, "name"), -1)
                                       : g_strdup(tree_text(landmark, "name"));
    const Point at = place_for_landmark(sheet, landmark);
    if (!*name || !sheet_shows(sheet, at))
        return;
    Style style = lettering(sheet, is_country ? FACE_BOLD : FACE_ITALIC, is_country ? 1.2 : 1);
    style.shade = is_country ? REGION_SHADE : RIVER_NAME_SHADE;
    const Area area = parts_find_room(
        taken, paragraph_tag_area(sheet->drawing->press, style, at, name), sheet->frame);
    paragraph_label(sheet->drawing->press, style, area.x, area.y + 0.8 * area.height, area.width,
                    "%s", name);
}

double part_map(const Drawing *drawing)
{
    const json_t *map = scope_find(drawing->scope, "map");
    if (!json_is_object(map))
        return 0;
    const Sheet sheet = sheet_fit(drawing, map);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Area));
    sheet_draw_ground(&sheet);
    FOR_EACH_JSON (trail, json_object_get(map, "trails"))
        draw_trail(&sheet, trail);
    draw_sites(&sheet, taken);
    FOR_EACH_JSON (counter, json_object_get(map, "counters"))
        draw_counter(&sheet, counter, taken);
    g_autoptr(GArray) waters = find_waters(&sheet);
    FOR_EACH_JSON (place, json_object_get(map, "places"))
        draw_place_name(&sheet, place, waters, taken);
    FOR_EACH_JSON (landmark, json_object_get(map, "landmarks"))
        draw_landmark_name(&sheet, landmark, taken);
    if (json_is_true(json_object_get(map, "numbered")))
        sheet_draw_numbers(&sheet, taken);
    return sheet.frame.height;
}
