/* A campaign's map, with its towns, names, counters and trails. */
#include "print/parts/map_view.h"
#include "print/parts/parts.h"

#include "base/text.h"
#include "model/hexmap.h"
#include "view/common/tree.h"

#include <math.h>

enum { NEUTRAL_FILL = 30, REGION_SHADE = 55, RIVER_NAME_SHADE = 70 };
enum { OLD_INK = 78, OLD_FILL = 12 }; /* of a sighting from an earlier turn */

static const Pen FINE = {0.5, BLACK, false};

/* The first camp is dark and the second light, so that any printer tells them apart. */
static bool is_dark(const json_t *thing)
{
    return json_is_integer(json_object_get(thing, "camp")) && tree_int(thing, "camp") == 0;
}

static int shade_for(const MapView *view, const json_t *thing, bool dark)
{
    const json_t *colours = json_object_get(view->map, "colours");
    return shade_of_side(
        (int)json_integer_value(json_array_get(colours, (size_t)tree_int(thing, "camp"))), dark);
}

static int fill_for(const MapView *view, const json_t *thing)
{
    return json_is_integer(json_object_get(thing, "camp")) ? shade_for(view, thing, is_dark(thing))
                                                           : NEUTRAL_FILL;
}

static Style lettering(const MapView *view, Face face, double scale)
{
    Style style = drawing_style(view->drawing, face, ALIGN_CENTER, 1);
    style.size = scale * CLAMP(0.4 * view->hex, 0.72 * style.size, 1.15 * style.size);
    return style;
}

static double town_radius(const MapView *view)
{
    return CLAMP(view->hex / 8, 1.7, 3.4);
}

/* Adds its points to `lines`, for the names to keep clear of. */
static void draw_trail(const MapView *view, const json_t *trail, GArray *lines)
{
    g_autoptr(GArray) points = map_view_points(view, json_object_get(trail, "at"));
    g_autoptr(GArray) smooth = shape_smooth(points, false);
    g_autoptr(GArray) steps = shape_even_points(smooth, 2);
    const double size = CLAMP(view->hex / 5, 3, 5);
    /* Each keeps to its right, so that marches to and fro on one road are both seen, and stops
     * short of the town or counter at its end. */
    g_autoptr(GArray) curve = shape_new();
    const Point end = shape_point(points, points->len - 1);
    for (guint i = 0; i < steps->len; i++) {
        const LinePoint step = g_array_index(steps, LinePoint, i);
        if (curve->len < 2 || i < steps->len / 2 || point_distance(step.at, end) > view->hex / 3)
            shape_add(curve, line_point_offset(step, 0, size * 0.6));
    }
    if (curve->len < 2)
        return;
    g_array_append_vals(lines, curve->data, curve->len);
    const int ink = shade_for(view, trail, true);
    map_view_line(view, curve, (Pen){size / 2 + 0.3, ink, false});
    if (!is_dark(trail))
        map_view_line(view, curve, (Pen){size / 2 - 0.7, fill_for(view, trail), false});
    LinePoint tip;
    shape_distance(curve, shape_point(curve, curve->len - 1), &tip);
    FLOW_PATH(view->drawing->context->flow, ((Pen){0.5, ink, false}), fill_for(view, trail),
              line_point_offset(tip, size / 2, 0), line_point_offset(tip, -size, size * 0.7),
              line_point_offset(tip, -size, -size * 0.7), line_point_offset(tip, size / 2, 0));
}

