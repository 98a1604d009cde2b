/* A table plan to scale, and the legend of what is on it. */
#include "print/parts/parts.h"

#include "base/each.h"
#include "base/text.h"
#include "print/parts/counters.h"
#include "print/parts/terrain.h"
#include "print/parts/unit_counters.h"
#include "view/common/tree.h"

#include <math.h>

enum { INCHES_A_FOOT = 12 };

/* Limits on the symbols' scale, in points to an inch of the table, so that they stay legible. */
#define SMALLEST_INCH 3.4
#define LARGEST_INCH 7.0

/* In multiples of the type size. */
#define EDGE_ROOM 1.5
#define SWATCH_WIDTH 2.9
#define SWATCH_HEIGHT 1.5

static const Pen FRAME = {1, BLACK, false};

static GArray *project(const json_t *points, Projection onto)
{
    GArray *shape = shape_new();
    FOR_EACH_JSON (pair, points)
        shape_add(shape, projection_point(onto, pair));
    return shape;
}

/* Takes `points`. A smoothed curve may swing wide of them, so it is clamped to the table. */
static TableFeature *feature_new(Terrain terrain, GArray *points, Area table)
{
    TableFeature *feature = g_new0(TableFeature, 1);
    feature->terrain = terrain;
    feature->shape = terrain_is_smooth(terrain) ? shape_smooth(points, terrain_is_area(terrain))
                                                : g_array_ref(points);
    if (terrain_is_area(terrain) && !terrain_is_smooth(terrain))
        shape_add(points, shape_point(points, 0));
    g_array_unref(points);
    for (guint i = 0; i < feature->shape->len; i++) {
        Point *point = &g_array_index(feature->shape, Point, i);
        *point = (Point){fmin(fmax(point->x, table.x), table.x + table.width),
                         fmin(fmax(point->y, table.y), table.y + table.height)};
    }
    return feature;
}

static Terrain terrain_of(const json_t *feature)
{
    return (Terrain)text_index(tree_text(feature, "terrain"), TERRAIN_NAMES);
}

static GPtrArray *read_features(const json_t *plan, Projection onto)
{
    GPtrArray *features = g_ptr_array_new_with_free_func(table_feature_free);
    FOR_EACH_JSON (item, json_object_get(plan, "features")) {
        TableFeature *feature =
            feature_new(terrain_of(item), project(json_object_get(item, "at"), onto), onto.table);
        feature->name = tree_text(item, "name");
        feature->label = project(json_object_get(item, "label"), onto);
        g_ptr_array_add(features, feature);
    }
    return features;
}

static Point place_for_name(const TableFeature *feature, double size)
{
    if (feature->label->len > 0)
        return shape_point(feature->label, 0);
    if (terrain_is_line(feature->terrain)) {
        const Point along = shape_point(feature->shape, feature->shape->len / 3);
        return (Point){along.x, along.y - 1.5 * size};
    }
    Point least;
    Point most;
    shape_bounds(feature->shape, &least, &most);
    const bool below = feature->terrain == TERRAIN_TOWN || !terrain_is_area(feature->terrain);
    return (Point){(least.x + most.x) / 2, below ? most.y + size : (least.y + most.y) / 2};
}

static Style style_for(const Drawing *drawing, Terrain terrain)
{
    const Face face = terrain_is_zone(terrain) ? FACE_BOLD_ITALIC : FACE_ITALIC;
    return drawing_style(drawing, terrain == TERRAIN_TOWN ? FACE_BOLD : face, ALIGN_CENTER, 1);
}

/* Adds an Area to `names` for each feature that has a name. */
static void place_names(const Drawing *drawing, const GPtrArray *features, Area table,
                        GArray *names)
{
    FOR_EACH (const TableFeature, feature, features) {
        const Style style = style_for(drawing, feature->terrain);
        if (*feature->name)
            drawing_find_room(names,
                              paragraph_tag_area(drawing->context, style,
                                                 place_for_name(feature, style.size),
                                                 feature->name),
                              table);
    }
}

static void draw_names(const Drawing *drawing, const GPtrArray *features, const GArray *names,
                       guint next)
{
    FOR_EACH (const TableFeature, feature, features)
        if (*feature->name)
            paragraph_tag(drawing->context, style_for(drawing, feature->terrain),
                          g_array_index(names, Area, next++), feature->name);
}

