#include "model/hexmap.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "base/value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HAS_RIVER = 1 << HEX_SIDES };

/* Lines are traced in steps this short, so a step between two hexes begins in one of them. */
#define STRETCH 0.2

const char *const FEATURE_NAMES[] = {"sea",    "lake",   "mountains", "marsh",   "forest",
                                     "hills",  "border", "road",      "railway", "river",
                                     "region", "zone",   "country",   NULL};

GArray *hexes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Hex));
}

Hex hexes_at(const GArray *hexes, guint index)
{
    g_assert(index < hexes->len);
    return g_array_index(hexes, Hex, index);
}

bool hexes_has(const GArray *hexes, Hex hex)
{
    for (guint i = 0; i < hexes->len; i++)
        if (hexes_at(hexes, i) == hex)
            return true;
    return false;
}

/* How many digits the column, and likewise the row, takes in a hex's number. */
static int digits_for(const HexMap *map)
{
    return MAX(map->columns, map->rows) > 99 ? 3 : 2;
}

/* Without printf, which would take a good part of a short command's time. */
static void number_hexes(const HexMap *map)
{
    const int digits = digits_for(map);
    for (Hex hex = 0; hex < map->columns * map->rows; hex++) {
        const int column = hex / map->rows;
        const int row = hex % map->rows;
        int number = (column + 1) * (digits == 2 ? 100 : 1000) + row + 1;
        for (int place = 2 * digits; place-- > 0; number /= 10)
            map->hexes[hex].number[place] = (char)('0' + number % 10);
        map->hexes[hex].point = (HexPoint){column, row - column / 2};
    }
}

HexMap *hexmap_new(int columns, int rows, Arena *arena, Pool *pool)
{
    HexMap *map = g_new(HexMap, 1);
    *map = (HexMap){columns,
                    rows,
                    .features = g_ptr_array_new(),
                    g_ptr_array_new(),
                    arena,
                    pool,
                    pool_keep(pool, g_new0(HexFacts, (gsize)columns * (gsize)rows), g_free),
                    pool_keep(pool, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                              (GDestroyNotify)g_hash_table_unref)};
    number_hexes(map);
    return map;
}

void hexmap_free(HexMap *map)
{
    g_ptr_array_unref(map->features);
    g_ptr_array_unref(map->places);
    g_free(map);
}

Hex hexmap_hex(const HexMap *map, int column, int row)
{
    return column >= 0 && column < map->columns && row >= 0 && row < map->rows
               ? column * map->rows + row
               : NO_HEX;
}

Point hexmap_middle_of(int column, int row)
{
    return (Point){column * COLUMN_PITCH, row + (column & 1) / 2.0};
}

Point hexmap_middle(const HexMap *map, Hex hex)
{
    return hexmap_middle_of(hex / map->rows, hex % map->rows);
}

Hex hexmap_hex_at(const HexMap *map, Point point)
{
    const int west = (int)floor(point.x / COLUMN_PITCH);
    int rows[2];
    double distances[2];
    for (int i = 0; i < 2; i++) {
        rows[i] = (int)round(point.y - ((west + i) & 1) / 2.0);
        distances[i] = point_distance(point, hexmap_middle_of(west + i, rows[i]));
    }
    const int nearer = distances[1] < distances[0];
    return hexmap_hex(map, west + nearer, rows[nearer]);
}

/* Clockwise from the north. */
Hex hexmap_neighbour(const HexMap *map, Hex hex, int side)
{
    static const int east[HEX_SIDES] = {0, 1, 1, 0, -1, -1};
    static const int south[2][HEX_SIDES] = {{-1, -1, 0, 1, 0, -1}, {-1, 0, 1, 1, 1, 0}};
    const int column = hexmap_point(map, hex).across;
    return hexmap_hex(map, column + east[side], hex - column * map->rows + south[column & 1][side]);
}

