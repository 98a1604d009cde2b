#include "load/conversion/maps.h"

#include "base/each.h"
#include "base/text.h"
#include "formats/workbook/package.h"
#include "formats/xml.h"
#include "os/files.h"

#include <math.h>
#include <string.h>

typedef struct {
    const Xml *xml;
    MapDraft *draft;
    Faults *faults;
    GRegex *said; /* finds such words as "Holder: Union" */
    int placemarks;
    bool linked; /* it refers to a map that is elsewhere */
} KmlReader;

/* What the folders round a placemark say of it. */
typedef struct {
    MapFeatureKind line, area; /* or FEATURE_COUNT */
    bool labels, directions;
} Layer;

typedef struct {
    xmlNode *element;
    const char *name;
    Layer layer;
    GArray *headings; /* Cell: its columns */
    GPtrArray *values;
    GArray *pins;     /* Point */
    guint first_line; /* of the draft's, that it has added */
} Placemark;

bool map_kml_is_one(const char *path)
{
    return path_matches("\\.km[lz]$", path);
}

/* A prefix that is not declared stays in the name. */
static bool is(const xmlNode *element, const char *name)
{
    const char *colon = strchr(xml_name(element), ':');
    return text_is(colon ? colon + 1 : xml_name(element), name);
}

/* "" if there is no such child. */
static const char *child_text(const KmlReader *reader, xmlNode *parent, const char *name)
{
    FOR_EACH_ELEMENT (child, parent)
        if (is(child, name))
            return xml_text(reader->xml, child);
    return "";
}

static void add_column(const KmlReader *reader, const Placemark *mark, const char *heading,
                       const char *value)
{
    g_array_append_vals(mark->headings, &(Cell){pool_text(reader->draft->pool, heading), NOWHERE},
                        1);
    g_ptr_array_add(mark->values, g_strdup(value));
}

static void read_table(const KmlReader *reader, const Placemark *mark, xmlNode *parent)
{
    FOR_EACH_ELEMENT (child, parent) {
        const char *heading = xml_optional(reader->xml, child, "name");
        if (heading && (is(child, "Data") || is(child, "SimpleData")))
            add_column(reader, mark, heading,
                       is(child, "Data") ? child_text(reader, child, "value")
                                         : xml_text(reader->xml, child));
        else
            read_table(reader, mark, child);
    }
}

/* A description may be prose, so of its words only a holder or a kind may be any text. */
static void read_description(const KmlReader *reader, const Placemark *mark)
{
    enum { MOST_FOUND = 40 };
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(reader->said, child_text(reader, mark->element, "description"), 0, &match);
    for (int i = 0; i < MOST_FOUND && g_match_info_matches(match);
         i++, g_match_info_next(match, NULL)) {
        g_autofree char *heading = g_match_info_fetch(match, 1);
        g_autofree char *value = g_match_info_fetch(match, 2);
        if (text_index(heading, NAMES("holder", "side", "kind", "objective")) >= 0 ||
            text_to_switch(value, &(bool){false}) || text_to_number(value, &(int){0}))
            add_column(reader, mark, heading, value);
    }
}

static void find_details(const KmlReader *reader, const Placemark *mark, Cell details[DETAILS])
{
    g_autoptr(GPtrArray) headings = headings_of_row(mark->headings);
    for (int i = 0; i < DETAILS; i++) {
        const int column = headings_take(headings, PLACE_COLUMNS[i].headings);
        const char *value = column == NO_COLUMN ? "" : mark->values->pdata[column];
        details[i] = (Cell){
            pool_take(reader->draft->pool, cell_in_form(PLACE_COLUMNS[i].form, value, value)),
            xml_position(reader->xml, mark->element)};
    }
}

/* `text` begins with a longitude and a latitude, with `between` them. */
static bool read_point(const char *text, char between, GArray *points)
{
    char *gap = NULL;
    char *end = NULL;
    const double east = g_ascii_strtod(text, &gap);
    const double north = *gap == between ? g_ascii_strtod(gap + 1, &end) : NAN;
    const bool sound = gap != text && end != gap + 1 && fabs(east) <= 180 && fabs(north) <= 90;
    if (sound)
        shape_add(points, (Point){east, north});
    return sound;
}

