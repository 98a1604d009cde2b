#include "load/conversion/maps.h"

#include "base/each.h"
#include "load/spreadsheet/coordinates.h"

#include <math.h>

enum { MARGIN = 2, FEWEST_ACROSS = 14 }; /* hexes */

static const double USUAL_KILOMETRES[] = {200, 100, 50, 30, 20, 15,  10,   8,
                                          5,   4,   3,  2,  1,  0.5, 0.25, 0.1};

/* A lost minus sign, or two columns changed over, puts one town on another continent. */
static void check_for_strays(const MapDraft *draft, Faults *faults)
{
    enum { STRAY_KILOMETRES = 150, STRAY_TIMES = 5, FEWEST_PLACES = 3 };
    const DraftPlace *loneliest = NULL;
    double farthest = 0;
    FOR_EACH (const DraftPlace, place, draft->places) {
        double nearest = INFINITY;
        FOR_EACH (const DraftPlace, other, draft->places)
            nearest = other == place
                          ? nearest
                          : fmin(nearest, coordinates_kilometres(place->site.at, other->site.at));
        loneliest = nearest > farthest ? place : loneliest;
        farthest = fmax(nearest, farthest);
    }
    if (!loneliest || draft->places->len < FEWEST_PLACES)
        return;
    g_autoptr(GArray) others = shape_new();
    FOR_EACH (const DraftPlace, place, draft->places)
        if (place != loneliest)
            shape_add(others, place->site.at);
    Point least;
    Point most;
    shape_bounds(others, &least, &most);
    if (farthest > STRAY_KILOMETRES &&
        farthest > STRAY_TIMES * coordinates_kilometres(least, most)) {
        faults_warn(faults, loneliest->at, "%s is %.0f km from any other place", loneliest->name,
                    farthest);
        faults_help(
            faults,
            "check that its latitude comes first, and that west and south have their minus signs");
    }
}

static MapScale scale_for(const MapDraft *draft, double kilometres)
{
    g_autoptr(GArray) sites = shape_new();
    FOR_EACH (const DraftPlace, place, draft->places)
        shape_add(sites, place->site.at);
    Point least;
    Point most;
    shape_bounds(sites, &least, &most);
    if (draft->by_hex)
        return (MapScale){
            (int)fmax(most.x, 1) + MARGIN, (int)fmax(most.y, 1) + MARGIN, kilometres, {0, 0}};
    const Point middle = point_between(least, most, 0.5);
    const double fine = kilometres < 1 ? 1e4 : 100;
    MapScale scale = {
        1, 1, kilometres, {round(fine * middle.x) / fine, round(fine * middle.y) / fine}};
    Point reach = {0, 0};
    FOR_EACH (const DraftPlace, place, draft->places) {
        const Point point = map_scale_project(scale, place->site.at);
        reach = (Point){fmax(reach.x, fabs(point.x)), fmax(reach.y, fabs(point.y))};
    }
    scale.columns = (int)(2 * reach.x / COLUMN_PITCH) + 2 * MARGIN + 1;
    scale.rows = (int)(2 * reach.y) + 2 * MARGIN;
    return scale;
}

static bool is_too_big(MapScale scale)
{
    return MAX(scale.columns, scale.rows) > MAP_LONGEST_SIDE ||
           (gint64)scale.columns * scale.rows > MAP_MOST_HEXES;
}

/* Whether two places would share a hex at the draft's scale, and if so which. */
static bool find_crowding(const MapDraft *draft, const DraftPlace *pair[2])
{
    const HexMap bounds = {.columns = draft->scale.columns, .rows = draft->scale.rows};
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    FOR_EACH (DraftPlace, place, draft->places) {
        gpointer hex =
            GINT_TO_POINTER(hexmap_hex_at(&bounds, map_draft_project(draft, place->site)));
        pair[0] = g_hash_table_lookup(taken, hex);
        pair[1] = place;
        if (pair[0])
            return true;
        g_hash_table_insert(taken, hex, place);
    }
    return false;
}