int hexmap_straight_line(const HexMap *map, Hex a, Hex b)
{
    enum { HALF_HEX = 1024 };
    const HexPoint from = hexmap_point(map, a);
    const HexPoint to = hexmap_point(map, b);
    const gint64 columns = from.across - to.across;
    const gint64 half_rows = 2 * (gint64)(from.aslant - to.aslant) + columns;
    /* The square is exact in a double, and IEEE 754 fixes every bit of its root. */
    return (int)sqrt(
        (double)((3 * columns * columns + half_rows * half_rows) * HALF_HEX * HALF_HEX));
}

static bool is_left_of(Point from, Point to, Point point)
{
    return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
}

static void mark_stretch(HexMap *map, Point from, Point to)
{
    const Hex hex = hexmap_hex_at(map, from);
    if (hex == NO_HEX)
        return;
    map->hexes[hex].rivers |= HAS_RIVER;
    for (int side = 0; side < HEX_SIDES; side++) {
        const Hex next = hexmap_neighbour(map, hex, side);
        if (next == NO_HEX)
            continue;
        const Point a = hexmap_middle(map, hex);
        const Point b = hexmap_middle(map, next);
        if (is_left_of(from, to, a) != is_left_of(from, to, b) &&
            is_left_of(a, b, from) != is_left_of(a, b, to)) {
            map->hexes[hex].rivers |= (guint8)(1 << side);
            map->hexes[next].rivers |= (guint8)(1 << (side + HEX_SIDES / 2) % HEX_SIDES);
        }
    }
}

int hexmap_side_toward(const HexMap *map, Hex from, Hex to)
{
    static const int sides[3][3] = {{HEX_SIDES, 5, 4}, {0, HEX_SIDES, 3}, {1, 2, HEX_SIDES}};
    const int across = hexmap_point(map, to).across - hexmap_point(map, from).across;
    const int aslant = hexmap_point(map, to).aslant - hexmap_point(map, from).aslant;
    return ABS(across) > 1 || ABS(aslant) > 1 ? HEX_SIDES : sides[across + 1][aslant + 1];
}

/* Points close together along the line. It is shifted slightly, so that a hex whose exact middle or
 * edge it follows is on one side of it. */
static GArray *trace(const GArray *line)
{
    const Point nudge = {0.013, 0.007};
    GArray *points = shape_new();
    Point from = {shape_point(line, 0).x + nudge.x, shape_point(line, 0).y + nudge.y};
    shape_add(points, from);
    for (guint i = 1; i < line->len; i++) {
        const Point end = {shape_point(line, i).x + nudge.x, shape_point(line, i).y + nudge.y};
        for (int left = (int)ceil(point_distance(from, end) / STRETCH); left > 0; left--) {
            from = (Point){from.x + (end.x - from.x) / left, from.y + (end.y - from.y) / left};
            shape_add(points, from);
        }
    }
    return points;
}

static void mark_river(HexMap *map, const GArray *course)
{
    g_autoptr(GArray) points = trace(course);
    for (guint i = 1; i < points->len; i++)
        mark_stretch(map, shape_point(points, i - 1), shape_point(points, i));
}

static void join_by_road(HexMap *map, Hex from, Hex to)
{
    const int side = from == NO_HEX || to == NO_HEX ? HEX_SIDES : hexmap_side_toward(map, from, to);
    if (side == HEX_SIDES)
        return;
    map->hexes[from].roads |= (guint8)(1 << side);
    map->hexes[to].roads |= (guint8)(1 << (side + HEX_SIDES / 2) % HEX_SIDES);
    map->has_roads = true;
}

/* A march need not follow it into a hex whose corner it only clips. */
static void mark_road(HexMap *map, const GArray *course)
{
    g_autoptr(GArray) points = trace(course);
    Hex before = NO_HEX;
    Hex last = NO_HEX;
    for (guint i = 0; i < points->len; i++) {
        const Hex hex = hexmap_hex_at(map, shape_point(points, i));
        if (hex == last)
            continue;
        join_by_road(map, last, hex);
        join_by_road(map, before, hex);
        before = last;
        last = hex;
    }
}

