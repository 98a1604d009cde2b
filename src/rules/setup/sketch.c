#include "rules/setup/sketch.h"

#include "base/each.h"
#include "model/shape.h"

#include <math.h>

const char *const AREA_NAMES[] = {"nw", "n", "ne", "w", "c", "e", "sw", "s", "se", NULL};

enum { ACROSS = 3, MIDDLE = 1, OUTLINE_POINTS = 11 };

/* In inches. */
#define LONGEST_STRETCH 9.0 /* of a line or outline, without a bend */
#define SAME_CROSSING 4.0
#define ROOM_ENOUGH 7.0

/* Half the width and depth of a feature in one area, in inches. */
static const Point RADII[TERRAIN_COUNT] = {[TERRAIN_HILL] = {9, 5.2},
                                           [TERRAIN_MARSH] = {6.5, 3.8},
                                           [TERRAIN_LAKE] = {6, 3.8},
                                           [TERRAIN_WOOD] = {6.5, 4.6},
                                           [TERRAIN_TOWN] = {4.8, 3.4}};

typedef struct {
    TablePlan *plan;
    Terrain terrain;
    GRand *wobble; /* seeded by the words, and no die of the game's */
} Sketch;

static double wobble(const Sketch *sketch, double most)
{
    return g_rand_double_range(sketch->wobble, -most, most);
}

static Point middle_of(const TablePlan *plan, int area)
{
    const int row = area / ACROSS;
    return (Point){(area % ACROSS + 0.5) * plan->width / ACROSS,
                   (row + 0.5) * plan->depth / ACROSS};
}

static int area_of(const TablePlan *plan, Point point)
{
    return MIN((int)(point.y * ACROSS / plan->depth), ACROSS - 1) * ACROSS +
           MIN((int)(point.x * ACROSS / plan->width), ACROSS - 1);
}

static Point centre_of(const TableFeature *feature)
{
    Point least;
    Point most;
    shape_bounds(feature->shape, &least, &most);
    return point_between(least, most, 0.5);
}

static bool is_water(Terrain terrain)
{
    return terrain == TERRAIN_RIVER || terrain == TERRAIN_STREAM;
}

/* The distance to the nearest feature that this one should keep clear of; below 0 inside it. */
static double room_at(const Sketch *sketch, Point point)
{
    double room = ROOM_ENOUGH;
    FOR_EACH (const TableFeature, other, sketch->plan->features) {
        const bool area = terrain_is_area(other->terrain) && !terrain_is_zone(other->terrain);
        const double distance = shape_distance(other->shape, point, NULL);
        if (area || is_water(other->terrain))
            room = fmin(room, area && shape_contains(other->shape, point) ? -distance : distance);
    }
    return room;
}

/* Where in the area the feature goes: a road to the town, and anything else where there is room. */
static Point site_in(const Sketch *sketch, int area)
{
    const TablePlan *plan = sketch->plan;
    FOR_EACH (const TableFeature, town, plan->features)
        if (sketch->terrain == TERRAIN_ROAD && town->terrain == TERRAIN_TOWN &&
            area_of(plan, centre_of(town)) == area)
            return centre_of(town);
    const Point middle = middle_of(plan, area);
    Point best = middle;
    double most = -INFINITY;
    for (int i = 0; i < AREAS; i++) {
        const Point spot = middle_of(plan, i);
        const Point site = {middle.x + (spot.x - plan->width / 2.0) / 4,
                            middle.y + (spot.y - plan->depth / 2.0) / 3};
        const double worth = room_at(sketch, site) - point_distance(site, middle) / 3;
        best = worth > most ? site : best;
        most = fmax(worth, most);
    }
    return (Point){best.x + wobble(sketch, 1), best.y + wobble(sketch, 1)};
}

/* Adds the point, on the table and to a tenth of an inch, with bends on the way if it is far. */
static void draw_to(const Sketch *sketch, GArray *shape, Point to, double bend)
{
    const Point from = shape->len > 0 ? shape_point(shape, shape->len - 1) : to;
    const int steps = 1 + (int)(point_distance(from, to) / LONGEST_STRETCH);
    for (int i = 1; i <= steps; i++) {
        const Point point = point_between(from, to, (double)i / steps);
        const double x = point.x + (i < steps ? wobble(sketch, bend) : 0);
        const double y = point.y + (i < steps ? wobble(sketch, bend) : 0);
        shape_add(shape, (Point){round(10 * CLAMP(x, 0, sketch->plan->width)) / 10,
                                 round(10 * CLAMP(y, 0, sketch->plan->depth)) / 10});
    }
}

