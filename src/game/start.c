#include "game/start.h"

#include "base/date.h"
#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "game/folder.h"
#include "game/game.h"
#include "game/journal.h"
#include "game/provisions.h"
#include "load/conversion/army_writer.h"
#include "load/conversion/campaign_sheets.h"
#include "load/conversion/maps.h"
#include "load/rules_file.h"
#include "load/scenario.h"
#include "load/scenario_parts.h"
#include "load/shipped.h"
#include "rules/battle/brigades.h"

/* A game's three texts, while they are being made. */
typedef struct {
    Start start;
    const char *origin, *data;
    Rulebook rules;
    GHashTable *stated; /* the names of the keys that a file or a setting has given */
    Pool *pool;
    Army *army;
    Faults *faults;
} NewGame;

/* The scenario file or folder that `from` names, or NULL. */
static char *find_origin(const char *from, const char *data, Faults *faults)
{
    if (!from)
        return shipped_scenario_folder(data, "blank.xml");
    g_autoptr(GPtrArray) names = shipped_scenarios(data);
    const int shipped = text_index(from, strings_items(names));
    if (shipped >= 0)
        return shipped_scenario_folder(data, names->pdata[shipped]);
    if (path_matches("\\.(csv|tsv|xls)$", from)) {
        faults_error(faults, IN_FILE(from), "a spreadsheet is not a scenario");
        faults_help(faults, "give it with --army, in place of --from");
        return NULL;
    }
    if (g_file_test(from, G_FILE_TEST_EXISTS))
        return g_strdup(from);

    g_autofree char *name = encoding_decode_string(from);
    faults_error(faults, NOWHERE, "there is no scenario, folder or file called %s", name);
    suggest_or_help(
        faults, name, strings_items(names),
        "check the spelling; halfbound scenarios lists those that come with the program");
    return NULL;
}

static void override_rules(NewGame *game, const char *path)
{
    Faults *faults = game->faults;
    g_autoptr(Ini) file = ini_read(path, faults);
    if (!file)
        return;
    for (const char *const *key = RETIRED_KEYS; *key; key++) {
        const IniSetting *setting = ini_find(file, *key);
        bool on = true;
        if (setting && text_to_switch(setting->value.text, &on) && !on) {
            faults_warn(faults, setting->key_at, "%s can no longer be switched off", *key);
            faults_help(faults, "take the line out; anyway overrules the rule for one entry");
        }
    }
    upgrade_rules_file(file);
    rules_file_load(&game->rules, file, game->pool, faults);
    FOR_EACH (const IniSetting, setting, file->settings)
        g_hash_table_add(game->stated, g_strdup(setting->value.key));
}

static void compose_rules(NewGame *game)
{
    const Start start = game->start;
    if (start.armies.map) {
        campaign_rules_begin(&game->rules);
        campaign_rules_read(start.armies.map, &game->rules, game->stated, game->pool, game->faults);
    }
    g_autofree char *own = game_path(game->origin, RULES_FILE);
    if (g_file_test(own, G_FILE_TEST_EXISTS))
        override_rules(game, own);
    g_autoptr(GPtrArray) names = shipped_scenarios(game->data);
    for (int i = 0; start.rules && start.rules[i]; i++) {
        const int shipped = text_index(start.rules[i], strings_items(names));
        g_autofree char *folder =
            shipped < 0 ? NULL : shipped_scenario_folder(game->data, names->pdata[shipped]);
        g_autofree char *path = folder ? game_path(folder, RULES_FILE) : g_strdup(start.rules[i]);
        const bool is_file = g_file_test(start.rules[i], G_FILE_TEST_IS_REGULAR);
        if (!is_file && text_is(start.rules[i], "own"))
            game->rules.tabletop.rules = TABLETOP_OWN;
        else if (is_file || !folder || g_file_test(path, G_FILE_TEST_EXISTS))
            override_rules(game, is_file ? start.rules[i] : path);
    }
}

static char *compose_grid(const char *size, const State *state, Faults *faults)
{
    int columns = 0;
    int rows = 0;
    if (!grid_file_read_size((Value){"--grid", size, NOWHERE}, &columns, &rows, faults))
        return NULL;
    if (state->grid) {
        faults_error(faults, NOWHERE, "the scenario has a grid of its own");
        faults_help(faults, "leave --grid out, and change the <grid> in the game's scenario.xml");
        return NULL;
    }
    FOR_EACH (const Unit, unit, state->roster->units)
        if (unit->sector > columns * rows) {
            faults_error(faults, NOWHERE, "%s is in sector %d, and a grid of %s has only %d",
                         unit->name, unit->sector, size, columns * rows);
            faults_help(faults, "make the grid bigger, or move the unit");
        }
    return g_strdup_printf("  <grid columns=\"%d\" rows=\"%d\">\n"
                           "    <!-- Sectors are numbered by rows. For example:\n"
                           "    <barrier between=\"1 2\"/> <road through=\"1 2 3\"/> "
                           "<impassable sector=\"3\"/> -->\n"
                           "  </grid>",
                           columns, rows);
}