/* The largest of the usual hexes, up to `most` km, that keeps the places apart and leaves room to
 * manoeuvre; or else the smallest that is within the limits. */
static MapScale choose_scale(MapDraft draft, double most)
{
    MapScale last = scale_for(&draft, USUAL_KILOMETRES[0]);
    const DraftPlace *pair[2];
    for (size_t i = 0; i < G_N_ELEMENTS(USUAL_KILOMETRES); i++) {
        draft.scale = scale_for(&draft, USUAL_KILOMETRES[i]);
        if (is_too_big(draft.scale))
            break;
        last = draft.scale;
        if (last.kilometres <= most && MAX(last.columns, last.rows) >= FEWEST_ACROSS + 2 * MARGIN &&
            !find_crowding(&draft, pair))
            break;
    }
    return last;
}

static void check_scale(const MapDraft *draft, Faults *faults)
{
    const DraftPlace *pair[2];
    if (is_too_big(draft->scale)) {
        faults_error(faults, NOWHERE,
                     "a map of %d by %d hexes is over the limit of 250,000, or %d a side",
                     draft->scale.columns, draft->scale.rows, MAP_LONGEST_SIDE);
        faults_help(
            faults,
            "make the hexes bigger with --km, or look for a place that is far from the rest");
    } else if (find_crowding(draft, pair)) {
        MapDraft finer = *draft;
        finer.scale = draft->by_hex ? draft->scale : choose_scale(finer, draft->scale.kilometres);
        faults_error(faults, pair[1]->at, "%s and %s fall in one hex", pair[0]->name,
                     pair[1]->name);
        if (find_crowding(&finer, pair))
            faults_help(faults, "move one of them, or leave it out");
        else
            faults_help(faults, "leave one out, or make the hexes smaller with --km %g",
                        finer.scale.kilometres);
    }
}

/* A town, or a point that is given as the map's places are. */
static bool read_site(const MapDraft *draft, const char *text, Site *site)
{
    const DraftPlace *place = map_draft_place(draft, text);
    if (place) {
        *site = place->site;
        return true;
    }
    site->by_hex = (draft->by_hex || draft->framed) && coordinates_read_grid(text, &site->at);
    return site->by_hex || (!draft->by_hex && coordinates_read_pair(text, &site->at));
}

/* Reads the town or point that the `parts` begin with, and returns how many of them it took. Either
 * may have a comma in it, and so be two parts. */
static int read_stop(const MapDraft *draft, char **parts, Site *site)
{
    for (int count = parts[1] ? 2 : 1; count > 0; count--) {
        g_autofree char *text =
            g_strstrip(g_strjoin(",", parts[0], count > 1 ? parts[1] : NULL, NULL));
        if (read_site(draft, text, site))
            return count;
    }
    return 0;
}

static void look_up_stops(const MapDraft *draft, DraftLine *line, Faults *faults)
{
    g_auto(GStrv) parts = map_draft_split(line->through);
    g_autoptr(GString) exact = g_string_new(NULL);
    for (int i = 0; parts[i] && *parts[i];) {
        Site site = {0};
        const int taken = read_stop(draft, parts + i, &site);
        if (taken == 0) {
            map_draft_report_unknown(draft, (Cell){parts[i], line->at}, faults);
            return;
        }
        shape_add(line->points, site.at);
        map_draft_append_site(
            exact, draft, site,
            line->kind == FEATURE_RIVER && map_draft_place(draft, parts[i]) ? RIVER_BESIDE : 0);
        i += taken;
    }
    line->exact = draft->framed ? pool_text(draft->pool, exact->str) : NULL;
    if (line->points->len < (map_draft_is_area(line->kind)                   ? 3U
                             : line->kind == FEATURE_REGION || draft->framed ? 1
                                                                             : 2)) {
        faults_error(faults, line->at, "this %s has too few points", FEATURE_NAMES[line->kind]);
        faults_help(faults, "under Through, list two or more towns or points with commas between, "
                            "or three round an area");
    }
}

