#include "print/parts/terrain.h"

#include "base/each.h"

#include <math.h>

enum {
    HILL_FILL = 8,
    WATER_FILL = TINTED(28, 0xA5CBE8),
    TREE_FILL = TINTED(42, 0x6FA35F),
    LIGHT_TREE_FILL = TINTED(28, 0x9CC483),
    ROAD_FILL = TINTED(WHITE, 0xF3E3BC),
    MOST_SYMBOLS_A_SIDE = 80
};

/* In inches of the table. */
#define ROAD_WIDTH 0.8
#define STREAM_WIDTH 0.55
#define RIVER_WIDTH 1.9

static const Pen FINE = {0.35, BLACK, false};
static const Pen FAINT = {0.35, 55, false};
static const Pen FIRM = {0.9, BLACK, false};

typedef struct {
    Flow *flow;
    const GPtrArray *features;
    const GArray *names;
    double inch;
} Ground;

static double width_of(Terrain terrain)
{
    if (terrain == TERRAIN_RIVER)
        return RIVER_WIDTH;
    return terrain == TERRAIN_ROAD ? ROAD_WIDTH : STREAM_WIDTH;
}

/* How many inches a point is from the verge of the nearest line of these terrains. */
static double clearance(const Ground *ground, Point point, Terrain first, Terrain last,
                        LinePoint *nearest)
{
    double least = INFINITY;
    FOR_EACH (const TableFeature, line, ground->features) {
        if (line->terrain < first || line->terrain > last)
            continue;
        LinePoint on_line;
        const double gap = shape_distance(line->shape, point, &on_line) / ground->inch -
                           width_of(line->terrain) / 2;
        if (gap < least && nearest)
            *nearest = on_line;
        least = fmin(least, gap);
    }
    return least;
}

/* The point that is `ahead` inches along the line from `station`, and `right` inches across. */
static Point beside(const Ground *ground, LinePoint on_line, double ahead, double right)
{
    return line_point_offset(on_line, ahead * ground->inch, right * ground->inch);
}

static void draw_hill(const Ground *ground, const TableFeature *hill)
{
    int tiers = 0;
    FOR_EACH (const TableFeature, lower, ground->features)
        tiers += lower == hill || (lower->terrain == TERRAIN_HILL &&
                                   shape_contains(lower->shape, shape_point(hill->shape, 0)));
    flow_path(ground->flow, hill->shape, FAINT,
              TINTED(HILL_FILL * MIN(tiers, 4), 0xFDF3DA - 0x0A0E18 * MIN(tiers, 4)));
    const double inward = shape_is_clockwise(hill->shape) ? 1 : -1;
    g_autoptr(GArray) stations = shape_even_points(hill->shape, 0.5 * ground->inch);
    for (guint i = 0; i < stations->len; i++) {
        const LinePoint foot = g_array_index(stations, LinePoint, i);
        FLOW_PATH(ground->flow, FAINT, NO_SHADE, foot.at,
                  beside(ground, foot, 0, inward * (i % 2 ? 0.5 : 1)));
    }
}

/* A pseudo-random number from 0 to 1, the same on every printing. */
static double scatter(int column, int row, int which)
{
    const double noise = sin(column * 12.9898 + row * 78.233 + which * 37.719) * 43758.5453;
    return noise - floor(noise);
}

typedef void Symbol(const Ground *ground, Point at, double variety);

static void draw_tuft(const Ground *ground, Point at, G_GNUC_UNUSED double variety)
{
    const LinePoint root = {at, {1, 0}};
    FLOW_PATH(ground->flow, FINE, NO_SHADE, beside(ground, root, -0.75, 0),
              beside(ground, root, 0.75, 0));
    for (int blade = -1; blade <= 1; blade++)
        FLOW_PATH(ground->flow, FINE, NO_SHADE, beside(ground, root, 0.2 * blade, 0),
                  beside(ground, root, 0.42 * blade, blade ? -0.42 : -0.6));
}

static void draw_tree(const Ground *ground, Point at, double variety)
{
    flow_disc(ground->flow, at.x, at.y, (0.55 + 0.22 * variety) * ground->inch, FINE,
              variety < 0.3 ? LIGHT_TREE_FILL : TREE_FILL);
}

