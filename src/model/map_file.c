/* A scenario's <map>. */
#include "model/campaign_file.h"

#include "text/each.h"
#include "text/plain.h"

#include <math.h>
#include <string.h>

enum { MOST_POINTS = 2000, LONGEST_SIDE = 999, FARTHEST = 4000 };

#define KILOMETRES_A_DEGREE 111.2
#define TOWN_REACH 0.28 /* from its hex's middle, so that it is plain which hex it is in */

typedef struct {
    Charter charter;
    HexMap *map;
    bool located;
    Point centre; /* degrees east and north */
} Survey;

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

/* Sinusoidal, which keeps distances true to within a few percent over a theatre of war. */
static Point project(const Survey *survey, Point degrees)
{
    const HexMap *map = survey->map;
    const double scale = KILOMETRES_A_DEGREE / map->kilometres;
    return (Point){(map->columns - 1) * COLUMN_PITCH / 2 +
                       (degrees.x - survey->centre.x) * cos(degrees.y * G_PI / 180) * scale,
                   (map->rows - 0.5) / 2 - (degrees.y - survey->centre.y) * scale};
}

/* A hex's number, a latitude and longitude, or a column and row that may have fractions. */
static bool read_point(const Survey *survey, const char *text, Point *point)
{
    g_autoptr(Faults) unheeded = faults_new();
    char *comma = NULL;
    char *end = NULL;
    const double column = g_ascii_strtod(text, &comma);
    const double row = *comma == ',' ? g_ascii_strtod(comma + 1, &end) : 0;
    const Hex hex =
        *comma ? NO_HEX : hexmap_find(survey->map, (Value){.text = text}, SEVERITY_ERROR, unheeded);
    if (hex != NO_HEX)
        *point = hexmap_middle(survey->map, hex);
    else if (end && !*end && end > comma + 1)
        *point = (Point){(column - 1) * COLUMN_PITCH, row - 1};
    else if (survey->located && read_degrees(text, point))
        *point = project(survey, *point);
    else
        return false;
    return fabs(point->x) < FARTHEST && fabs(point->y) < FARTHEST;
}

/* NULL if it is absent or at fault. */
static GArray *read_points(const Survey *survey, Value value, guint least)
{
    Faults *faults = survey->charter.faults;
    if (!value.text)
        return NULL;
    g_autoptr(GArray) shape = shape_new();
    g_auto(GStrv) words = g_strsplit(value.text, " ", MOST_POINTS + 1);
    for (int i = 0; words[i] && i < MOST_POINTS; i++) {
        Point point;
        if (!read_point(survey, words[i], &point)) {
            faults_error(faults, value.at, "%s cannot have %s in it", value.key, words[i]);
            faults_help(faults, "a point is a hex (0812), a column and row (8.5,12) or, if the map "
                                "has its centre and km, a latitude and longitude (52.52N,13.40E)");
            return NULL;
        }
        shape_add(shape, point);
    }
    if (shape->len >= least && g_strv_length(words) <= MOST_POINTS)
        return g_steal_pointer(&shape);
    faults_error(faults, value.at, "%s has too %s points", value.key,
                 shape->len < least ? "few" : "many");
    faults_help(faults, "give from %u to %d, with spaces between", least, MOST_POINTS);
    return NULL;
}

static void read_landmark(const Survey *survey, const xmlNode *element, Land land)
{
    const Charter charter = survey->charter;
    xml_check_attributes(charter.xml, element,
                         land == LAND_ZONE ? NAMES("at", "name", "label", "side")
                                           : NAMES("at", "name", "label"),
                         charter.faults);
    const bool is_area = land <= LAND_MOUNTAINS || land == LAND_ZONE;
    g_autoptr(GArray) points =
        read_points(survey, xml_required(charter.xml, element, "at", charter.faults),
                    is_area ? 3 : 1U + (land != LAND_REGION));
    if (land >= LAND_REGION && !xml_required(charter.xml, element, "name", charter.faults).text)
        return;
    if (!points)
        return;
    const bool curved = land == LAND_RIVER || land == LAND_ROAD;
    hexmap_add_landmark(
        survey->map,
        (Landmark){land, xml_name_of(charter.xml, element, "name"),
                   curved ? shape_smooth(points, false) : g_array_ref(points),
                   read_points(survey, xml_attribute(charter.xml, element, "label"), 1),
                   charter_side(charter, xml_attribute(charter.xml, element, "side"))});
}

static const Landmark *find_zone(const Survey *survey, Value name, Hex hex)
{
    if (!name.text)
        return hexmap_zone(survey->map, hex);
    FOR_EACH (const Landmark, zone, survey->map->landmarks)
        if (zone->land == LAND_ZONE && plain_same(name.text, zone->name))
            return zone;
    faults_error(survey->charter.faults, name.at, "the map has no zone called %s", name.text);
    faults_help(survey->charter.faults, "add a <zone> of that name, or leave this out");
    return NULL;
}

