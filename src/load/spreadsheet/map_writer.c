#include "load/spreadsheet/maps.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "formats/xml.h"

#include <math.h>

/* In hexes. */
#define BESIDE                                                                         \
    0.22 /* a river that is given by its towns, so that it runs past and not over them \
          */
#define CLOSEST_POINTS 0.3
#define OVERHANG 2.0

typedef struct {
    const MapDraft *draft;
    const Roster *roster;
    Army *army;
    GString *out;
    Faults *faults;
} MapWriter;

static void append_number(GString *out, double number, const char *after)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%.9g", number)),
                    after);
}

static void append_degrees(GString *out, Point degrees)
{
    append_number(out, fabs(degrees.y), degrees.y < 0 ? "S," : "N,");
    append_number(out, fabs(degrees.x), degrees.x < 0 ? "W" : "E");
}

/* `shift` is in hexes, to the south-east. */
static void append_point(GString *out, const MapDraft *draft, Point point, double shift)
{
    const double fine = 1e4;
    g_string_append(out, out->len > 0 ? " " : "");
    if (draft->by_hex) {
        const Point middle = map_draft_project(draft, point);
        append_number(out, point.x + shift, ",");
        append_number(out, middle.y + 1 + shift / 2, "");
        return;
    }
    const double degrees = shift * draft->scale.kilometres / KILOMETRES_A_DEGREE;
    append_degrees(out, (Point){round(fine * fmin(point.x + degrees, 180)) / fine,
                                round(fine * fmax(point.y - degrees, -90)) / fine});
}