/* A house faces the nearest road. */
static void draw_house(const Ground *ground, Point at, double variety)
{
    LinePoint road = {at, {1, 0}};
    clearance(ground, at, TERRAIN_ROAD, TERRAIN_ROAD, &road);
    const LinePoint site = {at, road.along};
    const double length = 0.36 + 0.22 * variety;
    const double depth = 0.44 - 0.14 * variety;
    FLOW_PATH(ground->flow, NO_PEN, BLACK, beside(ground, site, -length, -depth),
              beside(ground, site, length, -depth), beside(ground, site, length, depth),
              beside(ground, site, -length, depth));
}

/* Fills an area with symbols in staggered rows `pitch` inches apart, clear of its outline and of
 * roads and water. */
static void fill_with(const Ground *ground, const TableFeature *area, double pitch, Symbol *symbol)
{
    Point least;
    Point most;
    shape_bounds(area->shape, &least, &most);
    const Point size = {most.x - least.x, most.y - least.y};
    const int columns = (int)CLAMP(round(size.x / pitch / ground->inch), 1, MOST_SYMBOLS_A_SIDE);
    const int rows =
        (int)CLAMP(round(size.y / pitch / ground->inch / 0.87), 1, MOST_SYMBOLS_A_SIDE);
    const int own = (int)(7 * size.x + 13 * size.y); /* a seed, so that areas differ */
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const Point at = {
                least.x +
                    size.x *
                        (column + 0.4 + 0.5 * (row % 2) + 0.2 * scatter(column + own, row, 0)) /
                        columns,
                least.y + size.y * (row + 0.4 + 0.2 * scatter(column + own, row, 1)) / rows};
            if (shape_contains(area->shape, at) &&
                shape_distance(area->shape, at, NULL) > 0.4 * ground->inch &&
                clearance(ground, at, TERRAIN_STREAM, TERRAIN_WORKS, NULL) > 0.55 &&
                flow_is_clear(ground->names,
                              (Area){at.x - ground->inch / 3, at.y - ground->inch / 3,
                                     ground->inch / 1.5, ground->inch / 1.5}))
                symbol(ground, at, scatter(column + own, row, 2));
        }
}

/* Draws all water or all roads: every outline first and then every fill, so that they join. */
static void draw_outlined(const Ground *ground, bool water)
{
    const int fill = water ? WATER_FILL : ROAD_FILL;
    for (int cased = 1; cased >= 0; cased--)
        FOR_EACH (const TableFeature, feature, ground->features) {
            const Terrain terrain = feature->terrain;
            if (water && terrain == TERRAIN_LAKE)
                flow_path(ground->flow, feature->shape, cased ? (Pen){1, BLACK, false} : NO_PEN,
                          fill);
            else if (water ? terrain == TERRAIN_STREAM || terrain == TERRAIN_RIVER
                           : terrain == TERRAIN_ROAD)
                flow_path(ground->flow, feature->shape,
                          (Pen){width_of(terrain) * ground->inch + cased - 0.5,
                                cased ? BLACK : fill, false},
                          NO_SHADE);
        }
}

static void draw_wall(const Ground *ground, const TableFeature *wall)
{
    flow_path(ground->flow, wall->shape, FIRM, NO_SHADE);
    g_autoptr(GArray) posts = shape_even_points(wall->shape, 1.1 * ground->inch);
    for (guint i = 0; i < posts->len; i++) {
        const Point at = g_array_index(posts, LinePoint, i).at;
        flow_disc(ground->flow, at.x, at.y, 0.2 * ground->inch, FINE, WHITE);
    }
}

/* The teeth face outward from a redoubt, and otherwise toward the attacker's edge. */
static void draw_works(const Ground *ground, const TableFeature *works)
{
    const Point first = shape_point(works->shape, 0);
    const Point last = shape_point(works->shape, works->shape->len - 1);
    const bool on_the_left =
        point_distance(first, last) == 0 ? shape_is_clockwise(works->shape) : last.x < first.x;
    flow_path(ground->flow, works->shape, (Pen){0.3 * ground->inch, BLACK, false}, NO_SHADE);
    g_autoptr(GArray) teeth = shape_even_points(works->shape, ground->inch);
    for (guint i = 0; i < teeth->len; i++) {
        const LinePoint root = g_array_index(teeth, LinePoint, i);
        FLOW_PATH(ground->flow, NO_PEN, BLACK, beside(ground, root, -0.32, 0),
                  beside(ground, root, 0, on_the_left ? -0.75 : 0.75),
                  beside(ground, root, 0.32, 0));
    }
}

