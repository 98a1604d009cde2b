#include "entry/setup/setup_entries.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "rules/battle/ending.h"
#include "rules/setup/ground.h"

static const struct {
    const char *word;
    Terrain terrain;
} SYNONYMS[] = {{"ridge", TERRAIN_HILL},   {"woods", TERRAIN_WOOD}, {"forest", TERRAIN_WOOD},
                {"village", TERRAIN_TOWN}, {"farm", TERRAIN_TOWN},  {"swamp", TERRAIN_MARSH},
                {"creek", TERRAIN_STREAM}, {"hedge", TERRAIN_WALL}, {"fence", TERRAIN_WALL},
                {"redoubt", TERRAIN_WORKS}};

static Terrain read_kind(Entry *entry, const Word *word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SYNONYMS); i++)
        if (text_is(word->text, SYNONYMS[i].word))
            return SYNONYMS[i].terrain;
    const char *kinds[TERRAIN_ATTACKER + 1] = {NULL};
    for (int i = 0; i < TERRAIN_ATTACKER; i++)
        kinds[i] = TERRAIN_NAMES[i];
    int kind = 0;
    value_choice((Value){"the kind of ground", word->text, word->at}, kinds, &kind, entry->faults);
    return (Terrain)kind;
}

static Areas read_areas(Entry *entry, const Word *option)
{
    Areas areas = {0};
    unsigned given = 0;
    g_auto(GStrv) names = g_strsplit(*option->value ? option->value : " ", ",", -1);
    for (int i = 0; names[i]; i++) {
        int area = 0;
        if (!value_choice((Value){"an area", g_strstrip(names[i]), option->at}, AREA_NAMES, &area,
                          entry->faults))
            break;
        if (!(given & 1U << area))
            areas.at[areas.count++] = area;
        given |= 1U << area;
    }
    return areas;
}

static bool is_free(Entry *entry, const char *name, Position at)
{
    const bool taken = name && ground_feature(entry->state, name);
    if (taken)
        entry_mismatch(entry, at, "give each feature its own name", "%s is on the table already",
                       name);
    return !taken;
}

/* By Stake. */
static const char *const STAKE_NAMES[] = {"no", "yes", "open", "general", NULL};

static Stake read_stake(Entry *entry, const Word *option)
{
    const int named = option ? text_index(option->value, STAKE_NAMES) : STAKE_NONE;
    bool held = false;
    if (named < 0)
        value_switch(entry_value(option), &held, entry->faults);
    return named < 0 ? (Stake)held : (Stake)named;
}

void store_ground(Entry *entry, Terrain terrain, const char *name, Areas areas, Stake stake)
{
    entry_store(entry, " %s", TERRAIN_NAMES[terrain]);
    if (name)
        entry_store_name(entry, " name=", name);
    for (int i = 0; i < areas.count; i++)
        entry_store(entry, "%s%s", i > 0 ? "," : " at=", AREA_NAMES[areas.at[i]]);
    if (stake != STAKE_NONE)
        entry_store(entry, " objective=%s", STAKE_NAMES[stake]);
}

static void draw(Entry *entry, const Word *at)
{
    const Word *kind = entry_need(entry, "a kind of ground");
    const Terrain terrain = kind ? read_kind(entry, kind) : TERRAIN_HILL;
    const Word *named = entry_option(entry, "name");
    g_autofree char *name =
        named && *named->value ? text_squeeze(named->value) : entry_rest_as_text(entry);
    const Areas areas = read_areas(entry, at);
    const Word *prize = entry_option(entry, "objective");
    const Stake objective = read_stake(entry, prize);
    if (objective && !name) {
        faults_error(entry->faults, prize->at, "an objective needs a name");
        entry_help_usage(entry);
    }
    if (!entry_ready_in_battle(entry) || !kind || !is_free(entry, name, kind->at))
        return;
    const TablePlan *plan = state_open_battle(entry->state)->plan;
    if (plan && plan->features->len >= GROUND_MOST_FEATURES)
        entry_mismatch(entry, kind->at, "ground none clears the table",
                       "over the limit of %d features a table", GROUND_MOST_FEATURES);
    else if (objective && state_open_battle(entry->state)->objectives->len >= MOST_OBJECTIVES)
        entry_mismatch(entry, prize->at, "leave out objective=", "over the limit of %d objectives",
                       MOST_OBJECTIVES);
    else if (!ground_draw(entry->state, terrain, name, areas, objective))
        entry_mismatch(entry, at->at, "draw the water first, as in ground river at=w,c,e",
                       "no river or stream runs there");
    store_ground(entry, terrain, name, areas, objective);
}

static void report_unknown(Entry *entry, const char *name, Position at)
{
    const TablePlan *plan = state_open_battle(entry->state)->plan;
    g_autoptr(GPtrArray) names = strings_new();
    if (plan)
        FOR_EACH (const TableFeature, feature, plan->features)
            if (feature->name)
                g_ptr_array_add(names, g_strdup(feature->name));
    entry_mismatch(entry, at,
                   "say where a new one lies, with at=", "the table has no feature called %s",
                   name);
    if (names->len > 0)
        suggest_help(entry->faults, name, strings_items(names));
}

static void change_or_clear(Entry *entry)
{
    const Position at = entry_peek(entry) ? entry_peek(entry)->at : entry_tail(entry);
    g_autofree char *old = entry_rest_as_text(entry);
    const Word *named = entry_option(entry, "name");
    const Word *prize = entry_option(entry, "objective");
    bool objective = false;
    if (prize)
        value_switch(entry_value(prize), &objective, entry->faults);
    g_autofree char *name = named ? text_squeeze(named->value) : g_strdup(old);
    const bool clears = !named && !objective;
    if (!old || !*name || (clears && !text_is(old, "none"))) {
        faults_error(entry->faults, entry_tail(entry),
                     "ground needs at=, with one or more of nw, n, ne, w, c, e, sw, s and se");
        entry_help_usage(entry);
    }
    if (!entry_ready_in_battle(entry) || !old)
        return;
    entry_store_name(entry, " ", old);
    if (clears)
        ground_clear(entry->state);
    else if (!ground_feature(entry->state, old))
        report_unknown(entry, old, at);
    else if (text_same(old, name) || is_free(entry, name, at))
        ground_change(entry->state, old, name, objective);
    if (named)
        entry_store_name(entry, " name=", name);
    entry_store(entry, "%s", objective ? " objective=yes" : "");
}

static void apply_ground(Entry *entry)
{
    const Word *at = entry_option(entry, "at");
    if (at)
        draw(entry, at);
    else
        change_or_clear(entry);
}

const EntryKind ENTRY_GROUND = {
    .word = "ground",
    .apply = apply_ground,
    .grammar = GRAMMAR_OWN_WORDS,
    .keys = NAMES("at", "name", "objective"),
    .usage =
        "ground KIND [NAME] at=AREA,... [objective=yes], or ground OLD name=NEW, or ground none",
    .summary = "Draw your own table, a feature to a line",
    .details =
        "The kinds are hill, wood, town, marsh, lake, river, stream, road, wall, works, bridge\n"
        "and ford. The areas are nw n ne, w c e and sw s se, with the defender to the north. A\n"
        "river or road runs through those given. It adds to any plan that is laid out already,\n"
        "and ground none clears that away. objective=open is one that nobody holds at first.",
    .example = "ground hill \"Southern Knoll\" at=nw,n",
};
