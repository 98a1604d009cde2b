#include "load/scenario_parts.h"

#include "base/each.h"
#include "base/text.h"

#include "load/map_scale.h"
#include <math.h>
#include <string.h>

enum { FARTHEST = 4000, MOST_POINTS = 999 };

#define TOWN_REACH 0.28 /* the farthest from its hex's middle that a place is drawn */

typedef struct {
    ScenarioReader reader;
    HexMap *map;
    bool located;
    Point centre;  /* degrees east and north */
    GArray *towns; /* Point: where each is given as being */
} MapReader;

/* As in 52.52N,13.40E. */
static bool read_degrees(const char *text, Point *degrees)
{
    char *north = NULL;
    char *east = NULL;
    degrees->y = g_ascii_strtod(text, &north);
    if (north == text || !*north || !strchr("NnSs", *north) || north[1] != ',')
        return false;
    degrees->x = g_ascii_strtod(north + 2, &east);
    if (east == north + 2 || !*east || !strchr("EeWw", *east) || east[1])
        return false;
    degrees->y *= g_ascii_toupper(*north) == 'S' ? -1 : 1;
    degrees->x *= g_ascii_toupper(*east) == 'W' ? -1 : 1;
    return fabs(degrees->y) <= 90 && fabs(degrees->x) <= 180;
}

static Point project(const MapReader *map_reader, Point degrees)
{
    const HexMap *map = map_reader->map;
    return map_scale_project(
        (MapScale){map->columns, map->rows, map->kilometres, map_reader->centre}, degrees);
}

/* A hex's number, a latitude and longitude, or a column and row that may have fractions. */
static bool read_point(const MapReader *map_reader, const char *text, Point *point)
{
    g_autoptr(Faults) ignored = faults_new();
    char *comma = NULL;
    char *end = NULL;
    const double column = g_ascii_strtod(text, &comma);
    const double row = *comma == ',' ? g_ascii_strtod(comma + 1, &end) : 0;
    const Hex hex =
        *comma ? NO_HEX
               : hexmap_find(map_reader->map, (Value){.text = text}, SEVERITY_ERROR, ignored);
    if (hex != NO_HEX)
        *point = hexmap_middle(map_reader->map, hex);
    else if (end && !*end && end > comma + 1)
        *point = (Point){(column - 1) * COLUMN_PITCH, row - 1};
    else if (map_reader->located && read_degrees(text, point))
        *point = project(map_reader, *point);
    else
        return false;
    return fabs(point->x) < FARTHEST && fabs(point->y) < FARTHEST;
}

/* A pair of numbers is a column and row, but one that is also a place on this map in degrees was
 * probably meant so. */
static bool warn_if_bare_degrees(const MapReader *map_reader, Value value, const char *word)
{
    char *comma = NULL;
    char *end = NULL;
    const double north = g_ascii_strtod(word, &comma);
    const double east = *comma == ',' ? g_ascii_strtod(comma + 1, &end) : 0;
    if (!map_reader->located || !end || *end ||
        hexmap_hex_at(map_reader->map, project(map_reader, (Point){east, north})) == NO_HEX)
        return false;
    faults_warn(map_reader->reader.faults, value.at,
                "%s is read as a column and row, but looks like a latitude and longitude", word);
    faults_help(map_reader->reader.faults, "if it is, write %g%c,%g%c", fabs(north),
                north < 0 ? 'S' : 'N', fabs(east), east < 0 ? 'W' : 'E');
    return true;
}

/* NULL if it is absent or at fault. */
static GArray *read_points(const MapReader *map_reader, Value value, guint least)
{
    Faults *faults = map_reader->reader.faults;
    if (!value.text)
        return NULL;
    g_autoptr(GArray) shape = shape_new();
    g_auto(GStrv) words = g_strsplit(value.text, " ", SHAPE_MOST_POINTS + 1);
    bool warned = false;
    for (int i = 0; words[i] && i < SHAPE_MOST_POINTS; i++) {
        Point point;
        if (!read_point(map_reader, words[i], &point)) {
            faults_error(faults, value.at, "%s cannot have %s in it", value.key, words[i]);
            faults_help(faults, "a point is a hex (0812), a column and row (8.5,12) or, if the map "
                                "has its centre and km, a latitude and longitude (52.52N,13.40E)");
            return NULL;
        }
        warned = warned || warn_if_bare_degrees(map_reader, value, words[i]);
        shape_add(shape, point);
    }
    if (shape->len >= least && g_strv_length(words) <= SHAPE_MOST_POINTS)
        return g_steal_pointer(&shape);
    faults_error(faults, value.at, "%s has too %s points", value.key,
                 shape->len < least ? "few" : "many");
    faults_help(faults, "give from %u to %d, with spaces between", least, SHAPE_MOST_POINTS);
    return NULL;
}

