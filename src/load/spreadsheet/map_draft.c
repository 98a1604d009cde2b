#include "load/spreadsheet/map_draft.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "load/spreadsheet/coordinates.h"

#include <math.h>
#include <string.h>

enum { MOST_PLACES = 2000 };

// clang-format off
const CampaignColumn PLACE_COLUMNS[DETAILS] = {
    {"holder",    NAMES("Holder", "held by", "owner", "side", "control", "controlled by"), CELL_TEXT},
    {"objective", NAMES("Objective", "objective?", "victory", "victory town"),   CELL_SWITCH},
    {"points",    NAMES("Points", "victory points", "vp", "vps"),                CELL_NUMBER},
    {"fortress",  NAMES("Fortress", "fortress?", "fort", "fortified"),           CELL_SWITCH},
    {"food",      NAMES("Food", "supplies"),                                     CELL_NUMBER},
    {"capital",   NAMES("Capital", "capital of"),                                CELL_SWITCH},
    {"zone",      NAMES("Zone"),                                                 CELL_TEXT},
    {"kind",      NAMES("Kind", "type"),                                         CELL_TEXT},
};
// clang-format on

static void line_free(gpointer line)
{
    g_array_unref(((DraftLine *)line)->points);
    g_clear_pointer(&((DraftLine *)line)->holes, g_ptr_array_unref);
    g_free(line);
}

MapDraft *map_draft_new(void)
{
    MapDraft *draft = g_new(MapDraft, 1);
    *draft = (MapDraft){pool_new(NULL),
                        g_ptr_array_new_with_free_func(g_free),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                        g_ptr_array_new_with_free_func(line_free),
                        g_ptr_array_new_with_free_func(g_free),
                        strings_new(),
                        .origins = origins_new()};
    return draft;
}

void map_draft_free(MapDraft *draft)
{
    g_ptr_array_unref(draft->places);
    g_hash_table_unref(draft->by_name);
    g_ptr_array_unref(draft->lines);
    g_ptr_array_unref(draft->records);
    g_ptr_array_unref(draft->notes);
    g_hash_table_unref(draft->origins);
    pool_unref(draft->pool);
    g_free(draft);
}

/* Entries put commas between places, so "Winchester, VA" is Winchester VA. */
static char *without_commas(const char *name)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(name), ",", ' ');
    return text_squeeze(spaced);
}

static char *key_of(const char *name)
{
    g_autofree char *plain = without_commas(name);
    return text_fold(plain);
}

DraftPlace *map_draft_place(const MapDraft *draft, const char *name)
{
    g_autofree char *key = key_of(name);
    return g_hash_table_lookup(draft->by_name, key);
}

static bool is_one_place(Site a, Site b)
{
    enum { KILOMETRES_APART = 2 };
    return a.by_hex == b.by_hex &&
           (a.by_hex ? point_distance(a.at, b.at) == 0
                     : coordinates_kilometres(a.at, b.at) < KILOMETRES_APART);
}

/* The place that this one is, or else NULL and the name that tells it apart. */
static DraftPlace *find_same(const MapDraft *draft, DraftPlace place, char **name)
{
    g_autofree char *first = without_commas(place.name);
    *name = g_strdup(first);
    for (int copy = 2;; copy++) {
        DraftPlace *known = map_draft_place(draft, *name);
        if (!known || !known->sited || !place.sited || is_one_place(known->site, place.site))
            return known;
        g_free(*name);
        *name = g_strdup_printf("%s %d", first, copy);
    }
}

void map_draft_add_place(MapDraft *draft, DraftPlace place, Faults *faults)
{
    if (draft->places->len > MOST_PLACES)
        return;
    g_autofree char *name = NULL;
    DraftPlace *known = find_same(draft, place, &name);
    if (!place.name[strspn(place.name, G_CSET_DIGITS " ,")]) {
        faults_error(faults, place.at, "a place cannot be called \"%s\"", place.name);
        faults_help(faults, "give each place a name, which is not just a number");
        return;
    }
    if (known && known->sited && place.sited)
        map_draft_note(draft, "%s is listed twice, and is one town.", known->name);
    else if (!known && map_draft_place(draft, place.name))
        map_draft_note(draft, "There is more than one %s. That of line %d is called %s.",
                       place.name, place.at.line, name);
    if (!known) {
        known = g_new(DraftPlace, 1);
        *known = (DraftPlace){pool_text(draft->pool, name), .at = place.at};
        g_ptr_array_add(draft->places, known);
        g_hash_table_insert(draft->by_name, key_of(name), known);
    }
    if (draft->places->len > MOST_PLACES) {
        faults_error(faults, place.at, "over the limit of 2,000 places");
        faults_help(faults, "keep to those that matter in the campaign");
    }
    known->site = known->sited ? known->site : place.site;
    known->sited |= place.sited;
    for (int i = 0; i < DETAILS; i++)
        if (place.details[i].text && *place.details[i].text)
            known->details[i] =
                (Cell){pool_text(draft->pool, place.details[i].text), place.details[i].at};
}