/* An uneven outline round all the sites. */
static GArray *outline_round(const Sketch *sketch, const GArray *sites)
{
    GArray *shape = shape_new();
    const Point radius = RADII[sketch->terrain];
    const bool town = sketch->terrain == TERRAIN_TOWN;
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        const Point way = {cos(2 * G_PI * i / OUTLINE_POINTS), sin(2 * G_PI * i / OUTLINE_POINTS)};
        Point site = shape_point(sites, 0);
        for (guint j = 1; j < sites->len; j++) {
            const Point other = shape_point(sites, j);
            site = (other.x - site.x) * way.x + (other.y - site.y) * way.y > 0 ? other : site;
        }
        /* A town is drawn with straight sides, and is nearer a square than a circle. */
        const double reach = town ? 1 / fmax(fabs(way.x), fabs(way.y)) + wobble(sketch, 0.07)
                                  : 1 + wobble(sketch, 0.17);
        draw_to(sketch, shape,
                (Point){site.x + way.x * radius.x * reach, site.y + way.y * radius.y * reach}, 1);
    }
    return shape;
}

/* Where a line leaves the table, having come from the area `before` to `site` in the area `last`.
 * From the centre it goes no further. */
static Point way_out(const Sketch *sketch, int before, int last, Point site)
{
    const int column = last % ACROSS;
    const int row = last / ACROSS;
    const bool sideways =
        row == MIDDLE || abs(column - before % ACROSS) > abs(row - before / ACROSS);
    if (column != MIDDLE && sideways)
        return (Point){column ? sketch->plan->width : 0, site.y + wobble(sketch, 2)};
    return row == MIDDLE ? site
                         : (Point){site.x + wobble(sketch, 2), row ? sketch->plan->depth : 0};
}

/* One area stands for its whole row or column. Water lies between the armies unless it is on a
 * flank, and a road joins them unless it is behind one. */
static Areas right_across(Terrain terrain, int area)
{
    const int column = area % ACROSS;
    const int row = area / ACROSS;
    const bool sideways =
        is_water(terrain) ? row != MIDDLE || column == MIDDLE : column == MIDDLE && row != MIDDLE;
    const int first = sideways ? row * ACROSS : column;
    const int step = sideways ? 1 : ACROSS;
    return (Areas){{first, first + step, first + 2 * step}, ACROSS};
}

static GArray *sites_in(const Sketch *sketch, Areas areas)
{
    GArray *sites = shape_new();
    for (int i = 0; i < areas.count; i++)
        shape_add(sites, site_in(sketch, areas.at[i]));
    return sites;
}

static GArray *line_through(const Sketch *sketch, Areas areas)
{
    const bool built = sketch->terrain == TERRAIN_WALL || sketch->terrain == TERRAIN_WORKS;
    areas = areas.count > 1 || built ? areas : right_across(sketch->terrain, areas.at[0]);
    g_autoptr(GArray) sites = sites_in(sketch, areas);
    const int last = areas.count - 1;
    Point ends[2] = {shape_point(sites, 0), shape_point(sites, (guint)last)};
    if (!built) {
        ends[0] = way_out(sketch, areas.at[1], areas.at[0], ends[0]);
        ends[1] = way_out(sketch, areas.at[last - 1], areas.at[last], ends[1]);
    } else if (last == 0) {
        ends[0] = (Point){ends[0].x - ROOM_ENOUGH, ends[0].y - 1};
        ends[1] = (Point){ends[1].x + ROOM_ENOUGH, ends[1].y - 1};
    }
    g_array_append_val(sites, ends[1]);
    GArray *shape = shape_new();
    draw_to(sketch, shape, ends[0], 0);
    for (guint i = 0; i < sites->len; i++)
        if (point_distance(shape_point(sites, i), shape_point(shape, shape->len - 1)) > 1)
            draw_to(sketch, shape, shape_point(sites, i), is_water(sketch->terrain) ? 1.8 : 0.7);
    return shape;
}

static TableFeature *add(TablePlan *plan, Terrain terrain, GArray *shape)
{
    TableFeature *feature = g_new0(TableFeature, 1);
    *feature = (TableFeature){.terrain = terrain, .shape = shape};
    g_ptr_array_add(plan->features, feature);
    return feature;
}

