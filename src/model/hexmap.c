#include "model/hexmap.h"

#include "text/each.h"
#include "text/plain.h"
#include "text/suggest.h"

#include <math.h>
#include <stdlib.h>

/* The lowest bits are for a river on the way to each neighbour. */
enum { HAS_RIVER = 1 << HEX_SIDES, SURVEYED = HAS_RIVER << 1, IMPASSABLE = SURVEYED << 1 };

/* Short enough that a stretch which crosses between two hexes begins in one of them. */
#define RIVER_STRETCH 0.2

const char *const LAND_NAMES[] = {"sea",   "mountains", "border", "road",
                                  "river", "region",    "zone",   NULL};

GArray *hexes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Hex));
}

Hex hexes_at(const GArray *hexes, guint index)
{
    return g_array_index(hexes, Hex, index);
}

static void landmark_free(gpointer data)
{
    Landmark *landmark = data;
    g_array_unref(landmark->shape);
    g_clear_pointer(&landmark->label, g_array_unref);
    g_free(landmark);
}

HexMap *hexmap_new(int columns, int rows)
{
    HexMap *map = g_new0(HexMap, 1);
    *map = (HexMap){columns,
                    rows,
                    0,
                    g_ptr_array_new_with_free_func(landmark_free),
                    g_ptr_array_new_with_free_func(g_free),
                    g_hash_table_new(NULL, NULL),
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                    g_new0(guint16, (gsize)columns * (gsize)rows)};
    return map;
}

void hexmap_free(HexMap *map)
{
    g_ptr_array_unref(map->landmarks);
    g_ptr_array_unref(map->places);
    g_hash_table_unref(map->by_hex);
    g_hash_table_unref(map->by_name);
    g_free(map->flags);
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
    const int column = hex / map->rows;
    return hexmap_hex(map, column + east[side], hex % map->rows + south[column & 1][side]);
}

int hexmap_distance(const HexMap *map, Hex a, Hex b)
{
    const int across = a / map->rows - b / map->rows;
    const int aslant = (a % map->rows - a / map->rows / 2) - (b % map->rows - b / map->rows / 2);
    return (abs(across) + abs(aslant) + abs(across + aslant)) / 2;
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
    map->flags[hex] |= HAS_RIVER;
    for (int side = 0; side < HEX_SIDES; side++) {
        const Hex next = hexmap_neighbour(map, hex, side);
        if (next == NO_HEX)
            continue;
        const Point a = hexmap_middle(map, hex);
        const Point b = hexmap_middle(map, next);
        if (is_left_of(from, to, a) != is_left_of(from, to, b) &&
            is_left_of(a, b, from) != is_left_of(a, b, to)) {
            map->flags[hex] |= (guint16)(1 << side);
            map->flags[next] |= (guint16)(1 << (side + HEX_SIDES / 2) % HEX_SIDES);
        }
    }
}

/* Nudged, so that a river drawn through the very middles of hexes has each on one bank. */
static void mark_river(HexMap *map, const GArray *course)
{
    const Point nudge = {0.013, 0.007};
    Point from = {shape_point(course, 0).x + nudge.x, shape_point(course, 0).y + nudge.y};
    for (guint i = 1; i < course->len; i++) {
        const Point end = {shape_point(course, i).x + nudge.x, shape_point(course, i).y + nudge.y};
        for (int left = (int)ceil(point_distance(from, end) / RIVER_STRETCH); left > 0; left--) {
            const Point to = {from.x + (end.x - from.x) / left, from.y + (end.y - from.y) / left};
            mark_stretch(map, from, to);
            from = to;
        }
    }
}

void hexmap_add_landmark(HexMap *map, Landmark landmark)
{
    g_ptr_array_add(map->landmarks, g_memdup2(&landmark, sizeof landmark));
    if (landmark.land == LAND_RIVER)
        mark_river(map, landmark.shape);
}

