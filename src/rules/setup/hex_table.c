#include "rules/setup/hex_table.h"

#include "base/each.h"
#include "base/splitmix.h"
#include "rules/setup/layout.h"

#include <math.h>

typedef enum { NW, N, NE, W, C, E, SW, S, SE } TableArea;

/* In hexes: a line belongs to the hex if it comes so near its middle, and has left it at the
 * second. */
#define WITHIN 0.55
#define BEYOND 0.7

enum { MOST_ROADS = 3 };

typedef struct {
    const HexMap *map;
    Hex hex;
    Point middle;
    Point ahead; /* the way that the attacker marches, of length 1 */
    const char *place;
    bool river_between; /* the armies */
    int river_side;     /* otherwise: -1 for the left, 1 for the right, and 0 if there is none */
    guint taken;        /* a bit for each area that has its feature */
    GArray *features;
} Table;

/* Where the attacker's last comer came from, or else his home; or NO_HEX. */
static Hex attacked_from(const State *state)
{
    const Battle *battle = state_open_battle(state);
    const Force *last = NULL;
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->at == battle->hex && battle_camp(battle, force->side) == !battle->defender &&
            (!last || force->arrival > last->arrival))
            last = force;
    const int camp = last ? campaign_camp(state->campaign, last->side) : NO_CAMP;
    if (last && last->came_from != NO_HEX)
        return last->came_from;
    return camp == NO_CAMP ? NO_HEX : state->campaign->camps[camp].home;
}

static Point way_of_attack(const State *state)
{
    const Battle *battle = state_open_battle(state);
    const HexMap *map = state->campaign->map;
    const Hex from = attacked_from(state);
    if (from == NO_HEX || from == battle->hex)
        return (Point){0, -1};
    const Point start = hexmap_middle(map, from);
    const Point end = hexmap_middle(map, battle->hex);
    const double length = point_distance(start, end);
    return (Point){(end.x - start.x) / length, (end.y - start.y) / length};
}

/* Which of eight ways the step points, clockwise from straight up. */
static int eighth_of(Point step)
{
    return (int)lround(atan2(step.x, -step.y) / (G_PI / 4) + 8) % 8;
}