/* A place is drawn well inside its hex, which must be on the map. */
static Point drawn_at(const HexMap *map, Point site)
{
    const Point middle = hexmap_middle(map, hexmap_hex_at(map, site));
    return point_between(middle, site, TOWN_REACH / fmax(point_distance(middle, site), TOWN_REACH));
}

static void find_towns(const MapReader *map_reader, xmlNode *map)
{
    FOR_EACH_ELEMENT (town, map) {
        const char *at =
            xml_is(town, "town") ? xml_optional(map_reader->reader.xml, town, "at") : NULL;
        Point site;
        if (at && read_point(map_reader, at, &site) &&
            hexmap_hex_at(map_reader->map, site) != NO_HEX)
            shape_add(map_reader->towns, site);
    }
}

/* Moves each of a road's points that is a town's to where that town is drawn. */
static void lead_to_towns(const MapReader *map_reader, GArray *road)
{
    const double same = 0.02;
    Point least;
    Point most;
    shape_bounds(road, &least, &most);
    for (guint town = 0; town < map_reader->towns->len; town++) {
        const Point site = shape_point(map_reader->towns, town);
        if (site.x < least.x - same || site.x > most.x + same || site.y < least.y - same ||
            site.y > most.y + same)
            continue;
        for (guint i = 0; i < road->len; i++)
            if (point_distance(site, shape_point(road, i)) < same)
                g_array_index(road, Point, i) = drawn_at(map_reader->map, site);
    }
}

static void read_feature(const MapReader *map_reader, const xmlNode *element, MapFeatureKind land)
{
    const ScenarioReader reader = map_reader->reader;
    xml_check_attributes(reader.xml, element,
                         land == FEATURE_ZONE ? NAMES("at", "name", "label", "side")
                                              : NAMES("at", "name", "label"),
                         reader.faults);
    const bool is_area = feature_is_ground(land) || land == FEATURE_ZONE;
    g_autoptr(GArray) points =
        read_points(map_reader, xml_required(reader.xml, element, "at", reader.faults),
                    is_area ? 3 : 1U + (land != FEATURE_REGION));
    if (land >= FEATURE_REGION && !xml_required(reader.xml, element, "name", reader.faults).text)
        return;
    if (!points)
        return;
    const Value label = xml_attribute(reader.xml, element, "label");
    GArray *spot = read_points(map_reader, label, 1);
    if ((spot || land == FEATURE_REGION) &&
        hexmap_hex_at(map_reader->map, shape_point(spot ? spot : points, 0)) == NO_HEX) {
        faults_warn(reader.faults, spot ? label.at : xml_position(reader.xml, element),
                    "the name of this %s is off the map, and may not be printed",
                    FEATURE_NAMES[land]);
        faults_help(reader.faults, "move it to a hex of the map");
    }
    if (land == FEATURE_ROAD || land == FEATURE_RAILWAY)
        lead_to_towns(map_reader, points);
    const bool curved = feature_is_line(land) && land != FEATURE_BORDER;
    hexmap_add_feature(
        map_reader->map,
        (MapFeature){land, state_keep(reader.state, xml_optional(reader.xml, element, "name")),
                     curved ? shape_smooth(points, false) : g_array_ref(points), spot,
                     scenario_reader_side(reader, xml_attribute(reader.xml, element, "side"))});
}

static void read_country(const MapReader *map_reader, const xmlNode *element)
{
    const ScenarioReader reader = map_reader->reader;
    xml_check_attributes(reader.xml, element, NAMES("nation", "at"), reader.faults);
    const Value nation = xml_required(reader.xml, element, "nation", reader.faults);
    g_autoptr(GArray) points =
        read_points(map_reader, xml_required(reader.xml, element, "at", reader.faults), 3);
    if (points && nation.text)
        hexmap_add_feature(map_reader->map,
                           (MapFeature){FEATURE_COUNTRY, state_keep(reader.state, nation.text),
                                        g_array_ref(points), NULL, NULL});
}

static const MapFeature *find_zone(const MapReader *map_reader, Value name, Hex hex)
{
    if (!name.text)
        return hexmap_zone(map_reader->map, hex);
    FOR_EACH (const MapFeature, zone, map_reader->map->features)
        if (zone->kind == FEATURE_ZONE && text_same(name.text, zone->name))
            return zone;
    faults_error(map_reader->reader.faults, name.at, "the map has no zone called %s", name.text);
    faults_help(map_reader->reader.faults, "draw a zone of that name, or leave this out");
    return NULL;
}

static bool has_room(const MapReader *map_reader, Value name, Value at, Hex hex)
{
    Faults *faults = map_reader->reader.faults;
    const Place *neighbour = hexmap_place(map_reader->map, hex);
    if (hex == NO_HEX)
        faults_error(faults, at.at, "%s is off the map", name.text);
    else if (neighbour)
        faults_error(faults, at.at, "%s is in hex %s, which %s has already", name.text,
                     hexmap_number(map_reader->map, hex), neighbour->name);
    else if (hexmap_named(map_reader->map, name.text) ||
             !name.text[strspn(name.text, G_CSET_DIGITS)] || strchr(name.text, ','))
        faults_error(faults, name.at, "a place cannot be called %s", name.text);
    else
        return true;
    faults_help(faults, "each place has a hex of the map to itself, and a name of its own that is "
                        "no number and has no comma");
    return false;
}