static void choose_scale(const State *state, Rulebook *rules, Army *army)
{
    const int men = brigades_suitable_stand(state);
    if (men == 0)
        return;
    rules->stands.men_each = men;
    g_ptr_array_add(
        army->notes,
        g_strdup_printf("To suit these armies a stand is %d %s, and a usual brigade %d.", men,
                        plural_men(men), men * rules->stands.brigade));
}

/* Gives the war its last turn, and says so unless the scenario had it already. */
static void choose_last_turn(NewGame *game)
{
    /* Time to cross the map and come back, along both its sides. */
    enum { ROUNDING = 10 };
    const MapDraft *map = game->start.armies.map;
    int *last = &game->rules.campaign.turns;
    const bool is_open =
        *last == 0 && !(map && records_setting(map->records, "campaign.turns").text);
    if (game->start.turns) {
        *last = game->start.turns;
    } else if (map && is_open) {
        const int turns =
            2 * (map->scale.columns + map->scale.rows) / MAX(game->rules.movement.foot, 1);
        *last = MIN((turns / ROUNDING + 1) * ROUNDING, CAMPAIGN_MOST_TURNS);
    }
    if (!map || *last == 0)
        return;
    bool has_points = false;
    FOR_EACH (const DraftPlace, place, map->places)
        has_points |= place->details[DETAIL_POINTS].text != NULL;
    g_ptr_array_add(game->army->notes,
                    g_strdup_printf("The war ends after turn %d%s. It then goes by %sthe "
                                    "objectives held, or else by losses.",
                                    *last, game->start.turns ? "" : " (--turns sets that)",
                                    has_points ? "the towns' points, or " : ""));
}

static void check_options(Start start, const State *state, Faults *faults)
{
    if (start.armies.map && state->roster->sides->len > 0) {
        faults_error(faults, NOWHERE,
                     "a map from spreadsheets needs its armies from spreadsheets too");
        faults_help(
            faults,
            "leave out --from, and give the armies with --army and a Location for each force");
    } else if ((start.kilometres > 0 && !start.armies.map) ||
               ((start.date || start.turns) && !start.armies.map && !state->campaign)) {
        faults_error(
            faults, NOWHERE,
            "--km, --start and --turns are for a campaign, and nothing gives this game a map");
        faults_help(faults, "give its towns with --map");
    }
}

/* The option comes before the workbook's setting. */
static void add_heading(const NewGame *game, const Xml *scenario, GArray *edits)
{
    const MapDraft *map = game->start.armies.map;
    const Value day =
        map && !game->start.date ? records_setting(map->records, "Start") : (Value){0};
    GDate date;
    const XmlEdit both[] = {
        {scenario->root, "start",
         day.text && date_read_value(day, &date, game->faults) ? day.text : game->start.date},
        {scenario->root, "title",
         game->start.title || !map ? game->start.title
                                   : records_setting(map->records, "Title").text}};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++)
        g_array_append_vals(edits, &both[i], both[i].value != NULL);
}

/* NULL after an error. */
static char *compose_scenario(NewGame *game)
{
    const Start start = game->start;
    const MapDraft *draft = start.armies.map;
    Faults *faults = game->faults;
    g_autofree char *path = g_file_test(game->origin, G_FILE_TEST_IS_DIR)
                                ? game_path(game->origin, SCENARIO_FILE)
                                : g_strdup(game->origin);
    g_autoptr(Xml) scenario = scenario_read(path, faults);
    if (!scenario)
        return NULL;

    const int errors = faults->errors;
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(XmlEdit));
    add_heading(game, scenario, edits);
    g_autoptr(State) state = state_new(&game->rules, game->pool, 0);
    scenario_load(scenario, state, edits, faults);
    check_options(start, state, faults);
    game->army = faults->errors == errors ? army_read(start.armies, state, faults) : NULL;
    if (!game->army ||
        (draft && !campaign_sides_complete(draft, state->roster, game->army, faults)))
        return NULL;
    const XmlEdit format = {scenario->root, "format", G_STRINGIFY(SCENARIO_FORMAT)};
    g_array_prepend_val(edits, format);
    g_autofree char *sides =
        army_writer_scenario(scenario, state->roster, game->army, draft, edits, faults);
    g_autofree char *grid = start.grid ? compose_grid(start.grid, state, faults) : NULL;
    g_autofree char *map =
        draft ? campaign_writer_scenario(draft, state->roster, game->army, faults) : NULL;
    choose_last_turn(game);
    if (!g_hash_table_contains(game->stated, "stands.men_each") && (draft || state->campaign))
        choose_scale(state, &game->rules, game->army);
    g_autofree char *added =
        g_strconcat(sides, map ? "\n" : "", map ? map : "", *sides && grid ? "\n" : "", grid, NULL);
    const XmlEdit addition = {scenario->root, NULL, added};
    if (*added)
        g_array_append_val(edits, addition);
    return faults->errors == errors ? xml_rewrite(scenario, edits) : NULL;
}