void map_draft_add_line(MapDraft *draft, DraftLine line)
{
    line.name = pool_text(draft->pool, line.name);
    line.through = pool_text(draft->pool, line.through);
    line.label.text = pool_text(draft->pool, line.label.text);
    line.side.text = pool_text(draft->pool, line.side.text);
    g_ptr_array_add(draft->lines, g_memdup2(&line, sizeof line));
}

void map_draft_report_unknown(const MapDraft *draft, Cell name, Faults *faults)
{
    g_autoptr(GPtrArray) names = strings_new();
    FOR_EACH (const DraftPlace, place, draft->places)
        g_ptr_array_add(names, g_strdup(place->name));
    faults_error(faults, name.at, "the map has no place called %s", name.text);
    suggest_or_help(faults, name.text, strings_items(names),
                    "add it to the places, or check its spelling");
}

char *map_draft_locate(const MapDraft *draft, Cell where, Faults *faults)
{
    const DraftPlace *place = map_draft_place(draft, where.text);
    Point hex;
    if (place)
        return g_strdup(place->name);
    if (coordinates_read_hex(where.text, &hex) && hex.x <= draft->scale.columns &&
        hex.y <= draft->scale.rows)
        return g_strdup_printf(MAX(draft->scale.columns, draft->scale.rows) < 100 ? "%02d%02d"
                                                                                  : "%03d%03d",
                               (int)hex.x, (int)hex.y);
    if (*where.text) {
        map_draft_report_unknown(draft, where, faults);
    } else {
        faults_error(faults, where.at, "nothing says where on the map this unit begins");
        faults_help(faults, "give its town in a column headed Location");
    }
    return NULL;
}

GStrv map_draft_split(const char *list)
{
    return g_regex_split_simple("\\s*(?:[,;>→]|\\s[–-]\\s)[\\s,]*", list, 0, 0);
}

Point map_draft_project(const MapDraft *draft, Site site)
{
    return site.by_hex ? (Point){(site.at.x - 1) * COLUMN_PITCH, site.at.y - 1}
                       : map_scale_project(draft->scale, site.at);
}

void map_draft_append_site(GString *out, const MapDraft *draft, Site site, double shift)
{
    const double fine = 1e4;
    const double degrees =
        round(fine * shift * draft->scale.kilometres / KILOMETRES_A_DEGREE) / fine;
    const double east = fmin(site.at.x + degrees, 180);
    const double north = fmax(site.at.y - degrees, -90);
    g_autofree char *first = text_from_real(site.by_hex ? site.at.x + shift : fabs(north));
    g_autofree char *second = text_from_real(site.by_hex ? site.at.y + shift / 2 : fabs(east));
    g_string_append_printf(out, "%s%s%s,%s%s", out->len > 0 ? " " : "", first,
                           site.by_hex ? ""
                           : north < 0 ? "S"
                                       : "N",
                           second,
                           site.by_hex ? ""
                           : east < 0  ? "W"
                                       : "E");
}

MapFeatureKind map_draft_kind(const char *words, MapFeatureKind first, MapFeatureKind last)
{
    static const struct {
        MapFeatureKind kind;
        const char *pattern;
    } kinds[] = {{FEATURE_RAILWAY, "\\b(rail(s|ways?|roads?)?|r\\.?r)\\b"},
                 {FEATURE_ROAD, "\\b(roads?|(turn)?pike|highway|route|track|trail|via|pass)\\b"},
                 {FEATURE_BORDER, "\\b(borders?|frontier|boundary)\\b"},
                 {FEATURE_RIVER, "\\b(rivers?|stream|creek|canal)\\b"},
                 {FEATURE_MOUNTAINS, "\\b(mountains?|alps)\\b"},
                 {FEATURE_LAKE, "\\b(lakes?|loch|lough)\\b"},
                 {FEATURE_MARSH, "\\b(marsh(es)?|swamps?|bogs?|fens?)\\b"},
                 {FEATURE_FOREST, "\\b(forests?|woods?|woodland|jungle)\\b"},
                 {FEATURE_HILLS, "\\b(hills?|heights|uplands?)\\b"},
                 {FEATURE_SEA, "\\b(sea|ocean|gulf|bay)\\b"},
                 {FEATURE_REGION, "^(region|label)s?$"},
                 {FEATURE_ZONE, "^zones?$"},
                 {FEATURE_COUNTRY, "^country$"}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (kinds[i].kind >= first && kinds[i].kind <= last &&
            text_matches(kinds[i].pattern, words))
            return kinds[i].kind;
    return FEATURE_COUNT;
}