static void read_place(const MapReader *map_reader, const xmlNode *element)
{
    const ScenarioReader reader = map_reader->reader;
    const bool town = xml_is(element, "town");
    xml_check_attributes(reader.xml, element,
                         town ? NAMES("name", "at", "zone", "holder", "food", "points", "fortress")
                              : NAMES("name", "at", "zone"),
                         reader.faults);
    const Value name = xml_required(reader.xml, element, "name", reader.faults);
    const Value at = xml_required(reader.xml, element, "at", reader.faults);
    g_autoptr(GArray) points = read_points(map_reader, at, 1);
    if (!points || !name.text)
        return;
    const Point site = shape_point(points, 0);
    const Hex hex = hexmap_hex_at(map_reader->map, site);
    if (!has_room(map_reader, name, at, hex))
        return;

    const Side *holder = scenario_reader_side(reader, xml_attribute(reader.xml, element, "holder"));
    hexmap_add_place(
        map_reader->map,
        (Place){
            state_keep(reader.state, name.text), hex, drawn_at(map_reader->map, site), town,
            xml_switch(reader.xml, element, "fortress", reader.faults),
            xml_number(reader.xml, element, "points", (Range){0, MOST_POINTS}, 0, reader.faults),
            find_zone(map_reader, xml_attribute(reader.xml, element, "zone"), hex), holder, holder,
            .food = xml_number(reader.xml, element, "food", (Range){0, FOOD_MOST},
                               town ? reader.state->rules.food.stock : 0, reader.faults)});
}

static void read_centre(MapReader *map_reader, const xmlNode *element)
{
    const ScenarioReader reader = map_reader->reader;
    const Value centre = xml_attribute(reader.xml, element, "centre");
    const Value kilometres = centre.text ? xml_required(reader.xml, element, "km", reader.faults)
                                         : xml_attribute(reader.xml, element, "km");
    if (kilometres.text)
        map_scale_read_kilometres(kilometres, &map_reader->map->kilometres, reader.faults);
    map_reader->located = centre.text && read_degrees(centre.text, &map_reader->centre) &&
                          map_reader->map->kilometres > 0;
    if (centre.text && !map_reader->located && map_reader->map->kilometres > 0) {
        faults_error(reader.faults, centre.at, "centre cannot be \"%s\"", centre.text);
        faults_help(reader.faults, "give its latitude and longitude, as in 51.5N,11.9E");
    }
}

HexMap *map_file_read(ScenarioReader reader, xmlNode *element)
{
    const Xml *xml = reader.xml;
    const char *content[FEATURE_COUNT + 3] = {[FEATURE_COUNT] = "town", "spot"};
    memcpy(content, FEATURE_NAMES, FEATURE_COUNT * sizeof *content);
    xml_check_attributes(xml, element, NAMES("columns", "rows", "km", "centre"), reader.faults);
    xml_check_content(xml, element, content, false, reader.faults);
    const int columns =
        xml_number(xml, element, "columns", (Range){1, G_MAXINT}, REQUIRED, reader.faults);
    const int rows =
        xml_number(xml, element, "rows", (Range){1, G_MAXINT}, REQUIRED, reader.faults);
    if (columns < 1 || rows < 1)
        return NULL;
    if ((gint64)columns * rows > MAP_MOST_HEXES || MAX(columns, rows) > MAP_LONGEST_SIDE) {
        faults_error(reader.faults, xml_position(xml, element),
                     "over the limit of 250,000 hexes, or %d a side", MAP_LONGEST_SIDE);
        faults_help(reader.faults, "make the hexes bigger and fewer");
        return NULL;
    }

    g_autoptr(GArray) towns = shape_new();
    MapReader map_reader = {
        reader, hexmap_new(columns, rows, reader.state->roster->arena, reader.state->pool),
        .towns = towns};
    read_centre(&map_reader, element);
    find_towns(&map_reader, element);
    FOR_EACH_ELEMENT (child, element) {
        const int land = text_index(xml_name(child), FEATURE_NAMES);
        xml_check_content(xml, child, NAMES(NULL), false, reader.faults);
        if (land == FEATURE_COUNTRY)
            read_country(&map_reader, child);
        else if (land >= 0)
            read_feature(&map_reader, child, (MapFeatureKind)land);
    }
    FOR_EACH_ELEMENT (child, element)
        if (xml_is(child, "town") || xml_is(child, "spot"))
            read_place(&map_reader, child);
    return map_reader.map;
}