static void reserve_square(GArray *taken, Point middle, double radius)
{
    g_array_append_vals(taken,
                        &(Area){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, 1);
}

static void draw_fight(const MapView *view, Point middle)
{
    enum { RAYS = 9 };
    g_autoptr(GArray) burst = shape_new();
    for (int i = 0; i <= 2 * RAYS; i++) {
        const double reach = town_radius(view) * (i % 2 ? 1.5 : 2.8);
        shape_add(burst, (Point){middle.x + reach * sin(G_PI * i / RAYS),
                                 middle.y - reach * cos(G_PI * i / RAYS)});
    }
    flow_path(view->drawing->context->flow, burst, FINE, NEUTRAL_FILL);
}

static void draw_sites(const MapView *view, GArray *taken)
{
    Flow *flow = view->drawing->context->flow;
    const double radius = town_radius(view);
    FOR_EACH_JSON (fight, json_object_get(view->map, "fights"))
        draw_fight(view, map_view_point(view, fight));
    FOR_EACH_JSON (place, json_object_get(view->map, "places")) {
        const Point at = map_view_point(view, json_object_get(place, "at"));
        if (!map_view_shows(view, at))
            continue;
        if (json_is_true(json_object_get(place, "fortress")))
            flow_box(flow, (Area){at.x - radius, at.y - radius, 2 * radius, 2 * radius},
                     (Pen){1.1, BLACK, false}, fill_for(view, place));
        else if (json_is_true(json_object_get(place, "town")))
            flow_disc(flow, at.x, at.y, radius, (Pen){0.7, BLACK, false}, fill_for(view, place));
        else
            FLOW_PATH(flow, FINE, WHITE, {at.x, at.y - radius},
                      {at.x + radius, at.y + radius * 0.8}, {at.x - radius, at.y + radius * 0.8},
                      {at.x, at.y - radius});
        reserve_square(taken, at, radius + 0.4);
    }
    FOR_EACH_JSON (courier, json_object_get(view->map, "couriers")) {
        const Point at = map_view_point(view, courier);
        FLOW_PATH(flow, FINE, WHITE, {at.x, at.y - radius}, {at.x + radius, at.y},
                  {at.x, at.y + radius}, {at.x - radius, at.y}, {at.x, at.y - radius});
    }
}

/* A counter that has to move aside for room gets a line to its hex. */
static void draw_counter(const MapView *view, const json_t *counter, GArray *taken)
{
    const LayoutContext *context = view->drawing->context;
    const Point hex = map_view_point(view, json_object_get(counter, "at"));
    if (!map_view_shows(view, hex))
        return;
    Style style = lettering(view, FACE_BOLD, 0.92);
    const int seen_in = tree_int(counter, "seen_in");
    const bool dark = is_dark(counter);
    g_autofree char *text = seen_in
                                ? g_strdup_printf("%s · t%d", tree_text(counter, "text"), seen_in)
                                : g_strdup(tree_text(counter, "text"));
    style.shade = seen_in ? OLD_INK : dark ? WHITE : BLACK;
    const Pen pen = seen_in ? (Pen){0.5, OLD_INK, true} : FINE;
    Area wanted = paragraph_tag_area(context, style, hex, text);
    wanted = (Area){wanted.x - 1, wanted.y - 1, wanted.width + 2, wanted.height + 2};
    const Area area = drawing_find_room(taken, wanted, view->frame);
    const Point middle = {area.x + area.width / 2, area.y + area.height / 2};
    if (point_distance(middle, hex) > view->hex / 2)
        flow_line(context->flow, hex.x, hex.y, CLAMP(hex.x, area.x, area.x + area.width),
                  CLAMP(hex.y, area.y, area.y + area.height), pen);
    flow_box(context->flow, (Area){area.x + 0.4, area.y + 0.4, area.width - 0.8, area.height - 0.8},
             pen, seen_in && dark ? OLD_FILL : fill_for(view, counter));
    paragraph_label(context, style, area.x, middle.y + 0.32 * style.size, area.width, "%s", text);
    drawing_add_handle(view->drawing, HANDLE_FORCE, tree_text(counter, "id"), area);
}

/* Points close together along every river and coast on the sheet. */
static GArray *find_waters(const MapView *view)
{
    enum { MOST_STEPS = 400 };
    GArray *waters = shape_new();
    FOR_EACH_JSON (feature, json_object_get(view->map, "landmarks")) {
        if (text_index(tree_text(feature, "land"),
                       NAMES(FEATURE_NAMES[FEATURE_RIVER], FEATURE_NAMES[FEATURE_SEA],
                             FEATURE_NAMES[FEATURE_LAKE])) < 0)
            continue;
        g_autoptr(GArray) line = map_view_points(view, json_object_get(feature, "at"));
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

/* Beside the place, on whichever clear side the fewest rivers and marches cross. */
static void draw_place_name(const MapView *view, const json_t *place, const GArray *lines,
                            GArray *taken)
{
    static const Point sides[] = {{1, 0},      {-1, 0},      {0, -1},    {0, 1},
                                  {0.8, -0.9}, {-0.8, -0.9}, {0.8, 0.9}, {-0.8, 0.9}};
    const LayoutContext *context = view->drawing->context;
    const Point at = map_view_point(view, json_object_get(place, "at"));
    if (!map_view_shows(view, at))
        return;
    const Style style = lettering(
        view, json_is_true(json_object_get(place, "town")) ? FACE_REGULAR : FACE_ITALIC, 1);
    g_autofree char *name =
        tree_int(place, "points")
            ? g_strdup_printf("%s (%d)", tree_text(place, "name"), tree_int(place, "points"))
            : g_strdup(tree_text(place, "name"));
    const Area centred = paragraph_tag_area(context, style, at, name);
    const double gap = town_radius(view) + 0.5;
    Area best = centred;
    int least = G_MAXINT;
    for (size_t i = 0; i < G_N_ELEMENTS(sides) && least > 0; i++) {
        const Area area = {centred.x + sides[i].x * (centred.width / 2 + gap),
                           centred.y + sides[i].y * (centred.height / 2 + gap), centred.width,
                           centred.height};
        const bool clear = flow_is_clear(taken, area) &&
                           map_view_shows(view, (Point){area.x, area.y}) &&
                           map_view_shows(view, (Point){area.x + area.width, area.y + area.height});
        const int wet = clear ? count_within(lines, area) : G_MAXINT;
        best = wet < least ? area : best;
        least = MIN(least, wet);
    }
    best = drawing_find_room(taken, best, view->frame);
    if (json_object_get(view->map, "trails") && count_within(lines, best) > 0)
        flow_box(context->flow, best, NO_PEN, WHITE);
    paragraph_label(context, style, best.x, best.y + 0.8 * best.height, best.width, "%s", name);
    drawing_add_handle(view->drawing, HANDLE_PLACE, tree_text(place, "name"), best);
}

static Point place_for_feature(const MapView *view, const json_t *feature)
{
    const json_t *label = json_object_get(feature, "label");
    g_autoptr(GArray) shape =
        map_view_points(view, json_array_size(label) > 0 ? label : json_object_get(feature, "at"));
    Point least;
    Point most;
    shape_bounds(shape, &least, &most);
    const char *land = tree_text(feature, "land");
    const bool is_line = feature_is_line((MapFeatureKind)text_index(land, FEATURE_NAMES));
    return is_line ? shape_point(shape, shape->len / 2)
                   : (Point){(least.x + most.x) / 2, (least.y + most.y) / 2};
}

static void draw_feature_name(const MapView *view, const json_t *feature, GArray *taken)
{
    const char *land = tree_text(feature, "land");
    const bool is_country = g_str_equal(land, FEATURE_NAMES[FEATURE_REGION]) ||
                            g_str_equal(land, FEATURE_NAMES[FEATURE_ZONE]);
    g_autofree char *name = is_country ? g_utf8_strup(tree_text(feature, "name"), -1)
                                       : g_strdup(tree_text(feature, "name"));
    const Point at = place_for_feature(view, feature);
    if (!*name || !map_view_shows(view, at))
        return;
    Style style = lettering(view, is_country ? FACE_BOLD : FACE_ITALIC, is_country ? 1.2 : 1);
    style.shade = is_country ? REGION_SHADE : RIVER_NAME_SHADE;
    const Area area = drawing_find_room(
        taken, paragraph_tag_area(view->drawing->context, style, at, name), view->frame);
    paragraph_label(view->drawing->context, style, area.x, area.y + 0.8 * area.height, area.width,
                    "%s", name);
}

double part_map(const Drawing *drawing)
{
    const json_t *map = scope_find(drawing->scope, "map");
    if (!json_is_object(map))
        return 0;
    const MapView view = map_view_fit(drawing, map);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Area));
    drawing_add_handle(drawing, HANDLE_GROUND, "",
                       (Area){view.frame.x - view.corner.x * view.hex,
                              view.frame.y - view.corner.y * view.hex, view.hex, view.hex});
    map_view_draw_ground(&view);
    g_autoptr(GArray) lines = find_waters(&view);
    FOR_EACH_JSON (trail, json_object_get(map, "trails"))
        draw_trail(&view, trail, lines);
    draw_sites(&view, taken);
    FOR_EACH_JSON (counter, json_object_get(map, "counters"))
        draw_counter(&view, counter, taken);
    FOR_EACH_JSON (place, json_object_get(map, "places"))
        draw_place_name(&view, place, lines, taken);
    FOR_EACH_JSON (feature, json_object_get(map, "landmarks"))
        draw_feature_name(&view, feature, taken);
    if (json_is_true(json_object_get(map, "numbered")))
        map_view_draw_numbers(&view, taken);
    return view.frame.height;
}