/* Of a point, a line, a ring or a track. NULL after an error. */
static GArray *read_points(const KmlReader *reader, xmlNode *geometry)
{
    g_autoptr(GArray) points = shape_new();
    g_autoptr(GString) text = g_string_new(child_text(reader, geometry, "coordinates"));
    g_string_replace(text, ", ", ",", 0);
    g_auto(GStrv) words = g_strsplit(text->str, " ", -1);
    bool sound = true;
    for (int i = 0; sound && words[i]; i++)
        sound = read_point(words[i], ',', points);
    FOR_EACH_ELEMENT (child, geometry)
        if (sound && is(child, "coord") && *xml_text(reader->xml, child))
            sound = read_point(xml_text(reader->xml, child), ' ', points);
    if (sound && points->len > 0)
        return g_steal_pointer(&points);
    faults_error(reader->faults, xml_position(reader->xml, geometry),
                 "these coordinates cannot be read");
    faults_help(reader->faults, "export the map again");
    return NULL;
}

static MapFeatureKind kind_said(const char *words, bool area)
{
    return area ? map_draft_kind(words, FEATURE_SEA, FEATURE_HILLS)
                : map_draft_kind(words, FEATURE_BORDER, FEATURE_RIVER);
}

/* Its column says first, then its layer, then its name. A description counts only if it is no more
 * than the word. */
static MapFeatureKind kind_of(const KmlReader *reader, const Placemark *mark, bool area,
                              MapFeatureKind otherwise)
{
    Cell details[DETAILS];
    find_details(reader, mark, details);
    const char *description = child_text(reader, mark->element, "description");
    const MapFeatureKind clues[] = {
        area && text_is(details[DETAIL_KIND].text, "zone")
            ? FEATURE_ZONE
            : kind_said(details[DETAIL_KIND].text, area),
        area ? mark->layer.area : mark->layer.line, kind_said(mark->name, area),
        kind_said(text_matches("^(an? |the )?\\w+\\W*$", description) ? description : "", area)};
    for (size_t i = 0; i < G_N_ELEMENTS(clues); i++)
        if (clues[i] != FEATURE_COUNT)
            return clues[i];
    return otherwise;
}

static void add_line(const KmlReader *reader, const Placemark *mark, MapFeatureKind kind,
                     GArray *points)
{
    const bool named = *mark->name && !mark->layer.directions &&
                       !text_matches("^(untitled.*|(line|polygon) \\d+)$", mark->name);
    map_draft_add_line(reader->draft, (DraftLine){kind, named ? mark->name : NULL,
                                                  xml_position(reader->xml, mark->element),
                                                  .points = g_array_ref(points)});
}

/* A hole in a border is one more border. */
static void add_hole(const KmlReader *reader, const Placemark *mark, GArray *points)
{
    const GPtrArray *lines = reader->draft->lines;
    DraftLine *area = lines->len > mark->first_line ? lines->pdata[lines->len - 1] : NULL;
    if (!area || !map_draft_is_area(area->kind)) {
        map_draft_add_line(reader->draft, (DraftLine){FEATURE_BORDER, NULL,
                                                      xml_position(reader->xml, mark->element),
                                                      .points = g_array_ref(points)});
        return;
    }
    area->holes =
        area->holes ? area->holes : g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_ptr_array_add(area->holes, g_array_ref(points));
}

static void read_shapes(const KmlReader *reader, const Placemark *mark, xmlNode *parent)
{
    FOR_EACH_ELEMENT (child, parent) {
        const bool ring = is(child, "LinearRing");
        if (!ring && !is(child, "Point") && !is(child, "LineString") && !is(child, "Track")) {
            read_shapes(reader, mark, child);
            continue;
        }
        g_autoptr(GArray) points = read_points(reader, child);
        if (points && is(child, "Point"))
            shape_add(mark->pins, shape_point(points, 0));
        else if (points && is(parent, "innerBoundaryIs"))
            add_hole(reader, mark, points);
        else if (points)
            add_line(reader, mark,
                     kind_of(reader, mark, ring,
                             ring                 ? FEATURE_BORDER
                             : is(child, "Track") ? FEATURE_ROAD
                                                  : FEATURE_RIVER),
                     points);
    }
}

static void add_place(const KmlReader *reader, const Placemark *mark)
{
    const bool sited = mark->pins->len > 0;
    DraftPlace place = {mark->name,
                        xml_position(reader->xml, mark->element),
                        {sited ? shape_point(mark->pins, 0) : (Point){0}, false},
                        .sited = sited};
    find_details(reader, mark, place.details);
    Cell *objective = &place.details[DETAIL_OBJECTIVE];
    int points = 0;
    if (text_to_number(objective->text, &points) && !*place.details[DETAIL_POINTS].text) {
        place.details[DETAIL_POINTS] = *objective;
        objective->text = NULL;
    } else if (*objective->text && !text_to_switch(objective->text, &(bool){false})) {
        faults_warn(reader->faults, place.at,
                    "%s is not taken for an objective, since it has \"%s\"", place.name,
                    objective->text);
        faults_help(reader->faults, "if it is one, write yes");
        objective->text = NULL;
    }
    map_draft_add_place(reader->draft, place, reader->faults);
}

