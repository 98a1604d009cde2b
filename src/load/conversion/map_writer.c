#include "load/conversion/maps.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "formats/xml.h"

#include <math.h>

/* In hexes. */
#define CLOSEST_POINTS 0.3
#define OVERHANG 2.0

typedef struct {
    const MapDraft *draft;
    const Roster *roster;
    Army *army;
    GString *out;
    Faults *faults;
} MapWriter;

static bool is_near_the_map(const MapDraft *draft, Point point)
{
    const Point on_map = map_draft_project(draft, (Site){point, draft->by_hex});
    return on_map.x > -OVERHANG && on_map.y > -OVERHANG &&
           on_map.x < draft->scale.columns * COLUMN_PITCH + OVERHANG &&
           on_map.y < draft->scale.rows + OVERHANG;
}

/* The nearest point to `far` on the way from `near` that is still near the map. */
static Point edge_towards(const MapDraft *draft, Point near, Point far)
{
    enum { HALVINGS = 20 };
    for (int i = 0; i < HALVINGS; i++) {
        const Point middle = point_between(near, far, 0.5);
        *(is_near_the_map(draft, middle) ? &near : &far) = middle;
    }
    return near;
}

/* Without the points that are too close to matter, and with no more than about `most`. */
static GArray *thinned(const MapDraft *draft, const GArray *points, guint most)
{
    const double fine = 1e4;
    GArray *kept = shape_new();
    Point last = {INFINITY, INFINITY};
    for (guint i = 0; i < points->len; i += points->len / most + 1) {
        const Point point = shape_point(points, i);
        const Point here = map_draft_project(draft, (Site){point, draft->by_hex});
        if (point_distance(here, last) < CLOSEST_POINTS && i + 1 < points->len)
            continue;
        shape_add(kept, (Point){round(fine * point.x) / fine, round(fine * point.y) / fine});
        last = here;
    }
    return kept;
}

static void write_feature(const MapWriter *writer, const DraftLine *line, const char *points)
{
    Origins *origins = writer->draft->origins;
    g_string_append_printf(writer->out, "    <%s", FEATURE_NAMES[line->kind]);
    origins_append(origins, writer->out, line->kind == FEATURE_COUNTRY ? "nation" : "name",
                   (Cell){line->name, line->at});
    if (line->kind != FEATURE_COUNTRY)
        origins_append(origins, writer->out, "label", line->label);
    if (line->kind == FEATURE_ZONE)
        origins_append(origins, writer->out, "side", line->side);
    origins_append(origins, writer->out, "at", (Cell){points, line->at});
    g_string_append(writer->out, "/>\n");
}

/* Writes the stretch, and empties it. An area and its holes have half of the points each. */
static int write_stretch(const MapWriter *writer, const DraftLine *line, GArray *stretch)
{
    enum { HOLE_POINTS = 100, TO_JOIN = 4 };
    const MapDraft *draft = writer->draft;
    g_autoptr(GArray) points = thinned(draft, stretch, SHAPE_MOST_POINTS / (line->holes ? 2U : 1U));
    g_array_set_size(stretch, 0);
    if (points->len < (map_draft_is_area(line->kind) ? 3U : line->kind == FEATURE_REGION ? 1 : 2))
        return 0;
    for (guint i = 0; line->holes && i < line->holes->len; i++) {
        g_autoptr(GArray) hole = thinned(draft, line->holes->pdata[i], HOLE_POINTS);
        if (hole->len > 3 && points->len + hole->len + TO_JOIN <= SHAPE_MOST_POINTS)
            shape_add_hole(points, hole);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < points->len; i++)
        map_draft_append_site(text, draft, (Site){shape_point(points, i), draft->by_hex},
                              line->through && line->kind == FEATURE_RIVER ? RIVER_BESIDE : 0);
    write_feature(writer, line, text->str);
    return 1;
}

static bool is_on_the_map(const MapDraft *draft, Point point)
{
    const HexMap bounds = {.columns = draft->scale.columns, .rows = draft->scale.rows};
    return hexmap_hex_at(&bounds, map_draft_project(draft, (Site){point, draft->by_hex})) != NO_HEX;
}

/* An area keeps its whole outline, for the page trims it. False if nothing of it is on the map. */
static bool write_line(const MapWriter *writer, const DraftLine *line)
{
    const MapDraft *draft = writer->draft;
    if (line->exact) {
        write_feature(writer, line, line->exact);
        return true;
    }
    if (line->kind == FEATURE_REGION && !is_on_the_map(draft, shape_point(line->points, 0)))
        return false;
    const bool whole = draft->by_hex || map_draft_is_area(line->kind);
    bool touches = draft->by_hex || !whole || shape_contains(line->points, draft->scale.centre);
    for (guint i = 0; !touches && i < line->points->len; i++)
        touches = is_near_the_map(draft, shape_point(line->points, i));
    if (!touches)
        return false;
    g_autoptr(GArray) stretch = shape_new();
    int written = 0;
    for (guint i = 0; i < line->points->len; i++) {
        const Point point = shape_point(line->points, i);
        const Point before = shape_point(line->points, i > 0 ? i - 1 : 0);
        const bool near = whole || is_near_the_map(draft, point);
        const bool was_near = whole || is_near_the_map(draft, before);
        if (near != was_near)
            shape_add(stretch, near ? edge_towards(draft, point, before)
                                    : edge_towards(draft, before, point));
        if (near)
            shape_add(stretch, point);
        else
            written += write_stretch(writer, line, stretch);
    }
    return written + write_stretch(writer, line, stretch) > 0;
}

