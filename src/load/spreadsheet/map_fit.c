#include "load/spreadsheet/maps.h"

#include "base/each.h"
#include "load/spreadsheet/coordinates.h"

#include <math.h>

enum { MARGIN = 2, FEWEST_ACROSS = 14 }; /* hexes */

static const int USUAL_KILOMETRES[] = {200, 100, 50, 30, 20, 15, 10, 8, 5, 4, 3, 2, 1};

static double kilometres_between(Point a, Point b)
{
    return KILOMETRES_A_DEGREE * hypot((a.x - b.x) * cos((a.y + b.y) / 2 * G_PI / 180), a.y - b.y);
}

/* A lost minus sign, or two columns changed over, puts one town on another continent. */
static void check_for_strays(const MapDraft *draft, Faults *faults)
{
    enum { STRAY_KILOMETRES = 150, STRAY_TIMES = 5, FEWEST_PLACES = 3 };
    const DraftPlace *loneliest = NULL;
    double farthest = 0;
    FOR_EACH (const DraftPlace, place, draft->places) {
        double nearest = INFINITY;
        FOR_EACH (const DraftPlace, other, draft->places)
            nearest = other == place ? nearest
                                     : fmin(nearest, kilometres_between(place->site, other->site));
        loneliest = nearest > farthest ? place : loneliest;
        farthest = fmax(nearest, farthest);
    }
    if (!loneliest || draft->places->len < FEWEST_PLACES)
        return;
    g_autoptr(GArray) others = shape_new();
    FOR_EACH (const DraftPlace, place, draft->places)
        if (place != loneliest)
            shape_add(others, place->site);
    Point least;
    Point most;
    shape_bounds(others, &least, &most);
    if (farthest > STRAY_KILOMETRES && farthest > STRAY_TIMES * kilometres_between(least, most)) {
        faults_warn(faults, loneliest->at, "%s is %.0f km from any other place", loneliest->name,
                    farthest);
        faults_help(
            faults,
            "check that its latitude comes first, and that west and south have their minus signs");
    }
}

static MapScale scale_for(const MapDraft *draft, int kilometres)
{
    g_autoptr(GArray) sites = shape_new();
    FOR_EACH (const DraftPlace, place, draft->places)
        shape_add(sites, place->site);
    Point least;
    Point most;
    shape_bounds(sites, &least, &most);
    if (draft->by_hex)
        return (MapScale){(int)most.x + MARGIN, (int)most.y + MARGIN, kilometres, {0, 0}};
    const Point middle = point_between(least, most, 0.5);
    MapScale scale = {1, 1, kilometres, {round(100 * middle.x) / 100, round(100 * middle.y) / 100}};
    Point reach = {0, 0};
    FOR_EACH (const DraftPlace, place, draft->places) {
        const Point point = map_scale_project(scale, place->site);
        reach = (Point){fmax(reach.x, fabs(point.x)), fmax(reach.y, fabs(point.y))};
    }
    scale.columns = (int)(2 * reach.x / COLUMN_PITCH) + 2 * MARGIN + 1;
    scale.rows = (int)(2 * reach.y) + 2 * MARGIN;
    return scale;
}

static bool is_too_big(MapScale scale)
{
    return MAX(scale.columns, scale.rows) > MAP_LONGEST_SIDE ||
           scale.columns * scale.rows > MAP_MOST_HEXES;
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
static MapScale choose_scale(MapDraft draft, int most)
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
            faults_help(faults, "leave one out, or make the hexes smaller with --km %d",
                        finer.scale.kilometres);
    }
}

/* Reads the town or point that the `parts` begin with, and returns how many of them it took. Either
 * may have a comma in it, and so be two parts. */
static int read_stop(const MapDraft *draft, char **parts, Point *point)
{
    for (int count = parts[1] ? 2 : 1; count > 0; count--) {
        g_autofree char *text =
            g_strstrip(g_strjoin(",", parts[0], count > 1 ? parts[1] : NULL, NULL));
        const DraftPlace *place = map_draft_place(draft, text);
        *point = place ? place->site : *point;
        if (place || (draft->by_hex ? coordinates_read_hex(text, point)
                                    : coordinates_read_pair(text, point)))
            return count;
    }
    return 0;
}

static void look_up_stops(const MapDraft *draft, DraftLine *line, Faults *faults)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("\\s*(?:[,;>→]|\\s[–-]\\s)[\\s,]*", line->through, 0, 0);
    for (int i = 0; parts[i] && *parts[i];) {
        Point point = {0, 0};
        const int taken = read_stop(draft, parts + i, &point);
        if (taken == 0) {
            map_draft_report_unknown(draft, (Cell){parts[i], line->at}, faults);
            return;
        }
        shape_add(line->points, point);
        i += taken;
    }
    if (line->points->len < (feature_is_ground(line->kind) ? 3 : 2)) {
        faults_error(faults, line->at, "this %s has too few points", FEATURE_NAMES[line->kind]);
        faults_help(faults, "under Through, list two or more towns or points with commas between, "
                            "or three round an area");
    }
}

bool map_fit(MapDraft *draft, int kilometres, Faults *faults)
{
    const int errors = faults->errors;
    FOR_EACH (const DraftPlace, place, draft->places)
        if (!place->sited) {
            faults_error(faults, place->at, "nothing says where %s is", place->name);
            faults_help(faults, "give its Latitude and Longitude, or its Hex");
        }
    if (draft->places->len == 0) {
        faults_error(faults, NOWHERE, "the map has no places");
        faults_help(faults, "add --map with a sheet headed Name, Latitude, Longitude, or a web map "
                            "that has points");
    }
    if (faults->errors > errors)
        return false;
    if (!draft->by_hex)
        check_for_strays(draft, faults);
    draft->scale =
        kilometres || draft->by_hex ? scale_for(draft, kilometres) : choose_scale(*draft, G_MAXINT);
    check_scale(draft, faults);
    FOR_EACH (DraftLine, line, draft->lines)
        if (line->through)
            look_up_stops(draft, line, faults);
    return faults->errors == errors;
}