/* A pin that comes with a line or an area only says where its name goes. */
static void read_placemark(const KmlReader *reader, xmlNode *element, Layer layer)
{
    g_autoptr(GArray) headings = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_autoptr(GPtrArray) values = strings_new();
    g_autoptr(GArray) pins = shape_new();
    const GPtrArray *lines = reader->draft->lines;
    const Placemark mark = {
        element, child_text(reader, element, "name"), layer, headings, values, pins, lines->len};
    const int errors = reader->faults->errors;
    read_table(reader, &mark, element);
    read_description(reader, &mark);
    read_shapes(reader, &mark, element);
    if (lines->len > mark.first_line && pins->len > 0) {
        g_autoptr(GString) label = g_string_new(NULL);
        map_draft_append_site(label, reader->draft, (Site){shape_point(pins, 0), false}, 0);
        ((DraftLine *)lines->pdata[mark.first_line])->label =
            (Cell){pool_text(reader->draft->pool, label->str), xml_position(reader->xml, element)};
    } else if (layer.labels && pins->len > 0) {
        g_array_set_size(pins, 1);
        add_line(reader, &mark, FEATURE_REGION, pins);
    } else if (lines->len == mark.first_line && !layer.directions && !layer.labels &&
               reader->faults->errors == errors) {
        add_place(reader, &mark);
    }
}

/* One called "Roads and rivers" says nothing of any one line. */
static MapFeatureKind sole_kind(const char *name, bool area, MapFeatureKind otherwise)
{
    const MapFeatureKind said = kind_said(name, area);
    return said == FEATURE_COUNT                         ? otherwise
           : text_matches("\\b(and|or)\\b|[,&/+]", name) ? FEATURE_COUNT
                                                         : said;
}

/* The document's name is the map's title, unless it is no more than a kind. */
static Layer layer_of(const KmlReader *reader, xmlNode *folder, Layer outer)
{
    const char *name = child_text(reader, folder, "name");
    if (!is(folder, "Folder") && !text_matches("^(\\w+|directions from .*)$", name))
        return outer;
    if (!text_matches("^directions (from|to) ", name))
        return (Layer){sole_kind(name, false, outer.line), sole_kind(name, true, outer.area),
                       outer.labels ||
                           text_matches("^(map |area |region )?labels?$|^regions$", name),
                       outer.directions};
    map_draft_note(reader->draft, "Read the layer %s as a road, and left out the pins at its ends.",
                   name);
    return (Layer){FEATURE_ROAD, outer.area, false, true};
}

static void read_within(KmlReader *reader, xmlNode *parent, Layer layer)
{
    FOR_EACH_ELEMENT (child, parent) {
        reader->linked |= is(child, "NetworkLink");
        reader->placemarks += is(child, "Placemark");
        if (is(child, "Placemark"))
            read_placemark(reader, child, layer);
        else if (is(child, "Folder") || is(child, "Document"))
            read_within(reader, child, layer_of(reader, child, layer));
    }
}

void map_kml_read(const char *path, MapDraft *draft, Faults *faults)
{
    g_autoptr(GBytes) bytes = files_read(path, faults);
    g_autoptr(Package) package =
        bytes && package_is_zip(bytes) ? package_open(path, bytes, faults) : NULL;
    const char *part = package ? package_first(package, ".kml") : NULL;
    g_autoptr(GBytes) inner = package ? package_read(package, part ? part : "doc.kml") : NULL;
    GBytes *text = package ? inner : bytes;
    Xml *xml = text ? xml_parse(xml_source(path, text), "kml", 1, faults) : NULL;
    if (!xml)
        return;
    pool_keep(draft->pool, xml, (GDestroyNotify)xml_free);
    g_autoptr(GRegex) said = g_regex_new(
        "\\b(\\w++)\\s*+[:=]\\s*+(.{0,200}?)\\s*(?=[<,;]|\\b\\w++\\s*+[:=]|$)", 0, 0, NULL);
    KmlReader reader = {xml, draft, faults, said, 0, false};
    read_within(&reader, xml->root, (Layer){FEATURE_COUNT, FEATURE_COUNT, false, false});
    if (reader.linked && reader.placemarks == 0) {
        faults_error(faults, IN_FILE(path), "this file only points to a map on the web");
        faults_help(faults,
                    "export it again, without the option that keeps it up to date by a link");
    }
}