/* Extends a line past the table's edge; at a slant its square end would leave a gap there. */
static void run_off_the_table(GArray *line, Area table, double reach)
{
    for (int last = 0; last <= 1; last++) {
        const Point end = shape_point(line, last ? line->len - 1 : 0);
        const Point inner = shape_point(line, last ? line->len - 2 : 1);
        const double inset = fmin(fmin(end.x - table.x, table.x + table.width - end.x),
                                  fmin(end.y - table.y, table.y + table.height - end.y));
        const double share = reach / fmax(point_distance(end, inner), 0.01);
        const Point beyond = {end.x + (end.x - inner.x) * share, end.y + (end.y - inner.y) * share};
        if (inset < 0.01)
            g_array_insert_val(line, last ? line->len : 0, beyond);
    }
}

static bool is_open_ground(const GPtrArray *features, const GArray *names, Point point)
{
    FOR_EACH (const TableFeature, feature, features)
        if ((feature->terrain == TERRAIN_WOOD || feature->terrain == TERRAIN_TOWN) &&
            shape_contains(feature->shape, point))
            return false;
    return flow_is_clear(names, (Area){point.x - 3, point.y - 3, 6, 6});
}

/* Wide rivers and roads are trimmed at the edge by a white margin. */
static void draw_frame(Flow *flow, Area table, double margin)
{
    flow_box(flow,
             (Area){table.x - margin / 2, table.y - margin / 2, table.width + margin,
                    table.height + margin},
             (Pen){margin, WHITE, false}, NO_SHADE);
    flow_box(flow, table, FRAME, NO_SHADE);
}

/* A cross at every foot of the table, to measure the terrain from. */
static void draw_foot_grid(const Drawing *drawing, Projection onto, const GPtrArray *features,
                           const GArray *names)
{
    Flow *flow = drawing->context->flow;
    const Area table = onto.table;
    const double foot = INCHES_A_FOOT * onto.scale;
    const Pen pen = {0.4, 60, false};
    const Style figure = drawing_style(drawing, FACE_REGULAR, ALIGN_CENTER, 0.85);
    for (int across = 1; across * foot < table.width - 1; across++) {
        const double x = table.x + across * foot;
        flow_line(flow, x, table.y, x, table.y + 3, FRAME);
        flow_line(flow, x, table.y + table.height - 3, x, table.y + table.height, FRAME);
        for (int down = 1; down * foot < table.height - 1; down++) {
            if (!is_open_ground(features, names, (Point){x, table.y + down * foot}))
                continue;
            flow_line(flow, x - 2.5, table.y + down * foot, x + 2.5, table.y + down * foot, pen);
            flow_line(flow, x, table.y + down * foot - 2.5, x, table.y + down * foot + 2.5, pen);
        }
    }
    for (int down = 1; down * foot < table.height - 1; down++) {
        const double y = table.y + down * foot;
        flow_line(flow, table.x, y, table.x + 3, y, FRAME);
        flow_line(flow, table.x + table.width - 3, y, table.x + table.width, y, FRAME);
    }
    const double bar = table.y + table.height + 0.8 * drawing->style.size;
    const double length = fmin(foot, table.width / 5);
    if (length < foot)
        return;
    FLOW_PATH(flow, ((Pen){0.6, BLACK, false}), NO_SHADE, {table.x, bar - 2}, {table.x, bar},
              {table.x + length, bar}, {table.x + length, bar - 2});
    paragraph_tag(
        drawing->context, figure,
        paragraph_tag_area(drawing->context, figure, (Point){table.x + length / 2, bar}, "1 ft"),
        "1 ft");
}