/* A bridge or ford lies along the road that crosses there, or else straight across the water. */
static void draw_crossing(const Ground *ground, const TableFeature *crossing)
{
    const Point at = shape_point(crossing->shape, 0);
    LinePoint site = {at, {1, 0}};
    if (clearance(ground, at, TERRAIN_ROAD, TERRAIN_ROAD, &site) > 1) {
        const bool wet = clearance(ground, at, TERRAIN_STREAM, TERRAIN_RIVER, &site) < 1;
        site = (LinePoint){wet ? site.at : at, {-site.along.y, site.along.x}};
    }
    const double reach = clearance(ground, at, TERRAIN_RIVER, TERRAIN_RIVER, NULL) < 1 ? 1.35 : 0.7;
    const bool bridge = crossing->terrain == TERRAIN_BRIDGE;
    FLOW_PATH(ground->flow, ((Pen){1.2 * ground->inch, bridge ? WHITE : HILL_FILL, false}),
              NO_SHADE, beside(ground, site, -reach, 0), beside(ground, site, reach, 0));
    for (int side = -1; side <= 1; side += 2) {
        if (bridge)
            FLOW_PATH(ground->flow, FIRM, NO_SHADE, beside(ground, site, -reach - 0.4, side),
                      beside(ground, site, -reach, 0.6 * side),
                      beside(ground, site, reach, 0.6 * side),
                      beside(ground, site, reach + 0.4, side));
        for (int stone = -2; !bridge && stone <= 2; stone++) {
            const Point place = beside(ground, site, reach * stone / 2, 0.72 * side);
            flow_disc(ground->flow, place.x, place.y, 0.13 * ground->inch, NO_PEN, BLACK);
        }
    }
}

static void draw_feature(const Ground *ground, const TableFeature *feature)
{
    switch (feature->terrain) {
    case TERRAIN_HILL:
        draw_hill(ground, feature);
        break;
    case TERRAIN_MARSH:
        flow_path(ground->flow, feature->shape, (Pen){0.35, TINTED(40, 0x4F94A8), true}, NO_SHADE);
        fill_with(ground, feature, 1.9, draw_tuft);
        break;
    case TERRAIN_WOOD:
        flow_path(ground->flow, feature->shape, FAINT, NO_SHADE);
        fill_with(ground, feature, 1.45, draw_tree);
        break;
    case TERRAIN_TOWN:
        flow_path(ground->flow, feature->shape, FAINT, WHITE);
        fill_with(ground, feature, 1.5, draw_house);
        break;
    case TERRAIN_WALL:
        draw_wall(ground, feature);
        break;
    case TERRAIN_WORKS:
        draw_works(ground, feature);
        break;
    case TERRAIN_BRIDGE:
    case TERRAIN_FORD:
        draw_crossing(ground, feature);
        break;
    case TERRAIN_ATTACKER:
    case TERRAIN_DEFENDER:
        flow_path(ground->flow, feature->shape, (Pen){0.7, 75, true}, NO_SHADE);
        break;
    case TERRAIN_LAKE:
    case TERRAIN_STREAM:
    case TERRAIN_RIVER:
    case TERRAIN_ROAD: /* draw_outlined draws these together, so that they join */
    case TERRAIN_COUNT:
        break;
    }
}

void terrain_draw(Flow *flow, const GPtrArray *features, const GArray *names, double inch)
{
    const Ground ground = {flow, features, names, inch};
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (terrain == TERRAIN_RIVER || terrain == TERRAIN_ROAD)
            draw_outlined(&ground, terrain == TERRAIN_RIVER);
        FOR_EACH (const TableFeature, feature, features)
            if (feature->terrain == terrain)
                draw_feature(&ground, feature);
    }
}