static bool is_near_the_map(const MapDraft *draft, Point point)
{
    const Point on_map = map_draft_project(draft, point);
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

/* Writes the stretch, without the points that are too close to matter, and empties it. */
static int write_stretch(const MapWriter *writer, const DraftLine *line, GArray *stretch)
{
    const MapDraft *draft = writer->draft;
    g_autoptr(GString) points = g_string_new(NULL);
    const guint step = stretch->len / SHAPE_MOST_POINTS + 1;
    guint count = 0;
    Point last = {INFINITY, INFINITY};
    for (guint i = 0; i < stretch->len; i += step) {
        const Point here = map_draft_project(draft, shape_point(stretch, i));
        if (point_distance(here, last) < CLOSEST_POINTS && i + 1 < stretch->len)
            continue;
        append_point(points, draft, shape_point(stretch, i),
                     line->through && line->kind == FEATURE_RIVER ? BESIDE : 0);
        last = here;
        count++;
    }
    g_array_set_size(stretch, 0);
    if (count < (feature_is_ground(line->kind) ? 3 : 2))
        return 0;
    g_string_append_printf(writer->out, "    <%s", FEATURE_NAMES[line->kind]);
    xml_append_attribute(writer->out, "name", line->name);
    g_string_append_printf(writer->out, " at=\"%s\"/>\n", points->str);
    return 1;
}

/* An area keeps its whole outline, for the page trims it. False if nothing of it is on the map. */
static bool write_line(const MapWriter *writer, const DraftLine *line)
{
    const MapDraft *draft = writer->draft;
    const bool whole = draft->by_hex || feature_is_ground(line->kind);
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

/* NULL if nobody does. */
static const Side *holder_of(const MapWriter *writer, const DraftPlace *place)
{
    if (place->holder)
        return roster_side(writer->roster, place->holder);
    FOR_EACH (const ArmyForce, force, writer->army->forces)
        if (g_str_equal(force->location, place->name))
            return force->side;
    return NULL;
}

static void write_town(const MapWriter *writer, const DraftPlace *place)
{
    const Side *holder = holder_of(writer, place);
    if (place->holder && !holder) {
        g_autoptr(GPtrArray) sides = roster_choices(writer->roster, WHO_SIDE);
        faults_error(writer->faults, place->at, "%s is held by %s, but no unit is of that side",
                     place->name, place->holder);
        suggest_help(writer->faults, place->holder, strings_items(sides));
    }
    g_autoptr(GString) site = g_string_new(NULL);
    if (writer->draft->by_hex)
        append_point(site, writer->draft, place->site, 0);
    else
        append_degrees(site, place->site);
    g_string_append(writer->out, "    <town");
    xml_append_attribute(writer->out, "name", place->name);
    xml_append_attribute(writer->out, "at", site->str);
    xml_append_attribute(writer->out, "holder", holder ? holder->name : NULL);
    g_string_append(writer->out, "/>\n");
}

static char *count_of(MapFeatureKind kind, int count)
{
    const char *noun = kind == FEATURE_MOUNTAINS ? "mountain range"
                       : kind == FEATURE_HILLS   ? "hilly area"
                                                 : FEATURE_NAMES[kind];
    return g_strdup_printf("%d %s%s", count, noun,
                           kind == FEATURE_MARSH && count != 1 ? "es" : plural_s(count));
}

static void write_map(const MapWriter *writer)
{
    const MapScale scale = writer->draft->scale;
    g_string_append_printf(writer->out, "  <map columns=\"%d\" rows=\"%d\"", scale.columns,
                           scale.rows);
    if (scale.kilometres)
        g_string_append_printf(writer->out, " km=\"%d\"", scale.kilometres);
    if (!writer->draft->by_hex) {
        append_degrees(g_string_append(writer->out, " centre=\""), scale.centre);
        g_string_append_c(writer->out, '"');
    }
    g_string_append(writer->out, ">\n");
    int drawn[FEATURE_COUNT] = {0};
    FOR_EACH (const DraftLine, line, writer->draft->lines)
        drawn[line->kind] += write_line(writer, line);
    FOR_EACH (const DraftPlace, place, writer->draft->places)
        write_town(writer, place);
    g_string_append(writer->out, "  </map>");

    const int towns = (int)writer->draft->places->len;
    g_autoptr(GPtrArray) items = strings_new();
    g_ptr_array_add(items, g_strdup_printf("%d town%s", towns, plural_s(towns)));
    int left_out = (int)writer->draft->lines->len;
    for (int kind = 0; kind < FEATURE_COUNT; left_out -= drawn[kind++])
        if (drawn[kind] > 0)
            g_ptr_array_add(items, count_of((MapFeatureKind)kind, drawn[kind]));
    g_autofree char *list = text_list(strings_items(items), "and");
    g_autofree char *size =
        scale.kilometres ? g_strdup_printf(" of %d km", scale.kilometres) : g_strdup("");
    g_ptr_array_add(writer->army->notes,
                    g_strdup_printf("Drew a map of %d by %d hexes%s, with %s. print map shows it.",
                                    scale.columns, scale.rows, size, list));
    if (left_out > 0)
        g_ptr_array_add(
            writer->army->notes,
            g_strdup_printf("Left out %d line%s too far from the towns, or too small to draw.",
                            left_out, plural_s(left_out)));
}

static void write_victory(const MapWriter *writer, const Side *side, const char *result,
                          const GString *conditions)
{
    g_string_append(writer->out, "\n  <victory");
    xml_append_attribute(writer->out, "winner", side->name);
    xml_append_attribute(writer->out, "result", result);
    g_string_append_printf(writer->out, ">\n%s  </victory>", conditions->str);
}

static void write_victories(const MapWriter *writer, const Side *side, const Side *enemy)
{
    g_autoptr(GString) beaten = g_string_new("    <no-forces");
    xml_append_attribute(beaten, "side", enemy->name);
    write_victory(writer, side, "the enemy has no army left", g_string_append(beaten, "/>\n"));
    g_autoptr(GString) held = g_string_new(NULL);
    const DraftPlace *last = NULL;
    bool has_all = true;
    FOR_EACH (const DraftPlace, place, writer->draft->places)
        if (place->objective) {
            xml_append_attribute(g_string_append(held, "    <holds"), "side", side->name);
            xml_append_attribute(held, "town", place->name);
            g_string_append(held, "/>\n");
            has_all = has_all && holder_of(writer, place) == side;
            last = place;
        }
    if (last && has_all) {
        faults_error(writer->faults, last->at,
                     "%s holds every objective at the start, and so would have won already",
                     side->name);
        faults_help(writer->faults, "make an objective of a town that %s holds too", enemy->name);
    } else if (last) {
        write_victory(writer, side, "every objective is taken", held);
    }
}

static void tell_objectives(const MapWriter *writer)
{
    g_autoptr(GPtrArray) names = strings_new();
    FOR_EACH (const DraftPlace, place, writer->draft->places)
        if (place->objective)
            g_ptr_array_add(names, g_strdup(place->name));
    g_autofree char *list = text_list(strings_items(names), "and");
    g_ptr_array_add(
        writer->army->notes,
        names->len > 0
            ? g_strdup_printf("A side wins by holding %s, or by destroying the other.", list)
            : g_strdup("No town is marked as an Objective, so a side wins only by destroying the "
                       "other."));
}

char *map_writer_scenario(const MapDraft *draft, const Roster *roster, Army *army, Faults *faults)
{
    const int errors = faults->errors;
    if (roster->sides->len != CAMPS) {
        g_autoptr(GPtrArray) sides = roster_choices(roster, WHO_SIDE);
        g_autofree char *list = text_list(strings_items(sides), "and");
        faults_error(faults, NOWHERE, "a campaign has two sides, and the armies have %s",
                     *list ? list : "none");
        faults_help(faults, "give both with --army; allies share a Side, and each has its Nation");
        return NULL;
    }
    g_autoptr(GString) out = g_string_new(NULL);
    const MapWriter writer = {draft, roster, army, out, faults};
    FOR_EACH (const char, note, draft->notes)
        g_ptr_array_add(army->notes, g_strdup(note));
    write_map(&writer);
    for (int camp = 0; camp < CAMPS; camp++)
        write_victories(&writer, roster->sides->pdata[camp], roster->sides->pdata[!camp]);
    tell_objectives(&writer);
    return faults->errors == errors ? g_string_free(g_steal_pointer(&out), FALSE) : NULL;
}
