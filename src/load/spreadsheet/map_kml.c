#include "load/spreadsheet/maps.h"

#include "base/text.h"
#include "formats/workbook/package.h"
#include "formats/xml.h"
#include "os/files.h"

#include <math.h>

typedef struct {
    const Xml *xml;
    MapDraft *draft;
    Faults *faults;
} KmlReader;

bool map_kml_is_one(const char *path)
{
    return path_matches("\\.km[lz]$", path);
}

/* "" if there is no such child. */
static const char *child_text(const KmlReader *reader, xmlNode *parent, const char *name)
{
    FOR_EACH_ELEMENT (child, parent)
        if (xml_is(child, name))
            return xml_text(reader->xml, child);
    return "";
}

/* A column of the web map's table, at any depth; NULL if it has none. */
static const char *column_of(const KmlReader *reader, xmlNode *parent, const char *heading)
{
    FOR_EACH_ELEMENT (child, parent) {
        const char *name = xml_optional(reader->xml, child, "name");
        const char *text = name && text_is(name, heading) ? xml_text(reader->xml, child)
                                                          : column_of(reader, child, heading);
        if (text && *text)
            return text;
    }
    return NULL;
}

/* From its column, or else from words such as "Holder: Union" in its description. */
static char *detail_of(const KmlReader *reader, xmlNode *placemark, const char *heading)
{
    const char *column = column_of(reader, placemark, heading);
    if (column)
        return g_strdup(column);
    g_autofree char *pattern =
        g_strconcat("\\b", heading, "\\s*[:=]\\s*(.+?)\\s*([<,;]|\\b\\w+\\s*[:=]|$)", NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, child_text(reader, placemark, "description"), 0, &match)
               ? g_match_info_fetch(match, 1)
               : NULL;
}

/* Each is longitude,latitude and perhaps a height. NULL after an error. */
static GArray *read_points(const KmlReader *reader, xmlNode *geometry)
{
    g_autoptr(GArray) points = shape_new();
    g_autoptr(GString) text = g_string_new(child_text(reader, geometry, "coordinates"));
    g_string_replace(text, ", ", ",", 0);
    g_auto(GStrv) words = g_strsplit(text->str, " ", -1);
    for (int i = 0; words[i]; i++) {
        char *comma = NULL;
        char *end = NULL;
        const double east = g_ascii_strtod(words[i], &comma);
        const double north = *comma == ',' ? g_ascii_strtod(comma + 1, &end) : NAN;
        if (comma == words[i] || end == comma + 1 || !(fabs(east) <= 180 && fabs(north) <= 90))
            break;
        shape_add(points, (Point){east, north});
    }
    if (points->len > 0 && !words[points->len])
        return g_steal_pointer(&points);
    faults_error(reader->faults, xml_position(reader->xml, geometry),
                 "these coordinates cannot be read");
    faults_help(reader->faults, "export the map again");
    return NULL;
}

static void add_place(const KmlReader *reader, xmlNode *placemark, Point site)
{
    g_autofree char *holder = detail_of(reader, placemark, "holder");
    g_autofree char *objective = detail_of(reader, placemark, "objective");
    DraftPlace place = {child_text(reader, placemark, "name"), site, true, holder, false,
                        xml_position(reader->xml, placemark)};
    if (objective)
        value_switch((Value){"objective", objective, place.at}, &place.objective, reader->faults);
    map_draft_add_place(reader->draft, place, reader->faults);
}

/* What it is may be said by a column, its name, its description or its layer, in that order. */
static void add_line(const KmlReader *reader, xmlNode *placemark, bool area, GArray *points)
{
    const char *name = child_text(reader, placemark, "name");
    g_autofree char *column = detail_of(reader, placemark, "kind");
    const char *const clues[] = {
        xml_is(placemark->parent, "Folder") ? child_text(reader, placemark->parent, "name") : "",
        child_text(reader, placemark, "description"), name, column ? column : ""};
    MapFeatureKind kind = area ? FEATURE_BORDER : FEATURE_RIVER;
    for (size_t i = 0; i < G_N_ELEMENTS(clues); i++) {
        const MapFeatureKind said = area ? map_draft_kind(clues[i], FEATURE_SEA, FEATURE_HILLS)
                                         : map_draft_kind(clues[i], FEATURE_BORDER, FEATURE_RIVER);
        kind = said == FEATURE_COUNT ? kind : said;
    }
    const bool named = *name && !text_matches("^(untitled.*|(line|polygon) \\d+)$", name);
    map_draft_add_line(reader->draft,
                       (DraftLine){kind, named ? name : NULL, NULL, g_array_ref(points),
                                   xml_position(reader->xml, placemark)});
}

/* `placemark` is the one that `parent` is in, or NULL. */
static void read_within(const KmlReader *reader, xmlNode *parent, xmlNode *placemark)
{
    FOR_EACH_ELEMENT (child, parent) {
        const int shape = text_index(xml_name(child), NAMES("Point", "LineString", "LinearRing"));
        g_autoptr(GArray) points = shape >= 0 && placemark ? read_points(reader, child) : NULL;
        if (points && xml_is(child, "Point"))
            add_place(reader, placemark, shape_point(points, 0));
        else if (points)
            add_line(reader, placemark, xml_is(child, "LinearRing"), points);
        else if (!xml_is(child, "innerBoundaryIs"))
            read_within(reader, child, xml_is(child, "Placemark") ? child : placemark);
    }
}

void map_kml_read(const char *path, MapDraft *draft, Faults *faults)
{
    g_autoptr(GBytes) bytes = files_read(path, faults);
    g_autoptr(Package) package =
        bytes && package_is_zip(bytes) ? package_open(path, bytes, faults) : NULL;
    g_autoptr(GBytes) inner = package ? package_read(package, "doc.kml") : NULL;
    GBytes *text = package ? inner : bytes;
    g_autoptr(Xml) xml = text ? xml_parse(source_from_bytes(path, text), "kml", 1, faults) : NULL;
    if (xml && draft->by_hex) {
        faults_error(faults, IN_FILE(path),
                     "a web map cannot be added to places that are given by their hexes");
        faults_help(faults, "give the places a Latitude and Longitude");
    } else if (xml) {
        read_within(&(KmlReader){xml, draft, faults}, xml->root, NULL);
    }
}