void hexmap_add_feature(HexMap *map, MapFeature feature)
{
    g_ptr_array_add(map->features, arena_add(map->arena, &feature, sizeof feature));
    pool_keep(map->pool, feature.shape, (GDestroyNotify)g_array_unref);
    if (feature.label)
        pool_keep(map->pool, feature.label, (GDestroyNotify)g_array_unref);
    for (Hex hex = 0; feature.kind == FEATURE_ZONE && hex < map->columns * map->rows; hex++)
        map->hexes[hex].zone = 0;
    if (feature.kind == FEATURE_RIVER)
        mark_river(map, feature.shape);
    else if (feature.kind == FEATURE_ROAD)
        mark_road(map, feature.shape);
}

Place *hexmap_add_place(HexMap *map, Place place)
{
    map->has_fortresses |= place.fortress;
    map->points += place.points;
    Place *kept = arena_add(map->arena, &place, sizeof place);
    kept->number = map->places->len;
    g_ptr_array_add(map->places, kept);
    map->hexes[place.hex].place = (int)map->places->len;
    g_hash_table_insert(map->by_name, text_fold(place.name), GUINT_TO_POINTER(map->places->len));
    return kept;
}

Place *hexmap_place(const HexMap *map, Hex hex)
{
    return hex < 0 || map->hexes[hex].place == 0 ? NULL
                                                 : map->places->pdata[map->hexes[hex].place - 1];
}

Place *hexmap_nearest_place(const HexMap *map, Hex hex)
{
    Place *nearest = NULL;
    FOR_EACH (Place, place, map->places)
        if (!nearest ||
            hexmap_distance(map, hex, place->hex) < hexmap_distance(map, hex, nearest->hex))
            nearest = place;
    return nearest;
}

Place *hexmap_town(const HexMap *map, Hex hex)
{
    Place *place = hexmap_place(map, hex);
    return place && place->town ? place : NULL;
}

/* A name also matches without its accents, since few keyboards have them all. */
Place *hexmap_named(const HexMap *map, const char *name)
{
    g_autofree char *folded = text_fold(name);
    const guint found = GPOINTER_TO_UINT(g_hash_table_lookup(map->by_name, folded));
    if (found || g_ascii_isdigit(*name))
        return found ? map->places->pdata[found - 1] : NULL;
    FOR_EACH (Place, place, map->places) {
        g_autofree char *bare =
            g_str_is_ascii(place->name) ? NULL : g_str_to_ascii(place->name, "C");
        if (bare && text_same(bare, name))
            return place;
    }
    return NULL;
}

static const MapFeature *zone_over(const HexMap *map, Hex hex)
{
    FOR_EACH (const MapFeature, feature, map->features)
        if (feature->kind == FEATURE_ZONE &&
            shape_contains(feature->shape, hexmap_middle(map, hex)))
            return feature;
    return NULL;
}

/* A feature, or NULL, as HexFacts holds it; and back. */
static int code_of(const HexMap *map, const MapFeature *feature)
{
    guint index = 0;
    return g_ptr_array_find(map->features, feature, &index) ? (int)index + 2 : 1;
}

static const MapFeature *feature_of(const HexMap *map, int code)
{
    return code == 1 ? NULL : map->features->pdata[code - 2];
}

const MapFeature *hexmap_zone(const HexMap *map, Hex hex)
{
    const Place *place = hexmap_place(map, hex);
    if (hex == NO_HEX || (place && place->zone))
        return place ? place->zone : NULL;
    if (map->hexes[hex].zone == 0)
        map->hexes[hex].zone = code_of(map, zone_over(map, hex));
    return feature_of(map, map->hexes[hex].zone);
}

static const MapFeature *country_over(const HexMap *map, Hex hex)
{
    const Place *place = hexmap_place(map, hex);
    FOR_EACH (const MapFeature, feature, map->features)
        if ((feature->kind == FEATURE_COUNTRY || (feature->side && feature->side->neutral)) &&
            shape_contains(feature->shape, place ? place->at : hexmap_middle(map, hex)))
            return feature;
    return NULL;
}

const MapFeature *hexmap_country(const HexMap *map, Hex hex)
{
    if (map->hexes[hex].country == 0)
        map->hexes[hex].country = code_of(map, country_over(map, hex));
    return feature_of(map, map->hexes[hex].country);
}