char *hex_table_bearing(const State *state)
{
    static const char *const ways[] = {"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    const int eighth = eighth_of(way_of_attack(state));
    return g_strdup_printf("Drawn from hex %s. The attacker comes from the %s, so the top of this "
                           "plan is the map's %s.",
                           hexmap_number(state->campaign->map, state_open_battle(state)->hex),
                           ways[(eighth + 4) % 8], ways[eighth]);
}

/* A step on the map as one on the table. */
static Point turned(const Table *table, Point step)
{
    return (Point){step.y * table->ahead.x - step.x * table->ahead.y,
                   -(step.x * table->ahead.x + step.y * table->ahead.y)};
}

static Point from_middle(const Table *table, Point point)
{
    return turned(table, (Point){point.x - table->middle.x, point.y - table->middle.y});
}

static TableArea area_toward(const Table *table, Point point)
{
    static const TableArea round[] = {N, NE, E, SE, S, SW, W, NW};
    return round[eighth_of(from_middle(table, point))];
}

/* Takes the name. One that is on the table already is not given twice. */
static void add(Table *table, Terrain terrain, char *name, Areas areas, bool objective)
{
    for (guint i = 0; name && i < table->features->len; i++)
        if (g_strcmp0(g_array_index(table->features, HexFeature, i).name, name) == 0)
            g_clear_pointer(&name, g_free);
    g_array_append_vals(table->features, &(HexFeature){terrain, name, areas, objective && name}, 1);
    for (int i = 0; terrain_is_area(terrain) && i < areas.count; i++)
        table->taken |= 1U << areas.at[i];
}

static Areas one(TableArea area)
{
    return (Areas){{area}, 1};
}

static char *named_for_place(const Table *table, const char *what)
{
    return g_strjoin(" ", table->place, what, NULL);
}

static const MapFeature *nearest_river(const Table *table, double least, LinePoint *nearest)
{
    const MapFeature *river = NULL;
    FOR_EACH (const MapFeature, feature, table->map->features) {
        LinePoint point;
        const double distance = feature->kind == FEATURE_RIVER
                                    ? shape_distance(feature->shape, table->middle, &point)
                                    : INFINITY;
        if (distance >= least)
            continue;
        river = feature;
        least = distance;
        *nearest = point;
    }
    return river;
}

/* It lies between the armies, down a flank, or across a corner behind the defender. */
static void add_river(Table *table, Hex from)
{
    LinePoint nearest;
    const bool crossed = from != NO_HEX && hexmap_crosses_river(table->map, from, table->hex);
    const MapFeature *river = nearest_river(table, crossed ? 2 * WITHIN : WITHIN, &nearest);
    if (!river)
        return;
    const Point along = turned(table, nearest.along);
    const Point at = from_middle(table, nearest.at);
    const bool across = fabs(along.x) > fabs(along.y);
    const bool left = at.x < 0;
    table->river_between = crossed || (across && at.y >= 0);
    add(table, TERRAIN_RIVER, g_strdup(river->name),
        table->river_between ? (Areas){{W, C, E}, 3}
        : across             ? (Areas){{N, left ? NW : NE}, 2}
                             : one(left ? W : E),
        false);
    table->taken |= table->river_between ? 1U << W | 1U << E : 0;
    if (table->river_between)
        return;
    table->river_side = left ? -1 : 1;
    for (TableArea middle = N; middle <= (across ? N : S); middle += C - N)
        table->taken |= 1U << ((int)middle + table->river_side);
}

/* Where the road leaves the hex, going this way from its nearest point; C if it ends first. */
static TableArea way_out(const Table *table, const GArray *points, int nearest, int step)
{
    for (int i = nearest; i >= 0 && i < (int)points->len; i += step)
        if (point_distance(g_array_index(points, LinePoint, i).at, table->middle) > BEYOND)
            return area_toward(table, g_array_index(points, LinePoint, i).at);
    return C;
}

/* False if it does not pass this way. */
static bool add_road(Table *table, const MapFeature *road, TableArea centre)
{
    if (shape_distance(road->shape, table->middle, NULL) >= WITHIN)
        return false;
    g_autoptr(GArray) points = shape_even_points(road->shape, BEYOND / 4);
    int nearest = 0;
    for (int i = 1; i < (int)points->len; i++)
        if (point_distance(g_array_index(points, LinePoint, i).at, table->middle) <
            point_distance(g_array_index(points, LinePoint, nearest).at, table->middle))
            nearest = i;
    const TableArea stops[] = {way_out(table, points, nearest, -1), centre,
                               way_out(table, points, nearest, 1)};
    Areas areas = {0};
    for (int i = 0; i < 3; i++)
        if (i == 1 || (stops[i] != C && stops[i] != centre && (i == 0 || stops[i] != stops[0])))
            areas.at[areas.count++] = stops[i];
    if (areas.count > 1)
        add(table, TERRAIN_ROAD, g_strdup(road->name), areas, false);
    return areas.count > 1;
}

static void add_roads(Table *table, TableArea centre)
{
    int roads = 0;
    FOR_EACH (const MapFeature, road, table->map->features)
        roads += roads < MOST_ROADS && road->kind == FEATURE_ROAD && add_road(table, road, centre);
    if (roads == 0)
        add(table, TERRAIN_ROAD, NULL, (Areas){{S, C, N}, 3}, false);
}

/* What stands for the hex's ground on the table, and its name; TERRAIN_COUNT for open ground. */
static Terrain terrain_of(const HexMap *map, Hex hex, const char **name)
{
    static const Terrain terrains[] = {
        [FEATURE_SEA] = TERRAIN_LAKE,       [FEATURE_LAKE] = TERRAIN_LAKE,
        [FEATURE_MOUNTAINS] = TERRAIN_HILL, [FEATURE_MARSH] = TERRAIN_MARSH,
        [FEATURE_FOREST] = TERRAIN_WOOD,    [FEATURE_HILLS] = TERRAIN_HILL};
    const MapFeatureKind kind = hex == NO_HEX ? FEATURE_COUNT : hexmap_ground(map, hex);
    *name = NULL;
    FOR_EACH (const MapFeature, feature, map->features)
        if (!*name && feature->kind == kind &&
            shape_contains(feature->shape, hexmap_middle(map, hex)))
            *name = feature->name;
    return kind == FEATURE_COUNT ? TERRAIN_COUNT : terrains[kind];
}

/* The ground of its neighbours shows at the table's sides, and its own wherever there is room. */
static void add_ground(Table *table)
{
    const char *name;
    for (int side = 0; side < HEX_SIDES; side++) {
        const Hex next = hexmap_neighbour(table->map, table->hex, side);
        const Terrain terrain = terrain_of(table->map, next, &name);
        TableArea area = next == NO_HEX ? C : area_toward(table, hexmap_middle(table->map, next));
        while (area <= E && table->taken & 1U << area)
            area += C - N;
        if (terrain != TERRAIN_COUNT && area % 3 != N && !(table->taken & 1U << area))
            add(table, terrain, g_strdup(name), one(area), false);
    }
    const Terrain own = terrain_of(table->map, table->hex, &name);
    for (TableArea area = NW; own != TERRAIN_COUNT && own != TERRAIN_LAKE && area <= SE; area++)
        if (area % 3 != N && !(table->taken & 1U << area))
            add(table, own, g_strdup(name), one(area), false);
}

/* The map is too coarse to show what a battle is fought for. So there is a hill on one flank, a
 * wood or a redoubt on the other, and a farm if there is no town. */
static void add_objectives(Table *table, TableArea centre, bool count, bool fortified)
{
    const Place *town = hexmap_town(table->map, table->hex);
    const int by_chance = splitmix_next(&(guint64){(guint64)table->hex}) % 2 ? -1 : 1;
    const int to_hill = table->river_side ? -table->river_side : by_chance;
    const Areas hill = one((TableArea)((int)centre + to_hill));
    add(table, TERRAIN_TOWN, town ? g_strdup(town->name) : named_for_place(table, "Farm"),
        one(centre), count);
    if (fortified)
        add(table, TERRAIN_WORKS, NULL, hill, false);
    add(table, TERRAIN_HILL, named_for_place(table, "Heights"), hill, count);
    if (!table->river_side)
        add(table, fortified ? TERRAIN_WORKS : TERRAIN_WOOD,
            named_for_place(table, fortified ? "Redoubt" : "Wood"),
            one((TableArea)((int)centre - to_hill)), count && !table->river_between);
}

/* So that no table is bare on the attacker's side. */
static void add_copse(Table *table)
{
    if (!(table->taken & (1U << SW | 1U << SE)) || (table->river_side && table->features->len < 5))
        add(table, TERRAIN_WOOD, NULL, one(table->river_side > 0 ? SW : SE), false);
}

static void feature_clear(gpointer feature)
{
    g_free(((HexFeature *)feature)->name);
}

GArray *hex_table_features(const State *state)
{
    const Battle *battle = state_open_battle(state);
    const HexMap *map = state->campaign->map;
    const Place *here = hexmap_place(map, battle->hex);
    const Place *nearest = hexmap_nearest_place(map, battle->hex);
    Table table = {map,
                   battle->hex,
                   here ? here->at : hexmap_middle(map, battle->hex),
                   way_of_attack(state),
                   nearest ? nearest->name : "The",
                   .features = g_array_new(FALSE, FALSE, sizeof(HexFeature))};
    g_array_set_clear_func(table.features, feature_clear);
    add_river(&table, attacked_from(state));

    /* In an encounter the objectives are as near to one army as to the other. */
    const bool encounter = layout_type(battle) == BATTLE_ENCOUNTER;
    const bool for_crossings = encounter && table.river_between;
    const TableArea centre = encounter && !for_crossings ? C : N;
    add_objectives(&table, centre, !for_crossings, battle->type == BATTLE_FORTIFIED);
    add_ground(&table);
    add_copse(&table);
    add_roads(&table, centre);
    if (table.river_between) {
        add(&table, TERRAIN_BRIDGE, named_for_place(&table, "Bridge"), one(C), true);
        add(&table, TERRAIN_FORD, g_strdup("Upper Ford"), one(W), for_crossings);
        add(&table, TERRAIN_FORD, g_strdup("Lower Ford"), one(E), for_crossings);
    } else if (table.river_side) {
        add(&table, TERRAIN_FORD, NULL, one((TableArea)(N + table.river_side)), false);
    }
    return table.features;
}