/* One that is off the map is dropped. */
static void look_up_label(const MapDraft *draft, Cell *label, Faults *faults)
{
    const HexMap bounds = {.columns = draft->scale.columns, .rows = draft->scale.rows};
    g_autoptr(GString) text = g_string_new(NULL);
    Site site = {0};
    if (!read_site(draft, label->text, &site))
        map_draft_report_unknown(draft, *label, faults);
    else if (hexmap_hex_at(&bounds, map_draft_project(draft, site)) != NO_HEX)
        map_draft_append_site(text, draft, site, 0);
    label->text = pool_text(draft->pool, text->str);
}

/* The size and centre that the settings give, if they do. */
static void read_frame(MapDraft *draft, Faults *faults)
{
    const Value columns = records_setting(draft->records, "Columns");
    const Value rows = records_setting(draft->records, "Rows");
    const Value centre = records_setting(draft->records, "Centre");
    draft->framed = columns.text && rows.text;
    if (!draft->framed)
        return;
    value_number(columns, 1, MAP_LONGEST_SIDE, &draft->scale.columns, faults);
    value_number(rows, 1, MAP_LONGEST_SIDE, &draft->scale.rows, faults);
    draft->by_hex = !centre.text;
    if (centre.text && (!coordinates_read_pair(centre.text, &draft->scale.centre) ||
                        draft->scale.kilometres == 0)) {
        faults_error(faults, centre.at,
                     "Centre needs a latitude and longitude, and the setting Km");
        faults_help(faults, "write them as 51.55N 11.95E and 20; or leave out Columns and Rows, to "
                            "have the map fitted to its towns");
    }
}

static void check_sites(MapDraft *draft, Faults *faults)
{
    const DraftPlace *first = NULL;
    FOR_EACH (const DraftPlace, place, draft->places) {
        if (!place->sited) {
            faults_error(faults, place->at, "nothing says where %s is", place->name);
            faults_help(faults, "give its Latitude and Longitude, or its Hex; an address is not "
                                "enough, so on a web map drag its pin, or drop a new one");
            continue;
        }
        first = first ? first : place;
        draft->by_hex = draft->framed ? draft->by_hex : first->site.by_hex;
        if (place->site.by_hex != draft->by_hex && (draft->by_hex || !draft->framed)) {
            faults_error(faults, place->at,
                         "some places have a hex, and others a latitude and longitude");
            faults_help(faults, "give them all in one way");
            return;
        }
    }
    FOR_EACH (const DraftLine, line, draft->lines)
        if (draft->by_hex && !line->through) {
            faults_error(faults, IN_FILE(line->at.file),
                         "a web map cannot be added to places that are given by their hexes");
            faults_help(faults, "give the places a Latitude and Longitude");
            return;
        }
    if (draft->places->len == 0 && !draft->framed) {
        faults_error(faults, NOWHERE, "the map has no places");
        faults_help(faults, "add --map with a sheet headed Name, Latitude, Longitude, or a web map "
                            "that has points");
    }
}

bool map_fit(MapDraft *draft, double kilometres, Faults *faults)
{
    const int errors = faults->errors;
    const Value setting = records_setting(draft->records, "Km");
    if (kilometres == 0 && setting.text)
        map_scale_read_kilometres(setting, &kilometres, faults);
    draft->scale.kilometres = kilometres;
    read_frame(draft, faults);
    if (faults->errors == errors)
        check_sites(draft, faults);
    if (faults->errors > errors)
        return false;
    if (!draft->by_hex && !draft->framed)
        check_for_strays(draft, faults);
    if (!draft->framed) {
        draft->scale = kilometres > 0 || draft->by_hex ? scale_for(draft, kilometres)
                                                       : choose_scale(*draft, INFINITY);
        check_scale(draft, faults);
    }
    FOR_EACH (DraftLine, line, draft->lines) {
        if (line->through)
            look_up_stops(draft, line, faults);
        if (line->label.text && *line->label.text)
            look_up_label(draft, &line->label, faults);
    }
    return faults->errors == errors;
}