MapFeatureKind hexmap_ground(const HexMap *map, Hex hex)
{
    g_assert(hex >= 0 && hex < map->columns * map->rows);
    HexFacts *facts = &map->hexes[hex];
    if (facts->ground > 0)
        return (MapFeatureKind)(facts->ground - 1);
    MapFeatureKind ground = FEATURE_COUNT;
    FOR_EACH (const MapFeature, feature, map->features)
        if (feature_is_ground(feature->kind) && feature->kind < ground &&
            shape_contains(feature->shape, hexmap_middle(map, hex)))
            ground = feature->kind;
    facts->ground = (int)ground + 1;
    return ground;
}

bool hexmap_is_passable(const HexMap *map, Hex hex)
{
    const MapFeatureKind ground = hexmap_ground(map, hex);
    return ground > FEATURE_MOUNTAINS || map->hexes[hex].place > 0 ||
           (ground == FEATURE_MOUNTAINS && map->hexes[hex].roads);
}

int hexmap_land(const HexMap *map, Hex hex)
{
    if (map->hexes[hex].land)
        return map->hexes[hex].land;
    g_autoptr(GArray) reached = g_array_append_val(hexes_new(), hex);
    map->hexes[hex].land = hex + 1;
    for (guint i = 0; i < reached->len && hexmap_is_passable(map, hex); i++)
        for (int side = 0; side < HEX_SIDES; side++) {
            const Hex next = hexmap_neighbour(map, hexes_at(reached, i), side);
            if (next == NO_HEX || map->hexes[next].land || !hexmap_is_passable(map, next))
                continue;
            map->hexes[next].land = hex + 1;
            g_array_append_val(reached, next);
        }
    return hex + 1;
}

void hexmap_fill_caches(const HexMap *map)
{
    for (Hex hex = 0; hex < map->columns * map->rows; hex++) {
        hexmap_land(map, hex);
        hexmap_zone(map, hex);
        hexmap_country(map, hex);
        hexmap_is_passable(map, hex);
    }
}

bool hexmap_has_river(const HexMap *map, Hex hex)
{
    return map->hexes[hex].rivers & HAS_RIVER;
}

bool hexmap_crosses_river(const HexMap *map, Hex from, Hex to)
{
    const int rivers = map->hexes[from].rivers & ~HAS_RIVER;
    return rivers && rivers >> hexmap_side_toward(map, from, to) & 1;
}

bool hexmap_has_road_between(const HexMap *map, Hex from, Hex to)
{
    return map->hexes[from].roads &&
           map->hexes[from].roads >> hexmap_side_toward(map, from, to) & 1;
}

const char *hexmap_number(const HexMap *map, Hex hex)
{
    g_assert(hex != NO_HEX);
    return map->hexes[hex].number;
}

const char *hexmap_name(const HexMap *map, Hex hex)
{
    if (hex == NO_HEX)
        return NULL;
    return hexmap_place(map, hex) ? hexmap_place(map, hex)->name : hexmap_number(map, hex);
}

Hex hexmap_find(const HexMap *map, Value value, Severity severity, Faults *faults)
{
    const int base = digits_for(map) == 2 ? 100 : 1000;
    int number = 0;
    const bool numbered = g_ascii_isdigit(*value.text) && text_to_number(value.text, &number);
    const Place *place = numbered ? NULL : hexmap_named(map, value.text);
    const Hex hex = place ? place->hex : hexmap_hex(map, number / base - 1, number % base - 1);
    if (hex != NO_HEX)
        return hex;
    g_autoptr(GPtrArray) names = strings_new();
    FOR_EACH (const Place, known, map->places)
        g_ptr_array_add(names, g_strdup(known->name));
    g_autofree char *help =
        g_strdup_printf("give a place, in double quotes if it has spaces, or a hex from %s to %s; "
                        "print map shows them",
                        hexmap_number(map, 0), hexmap_number(map, map->columns * map->rows - 1));
    faults_add(faults, severity, value.at, "the map has no %s %s",
               numbered ? "hex" : "place called", *value.text ? value.text : "\"\"");
    suggest_or_help(faults, value.text, strings_items(names), help);
    return NO_HEX;
}