Place *hexmap_add_place(HexMap *map, Place place)
{
    Place *kept = g_memdup2(&place, sizeof place);
    kept->number = map->places->len;
    g_ptr_array_add(map->places, kept);
    g_hash_table_insert(map->by_hex, GINT_TO_POINTER(place.hex), kept);
    g_hash_table_insert(map->by_name, plain_fold(place.name), kept);
    return kept;
}

Place *hexmap_place(const HexMap *map, Hex hex)
{
    return g_hash_table_lookup(map->by_hex, GINT_TO_POINTER(hex));
}

Place *hexmap_town(const HexMap *map, Hex hex)
{
    Place *place = hexmap_place(map, hex);
    return place && place->town ? place : NULL;
}

/* Few keyboards have every accent. */
Place *hexmap_named(const HexMap *map, const char *name)
{
    g_autofree char *folded = plain_fold(name);
    Place *found = g_hash_table_lookup(map->by_name, folded);
    if (found || g_ascii_isdigit(*name))
        return found;
    FOR_EACH (Place, place, map->places) {
        g_autofree char *bare =
            g_str_is_ascii(place->name) ? NULL : g_str_to_ascii(place->name, "C");
        if (bare && plain_same(bare, name))
            return place;
    }
    return NULL;
}

static const Landmark *landmark_over(const HexMap *map, Hex hex, Land first, Land last)
{
    FOR_EACH (const Landmark, landmark, map->landmarks)
        if (landmark->land >= first && landmark->land <= last &&
            shape_contains(landmark->shape, hexmap_middle(map, hex)))
            return landmark;
    return NULL;
}

const Landmark *hexmap_zone(const HexMap *map, Hex hex)
{
    const Place *place = hexmap_place(map, hex);
    if (place && place->zone)
        return place->zone;
    return hex == NO_HEX ? NULL : landmark_over(map, hex, LAND_ZONE, LAND_ZONE);
}

/* Each hex is surveyed when it is first asked about. A port may lie in a hex that is mostly sea. */
bool hexmap_is_passable(const HexMap *map, Hex hex)
{
    if (!(map->flags[hex] & SURVEYED))
        map->flags[hex] |=
            landmark_over(map, hex, LAND_SEA, LAND_MOUNTAINS) ? SURVEYED | IMPASSABLE : SURVEYED;
    return !(map->flags[hex] & IMPASSABLE) || hexmap_place(map, hex);
}

bool hexmap_has_river(const HexMap *map, Hex hex)
{
    return map->flags[hex] & HAS_RIVER;
}

bool hexmap_crosses_river(const HexMap *map, Hex from, Hex to)
{
    for (int side = 0; side < HEX_SIDES; side++)
        if (hexmap_neighbour(map, from, side) == to)
            return map->flags[from] >> side & 1;
    return false;
}

static int digits_for(const HexMap *map)
{
    return MAX(map->columns, map->rows) > 99 ? 3 : 2;
}

const char *hexmap_number(const HexMap *map, Hex hex)
{
    g_autofree char *number = g_strdup_printf("%0*d%0*d", digits_for(map), hex / map->rows + 1,
                                              digits_for(map), hex % map->rows + 1);
    return plain_intern(number);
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
    const bool numbered = g_ascii_isdigit(*value.text) && plain_number(value.text, &number);
    const Place *place = numbered ? NULL : hexmap_named(map, value.text);
    const Hex hex = place ? place->hex : hexmap_hex(map, number / base - 1, number % base - 1);
    if (hex != NO_HEX)
        return hex;
    g_autoptr(GPtrArray) names = plain_strings();
    FOR_EACH (const Place, known, map->places)
        g_ptr_array_add(names, g_strdup(known->name));
    g_autofree char *help =
        g_strdup_printf("give a place, in double quotes if it has spaces, or a hex from %s to %s; "
                        "print map shows them",
                        hexmap_number(map, 0), hexmap_number(map, map->columns * map->rows - 1));
    faults_add(faults, severity, value.at, "the map has no %s %s",
               numbered ? "hex" : "place called", *value.text ? value.text : "\"\"");
    suggest_or_help(faults, value.text, plain_items(names), help);
    return NO_HEX;
}