/* The towns are given enough even while food is off, so that it can be switched on later. */
static char *feed(NewGame *game, const Xml *scenario, const State *state)
{
    const Rulebook *rules = &game->rules;
    const bool chosen = !g_hash_table_contains(game->stated, "food.yield") &&
                        (rules->food.on || !game->start.armies.map->framed);
    if (chosen)
        provisions_choose(state, &game->rules);
    if (chosen && rules->food.on)
        g_ptr_array_add(
            game->army->notes,
            g_strdup_printf(
                "One food feeds %d men for a turn. A town makes %d a turn. Unless its Food is "
                "given, it begins with %d, and a force with enough for %d turns.",
                rules->food.men, rules->food.yield, rules->food.stock, rules->strategy.rations));
    return rules->food.on ? provisions_issue(scenario, state, rules)
                          : g_strdup(scenario->source->text->str);
}

/* The scenario as it is to be saved; NULL if it would not open. */
static char *finish_scenario(NewGame *game, const char *text)
{
    const MapDraft *draft = game->start.armies.map;
    g_autoptr(Faults) found = faults_new();
    Faults *faults = draft ? found : game->faults;
    const int errors = faults->errors;
    const bool errors_only = faults->errors_only;
    faults->errors_only = true;
    g_autoptr(Source) source = source_from_text("the new " SCENARIO_FILE, text);
    g_autoptr(Xml) scenario =
        xml_parse(source_from_text(source->path, text), "scenario", SCENARIO_FORMAT, faults);
    if (scenario && draft)
        campaign_rules_switch_on(scenario, &game->rules, game->stated, game->army->notes);
    g_autoptr(State) state = state_new(&game->rules, game->pool, 0);
    if (scenario)
        scenario_load(scenario, state, NULL, faults);
    faults->errors_only = errors_only;
    if (draft)
        origins_report(draft->origins, source, found, game->faults);
    if (faults->errors > errors)
        return NULL;
    return draft ? feed(game, scenario, state) : g_strdup(text);
}

Army *start_game(Start start, const char *data, Faults *faults)
{
    const int errors = faults->errors;
    g_autoptr(GPtrArray) files = strings_new();
    if (start.from && worksheets_is_workbook(start.from))
        g_ptr_array_add(files, g_strdup(g_steal_pointer(&start.from)));
    for (int i = 0; start.armies.files && start.armies.files[i]; i++)
        g_ptr_array_add(files, g_strdup(start.armies.files[i]));
    start.armies.files = strings_items(files);
    g_autoptr(MapDraft) map = map_files_read(start.maps, start.armies, start.kilometres, faults);
    start.armies.map = map;

    g_autoptr(Pool) pool = pool_new(NULL);
    g_autofree char *origin =
        faults->errors == errors ? find_origin(start.from, data, faults) : NULL;
    g_autoptr(Ini) defaults = origin ? shipped_rules(data, faults) : NULL;
    Rulebook standard;
    if (!defaults || !rules_file_load_defaults(&standard, defaults, pool, faults))
        return NULL;
    g_autoptr(GHashTable) stated = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    NewGame game = {start, origin, data, standard, stated, pool, NULL, faults};
    compose_rules(&game);
    g_autofree char *composed = compose_scenario(&game);
    g_autoptr(Army) army = game.army;
    g_autofree char *scenario =
        composed && faults->errors == errors ? finish_scenario(&game, composed) : NULL;
    if (!scenario)
        return NULL;
    g_autofree char *rules_text = rules_file_text(defaults, &standard, &game.rules);
    g_autofree char *journal = journal_begin(start.seed);
    const bool written =
        !start.folder ||
        folder_make(start.folder, (FolderTexts){{scenario, rules_text, journal}}, faults);
    return written ? g_steal_pointer(&army) : NULL;
}