double part_plan(const Drawing *drawing)
{
    const json_t *plan = scope_find(drawing->scope, "plan");
    if (!json_is_object(plan))
        return 0;
    const Area at = drawing->area;
    const double room = EDGE_ROOM * drawing->style.size;
    const double width = tree_int(plan, "width");
    const double depth = tree_int(plan, "depth");
    const double scale = fmin(at.width / width, fmax(at.height - 2 * room, 1) / depth);
    const Projection onto = {
        {at.x + (at.width - width * scale) / 2, at.y + room, width * scale, depth * scale}, scale};
    const double inch = CLAMP(scale, SMALLEST_INCH, LARGEST_INCH);

    drawing_add_handle(drawing, HANDLE_GROUND, "",
                       (Area){onto.table.x, onto.table.y, scale, scale});
    g_autoptr(GPtrArray) features = read_features(plan, onto);
    const json_t *commands = json_object_get(plan, "commands");
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(Area));
    counters_place(drawing, commands, onto, names);
    unit_counters_place(plan, onto, names);
    const guint first_name = names->len;
    place_names(drawing, features, onto.table, names);
    FOR_EACH (TableFeature, feature, features)
        if (terrain_is_line(feature->terrain) && terrain_is_smooth(feature->terrain))
            run_off_the_table(feature->shape, onto.table, 0.7 * inch);
    terrain_draw(drawing->context->flow, features, names, inch);
    draw_frame(drawing->context->flow, onto.table, 1.4 * inch);
    draw_foot_grid(drawing, onto, features, names);
    counters_draw_arrows(drawing, commands, onto);
    counters_draw_arrows(drawing, json_object_get(plan, "arrows"), onto);
    draw_names(drawing, features, names, first_name);
    counters_draw(drawing, commands, onto);
    unit_counters_draw(drawing, plan, onto, names);

    const Style edge = drawing_style(drawing, FACE_ITALIC, ALIGN_CENTER, 1);
    const double middle = at.x + at.width / 2;
    const double widest = fmax(0.55 * onto.table.width, at.width / 3);
    paragraph_label(drawing->context, edge, middle - widest / 2, onto.table.y - 0.5 * edge.size,
                    widest, "%s", tree_text(plan, "far_edge"));
    paragraph_label(drawing->context, edge, middle - widest / 2,
                    onto.table.y + onto.table.height + 1.15 * edge.size, widest, "%s",
                    tree_text(plan, "near_edge"));
    return onto.table.height + 2 * room;
}

static void add_sample(GPtrArray *features, Terrain terrain, Area swatch)
{
    const double right = swatch.x + swatch.width;
    const double bottom = swatch.y + swatch.height;
    const double middle = swatch.y + swatch.height / 2;
    const Point line[] = {{swatch.x, middle}, {right, middle}};
    const Point area[] = {
        {swatch.x, swatch.y}, {right, swatch.y}, {right, bottom}, {swatch.x, bottom}};
    const Point spot = {swatch.x + swatch.width / 2, middle};
    GArray *points = shape_new();
    if (terrain_is_area(terrain))
        g_array_append_vals(points, area, G_N_ELEMENTS(area));
    else if (terrain_is_line(terrain))
        g_array_append_vals(points, line, G_N_ELEMENTS(line));
    else
        shape_add(points, spot);
    g_ptr_array_add(features, feature_new(terrain, points, swatch));
}

static void draw_swatch(const Drawing *drawing, Terrain terrain, Area swatch)
{
    g_autoptr(GPtrArray) features = g_ptr_array_new_with_free_func(table_feature_free);
    if (terrain == TERRAIN_BRIDGE || terrain == TERRAIN_FORD)
        add_sample(features, TERRAIN_RIVER, swatch);
    add_sample(features, terrain, swatch);
    terrain_draw(drawing->context->flow, features, NULL, swatch.height / 3);
}

/* Whether the plan has this terrain. With no plan, the legend shows every kind. */
static bool is_in_legend(const json_t *plan, Terrain terrain)
{
    FOR_EACH_JSON (feature, json_object_get(plan, "features"))
        if (terrain_of(feature) == terrain)
            return true;
    return !json_is_object(plan);
}

double part_legend(const Drawing *drawing)
{
    const Area at = drawing->area;
    const double size = drawing->style.size;
    const double pitch = (SWATCH_HEIGHT + 0.5) * size;
    const Style style = drawing_style(drawing, FACE_REGULAR, ALIGN_LEFT, 1);
    Area swatch = {at.x, at.y, SWATCH_WIDTH * size, SWATCH_HEIGHT * size};
    for (Terrain terrain = 0; terrain <= TERRAIN_ATTACKER; terrain++) {
        if (!is_in_legend(scope_find(drawing->scope, "plan"), terrain))
            continue;
        const char *name = terrain_is_zone(terrain) ? "deployment" : TERRAIN_NAMES[terrain];
        const double width = paragraph_tag_area(drawing->context, style, (Point){0}, name).width;
        if (swatch.x > at.x && swatch.x + swatch.width + size / 3 + width > at.x + at.width) {
            swatch.x = at.x;
            swatch.y += pitch;
        }
        draw_swatch(drawing, terrain, swatch);
        paragraph_label(drawing->context, style, swatch.x + swatch.width + size / 3,
                        swatch.y + swatch.height / 2 + 0.3 * size, width, "%s", name);
        swatch.x += swatch.width + width + size;
    }
    flow_hold(drawing->context->flow, (Span){at.y, swatch.y + swatch.height, true});
    return swatch.y + swatch.height - at.y;
}