static bool has_room(const Survey *survey, Value name, Value at, Hex hex)
{
    Faults *faults = survey->charter.faults;
    const Place *neighbour = hexmap_place(survey->map, hex);
    if (hex == NO_HEX)
        faults_error(faults, at.at, "%s is off the map", name.text);
    else if (neighbour)
        faults_error(faults, at.at, "%s is in hex %s, which %s has already", name.text,
                     hexmap_number(survey->map, hex), neighbour->name);
    else if (hexmap_named(survey->map, name.text) || !name.text[strspn(name.text, G_CSET_DIGITS)] ||
             strchr(name.text, ','))
        faults_error(faults, name.at, "a place cannot be called %s", name.text);
    else
        return true;
    faults_help(faults, "each place has a hex of the map to itself, and a name of its own that is "
                        "no number and has no comma");
    return false;
}

static void read_place(const Survey *survey, const xmlNode *element)
{
    const Charter charter = survey->charter;
    const bool town = xml_is(element, "town");
    xml_check_attributes(charter.xml, element,
                         town ? NAMES("name", "at", "zone", "holder", "food")
                              : NAMES("name", "at", "zone"),
                         charter.faults);
    const Value name = xml_required(charter.xml, element, "name", charter.faults);
    const Value at = xml_required(charter.xml, element, "at", charter.faults);
    g_autoptr(GArray) points = read_points(survey, at, 1);
    if (!points || !name.text)
        return;
    const Point site = shape_point(points, 0);
    const Hex hex = hexmap_hex_at(survey->map, site);
    if (!has_room(survey, name, at, hex))
        return;

    const Point middle = hexmap_middle(survey->map, hex);
    const double share = TOWN_REACH / fmax(point_distance(middle, site), TOWN_REACH);
    const Side *holder = charter_side(charter, xml_attribute(charter.xml, element, "holder"));
    hexmap_add_place(
        survey->map,
        (Place){plain_intern(name.text),
                hex,
                {middle.x + (site.x - middle.x) * share, middle.y + (site.y - middle.y) * share},
                town,
                find_zone(survey, xml_attribute(charter.xml, element, "zone"), hex),
                holder,
                holder,
                .food = xml_number(charter.xml, element, "food", (Range){0, FOOD_MOST},
                                   town ? charter.state->rules.food.stock : 0, charter.faults)});
}

static void read_centre(Survey *survey, const xmlNode *element)
{
    const Charter charter = survey->charter;
    const Value centre = xml_attribute(charter.xml, element, "centre");
    survey->map->kilometres = xml_number(charter.xml, element, "km", (Range){1, LONGEST_SIDE},
                                         centre.text ? REQUIRED : 0, charter.faults);
    survey->located =
        centre.text && read_degrees(centre.text, &survey->centre) && survey->map->kilometres > 0;
    if (centre.text && !survey->located && survey->map->kilometres > 0) {
        faults_error(charter.faults, centre.at, "centre cannot be \"%s\"", centre.text);
        faults_help(charter.faults, "give its latitude and longitude, as in 51.5N,11.9E");
    }
}

HexMap *map_read(Charter charter, xmlNode *element)
{
    const Xml *xml = charter.xml;
    const char *content[LAND_COUNT + 3] = {[LAND_COUNT] = "town", "spot"};
    memcpy(content, LAND_NAMES, LAND_COUNT * sizeof *content);
    xml_check_attributes(xml, element, NAMES("columns", "rows", "km", "centre"), charter.faults);
    xml_check_content(xml, element, content, false, charter.faults);
    const int columns =
        xml_number(xml, element, "columns", (Range){1, G_MAXINT}, REQUIRED, charter.faults);
    const int rows =
        xml_number(xml, element, "rows", (Range){1, G_MAXINT}, REQUIRED, charter.faults);
    if (columns < 1 || rows < 1)
        return NULL;
    if ((gint64)columns * rows > MAP_MOST_HEXES || MAX(columns, rows) > LONGEST_SIDE) {
        faults_error(charter.faults, xml_position(xml, element),
                     "over the limit of 250,000 hexes, or %d a side", LONGEST_SIDE);
        faults_help(charter.faults, "make the hexes bigger and fewer");
        return NULL;
    }

    Survey survey = {charter, hexmap_new(columns, rows), false, {0, 0}};
    read_centre(&survey, element);
    FOR_EACH_ELEMENT (child, element) {
        const int land = plain_index(xml_name(child), LAND_NAMES);
        xml_check_content(xml, child, NAMES(NULL), false, charter.faults);
        if (land >= 0)
            read_landmark(&survey, child, (Land)land);
    }
    FOR_EACH_ELEMENT (child, element)
        if (xml_is(child, "town") || xml_is(child, "spot"))
            read_place(&survey, child);
    return survey.map;
}