static TableFeature *add_spot(TablePlan *plan, Terrain terrain, Point point)
{
    GArray *shape = shape_new();
    shape_add(shape, point);
    return add(plan, terrain, shape);
}

/* How far the nearest water is, and where. */
static double nearest_water(const TablePlan *plan, Point point, Point *where)
{
    double least = INFINITY;
    *where = point;
    FOR_EACH (const TableFeature, water, plan->features) {
        g_autoptr(GArray) course =
            is_water(water->terrain) ? shape_smooth(water->shape, false) : NULL;
        LinePoint nearest = {0};
        const double distance = course ? shape_distance(course, point, &nearest) : INFINITY;
        if (distance < least) {
            least = distance;
            *where = nearest.at;
        }
    }
    return least;
}

static bool has_crossing_near(const TablePlan *plan, Point point)
{
    FOR_EACH (const TableFeature, feature, plan->features)
        if ((feature->terrain == TERRAIN_BRIDGE || feature->terrain == TERRAIN_FORD) &&
            point_distance(centre_of(feature), point) < SAME_CROSSING)
            return true;
    return false;
}

static void bridge_the_roads(TablePlan *plan)
{
    const double pitch = 0.6;
    for (guint i = 0, drawn = plan->features->len; i < drawn; i++) {
        const TableFeature *road = plan->features->pdata[i];
        g_autoptr(GArray) course =
            road->terrain == TERRAIN_ROAD ? shape_smooth(road->shape, false) : NULL;
        g_autoptr(GArray) steps = course ? shape_even_points(course, pitch) : NULL;
        Point crossing = {0};
        for (guint j = 0; steps && j < steps->len; j++)
            if (nearest_water(plan, g_array_index(steps, LinePoint, j).at, &crossing) <
                    pitch * 0.6 &&
                !has_crossing_near(plan, crossing))
                add_spot(plan, TERRAIN_BRIDGE, crossing);
    }
}

/* It takes the place of any nameless bridge in the area, so that it is where the road is. */
static TableFeature *add_crossing(TablePlan *plan, Terrain terrain, int area)
{
    FOR_EACH (TableFeature, bridge, plan->features)
        if (bridge->terrain == TERRAIN_BRIDGE && !bridge->name &&
            area_of(plan, centre_of(bridge)) == area) {
            bridge->terrain = terrain;
            return bridge;
        }
    Point site = {0};
    const Point middle = middle_of(plan, area);
    if (nearest_water(plan, middle, &site) > plan->width / (2.0 * ACROSS))
        return NULL;
    if (has_crossing_near(plan, site))
        nearest_water(plan, (Point){middle.x + ROOM_ENOUGH, middle.y + SAME_CROSSING}, &site);
    return add_spot(plan, terrain, site);
}

static bool are_neighbours(int a, int b)
{
    return abs(a % ACROSS - b % ACROSS) <= 1 && abs(a / ACROSS - b / ACROSS) <= 1;
}

/* Areas that do not touch get a patch each. Returns the first. */
static TableFeature *add_patches(const Sketch *sketch, Areas areas)
{
    TableFeature *first = NULL;
    Areas run = {0};
    for (int i = 0; i < areas.count; i++) {
        run.at[run.count++] = areas.at[i];
        if (i + 1 < areas.count && are_neighbours(areas.at[i], areas.at[i + 1]))
            continue;
        g_autoptr(GArray) sites = sites_in(sketch, run);
        TableFeature *patch = add(sketch->plan, sketch->terrain, outline_round(sketch, sites));
        first = first ? first : patch;
        run.count = 0;
    }
    return first;
}

TableFeature *sketch_feature(TablePlan *plan, Terrain terrain, Areas areas)
{
    g_assert(areas.count > 0 && !terrain_is_zone(terrain));
    g_autoptr(GRand) numbers = g_rand_new_with_seed(
        (plan->features->len * TERRAIN_COUNT + terrain) * AREAS + (guint)areas.at[0]);
    const Sketch sketch = {plan, terrain, numbers};
    if (terrain_is_area(terrain))
        return add_patches(&sketch, areas);
    if (!terrain_is_line(terrain))
        return add_crossing(plan, terrain, areas.at[0]);
    TableFeature *line = add(plan, terrain, line_through(&sketch, areas));
    bridge_the_roads(plan);
    return line;
}