/* NULL is for a place that is said to be nobody's, too. */
const Side *map_writer_holder(const DraftPlace *place, const Roster *roster, const Army *army)
{
    if (place->details[DETAIL_HOLDER].text)
        return roster_side(roster, place->details[DETAIL_HOLDER].text);
    FOR_EACH (const ArmyForce, force, army->forces)
        if (g_str_equal(force->location, place->name))
            return force->side;
    return NULL;
}

static bool is_spot(const DraftPlace *place)
{
    return place->details[DETAIL_KIND].text && text_is(place->details[DETAIL_KIND].text, "spot");
}

/* A column headed Zone may be the player's own, on a map that draws none. */
static void write_place(const MapWriter *writer, const DraftPlace *place, bool has_zones)
{
    Origins *origins = writer->draft->origins;
    const Side *holder = map_writer_holder(place, writer->roster, writer->army);
    const Cell said = place->details[DETAIL_HOLDER];
    if (said.text && !holder && text_index(said.text, NAMES("none", "neutral", "nobody")) < 0) {
        g_autoptr(GPtrArray) sides = roster_choices(writer->roster, WHO_SIDE);
        faults_error(writer->faults, said.at, "%s is held by %s, but no unit is of that side",
                     place->name, said.text);
        suggest_help(writer->faults, said.text, strings_items(sides));
    }
    g_autoptr(GString) site = g_string_new(NULL);
    map_draft_append_site(site, writer->draft, place->site, 0);
    g_string_append(writer->out, is_spot(place) ? "    <spot" : "    <town");
    origins_append(origins, writer->out, "name", (Cell){place->name, place->at});
    origins_append(origins, writer->out, "at", (Cell){site->str, place->at});
    if (has_zones)
        origins_append(origins, writer->out, "zone", place->details[DETAIL_ZONE]);
    xml_append_attribute(writer->out, "holder", holder && !is_spot(place) ? holder->name : NULL);
    for (int i = DETAIL_POINTS; i <= DETAIL_FOOD && !is_spot(place); i++)
        origins_append(origins, writer->out, PLACE_COLUMNS[i].attribute, place->details[i]);
    g_string_append(writer->out, "/>\n");
}

static char *count_of(MapFeatureKind kind, int count)
{
    const char *noun = kind == FEATURE_MOUNTAINS ? "mountain range"
                       : kind == FEATURE_HILLS   ? "hilly area"
                       : kind == FEATURE_COUNTRY ? "neutral land"
                                                 : FEATURE_NAMES[kind];
    return g_strdup_printf("%d %s%s", count, noun,
                           kind == FEATURE_MARSH && count != 1 ? "es" : plural_s(count));
}

static void tell_drawn(const MapWriter *writer, const int drawn[FEATURE_COUNT])
{
    const MapScale scale = writer->draft->scale;
    int towns = 0;
    FOR_EACH (const DraftPlace, place, writer->draft->places)
        towns += !is_spot(place);
    g_autoptr(GPtrArray) items = strings_new();
    g_ptr_array_add(items, g_strdup_printf("%d town%s", towns, plural_s(towns)));
    int left_out = (int)writer->draft->lines->len;
    for (int kind = 0; kind < FEATURE_COUNT; left_out -= drawn[kind++])
        if (drawn[kind] > 0)
            g_ptr_array_add(items, count_of((MapFeatureKind)kind, drawn[kind]));
    g_autofree char *list = text_list(strings_items(items), "and");
    g_autofree char *kilometres = text_from_real(scale.kilometres);
    g_autofree char *size =
        scale.kilometres > 0 ? g_strdup_printf(" of %s km", kilometres) : g_strdup("");
    g_ptr_array_add(writer->army->notes,
                    g_strdup_printf("Drew a map of %d by %d hexes%s, with %s. print map shows it.",
                                    scale.columns, scale.rows, size, list));
    if (left_out > 0)
        g_ptr_array_add(
            writer->army->notes,
            g_strdup_printf("Left out %d line%s too far from the towns, or too small to draw.",
                            left_out, plural_s(left_out)));
}

void map_writer_append(GString *out, const MapDraft *draft, const Roster *roster, Army *army,
                       Faults *faults)
{
    const MapWriter writer = {draft, roster, army, out, faults};
    g_autofree char *kilometres =
        draft->scale.kilometres > 0 ? text_from_real(draft->scale.kilometres) : NULL;
    g_autoptr(GString) centre = g_string_new(NULL);
    map_draft_append_site(centre, draft, (Site){draft->scale.centre, false}, 0);
    g_string_append_printf(out, "  <map columns=\"%d\" rows=\"%d\"", draft->scale.columns,
                           draft->scale.rows);
    xml_append_attribute(out, "km", kilometres);
    xml_append_attribute(out, "centre", draft->by_hex ? NULL : centre->str);
    g_string_append(out, ">\n");
    int drawn[FEATURE_COUNT] = {0};
    FOR_EACH (const DraftLine, line, draft->lines)
        drawn[line->kind] += write_line(&writer, line);
    FOR_EACH (const DraftPlace, place, draft->places)
        write_place(&writer, place, drawn[FEATURE_ZONE] > 0);
    g_string_append(out, "  </map>");
    tell_drawn(&writer, drawn);
}
