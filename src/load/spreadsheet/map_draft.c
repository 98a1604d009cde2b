#include "load/spreadsheet/map_draft.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "load/spreadsheet/coordinates.h"

#include <string.h>

enum { MOST_PLACES = 2000 };

static void line_free(gpointer line)
{
    g_array_unref(((DraftLine *)line)->points);
    g_free(line);
}

MapDraft *map_draft_new(void)
{
    MapDraft *draft = g_new(MapDraft, 1);
    *draft = (MapDraft){pool_new(NULL), g_ptr_array_new_with_free_func(g_free),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                        g_ptr_array_new_with_free_func(line_free), .notes = strings_new()};
    return draft;
}

void map_draft_free(MapDraft *draft)
{
    g_ptr_array_unref(draft->places);
    g_hash_table_unref(draft->by_name);
    g_ptr_array_unref(draft->lines);
    g_ptr_array_unref(draft->notes);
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

static Position keep_position(const MapDraft *draft, Position at)
{
    return (Position){.file = pool_text(draft->pool, at.file), .line = at.line};
}

void map_draft_add_place(MapDraft *draft, DraftPlace place, Faults *faults)
{
    g_autofree char *name = without_commas(place.name);
    DraftPlace *known = map_draft_place(draft, name);
    if (!name[strspn(name, G_CSET_DIGITS)] || (known && known->sited && place.sited)) {
        faults_error(faults, place.at,
                     known ? "there are two places called %s" : "a place cannot be called \"%s\"",
                     name);
        faults_help(faults, "give each place a name of its own, which is not just a number");
        return;
    }
    if (draft->places->len == MOST_PLACES) {
        faults_error(faults, place.at, "over the limit of 2,000 places");
        faults_help(faults, "keep to those that matter in the campaign");
    }
    if (!known) {
        known = g_new(DraftPlace, 1);
        *known = (DraftPlace){pool_text(draft->pool, name), .at = keep_position(draft, place.at)};
        g_ptr_array_add(draft->places, known);
        g_hash_table_insert(draft->by_name, key_of(name), known);
    }
    known->site = place.sited ? place.site : known->site;
    known->sited |= place.sited;
    known->holder = place.holder ? pool_text(draft->pool, place.holder) : known->holder;
    known->objective |= place.objective;
}

void map_draft_add_line(MapDraft *draft, DraftLine line)
{
    line.name = pool_text(draft->pool, line.name);
    line.through = pool_text(draft->pool, line.through);
    line.at = keep_position(draft, line.at);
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

Point map_draft_project(const MapDraft *draft, Point point)
{
    return draft->by_hex ? hexmap_middle_of((int)point.x - 1, (int)point.y - 1)
                         : map_scale_project(draft->scale, point);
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
                 {FEATURE_SEA, "\\b(sea|ocean|gulf|bay)\\b"}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (kinds[i].kind >= first && kinds[i].kind <= last &&
            text_matches(kinds[i].pattern, words))
            return kinds[i].kind;
    return FEATURE_COUNT;
}
