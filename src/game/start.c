#include "game/start.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "game/folder.h"
#include "game/game.h"
#include "game/journal.h"
#include "load/rules_file.h"
#include "load/scenario.h"
#include "load/scenario_parts.h"
#include "load/shipped.h"
#include "load/spreadsheet/army_writer.h"
#include "load/spreadsheet/maps.h"
#include "rules/battle/brigades.h"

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

static void override_rules(Rulebook *rules, const char *path, Pool *pool, Faults *faults)
{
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
    rules_file_load(rules, file, pool, faults);
}

/* stands.men_each is left at 0 unless a file gives it. */
static void compose_rules(Start start, const char *origin, const char *data, Rulebook *rules,
                          Pool *pool, Faults *faults)
{
    rules->stands.men_each = 0;
    if (start.armies.map) {
        rules->combat.on = rules->victory.on = true;
        rules->layout.limited = false; /* that limit belongs to the 1813 campaign */
    }
    g_autofree char *own = game_path(origin, RULES_FILE);
    if (g_file_test(own, G_FILE_TEST_EXISTS))
        override_rules(rules, own, pool, faults);
    g_autoptr(GPtrArray) names = shipped_scenarios(data);
    for (int i = 0; start.rules && start.rules[i]; i++) {
        const int shipped = text_index(start.rules[i], strings_items(names));
        g_autofree char *folder =
            shipped < 0 ? NULL : shipped_scenario_folder(data, names->pdata[shipped]);
        g_autofree char *path = folder ? game_path(folder, RULES_FILE) : g_strdup(start.rules[i]);
        const bool is_file = g_file_test(start.rules[i], G_FILE_TEST_IS_REGULAR);
        if (!is_file && text_is(start.rules[i], "own"))
            rules->tabletop.rules = TABLETOP_OWN;
        else if (is_file || !folder || g_file_test(path, G_FILE_TEST_EXISTS))
            override_rules(rules, is_file ? start.rules[i] : path, pool, faults);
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
static void choose_last_turn(Start start, Rulebook *rules, Army *army)
{
    /* Time to cross the map and come back, along both its sides. */
    enum { ROUNDING = 10 };
    const MapDraft *map = start.armies.map;
    if (start.turns) {
        rules->campaign.turns = start.turns;
    } else if (map && rules->campaign.turns == 0) {
        const int turns = 2 * (map->scale.columns + map->scale.rows) / MAX(rules->movement.foot, 1);
        rules->campaign.turns = MIN((turns / ROUNDING + 1) * ROUNDING, CAMPAIGN_MOST_TURNS);
    }
    if (map)
        g_ptr_array_add(army->notes, g_strdup_printf("The war ends after turn %d%s. It then goes "
                                                     "by the objectives held, or else by losses.",
                                                     rules->campaign.turns,
                                                     start.turns ? "" : " (--turns sets that)"));
}

/* `scaled` is whether a file has given the men to a stand. */
static char *compose_scenario(Start start, const char *origin, Rulebook *rules, bool scaled,
                              Pool *pool, Army **army, Faults *faults)
{
    g_autofree char *path = g_file_test(origin, G_FILE_TEST_IS_DIR)
                                ? game_path(origin, SCENARIO_FILE)
                                : g_strdup(origin);
    g_autoptr(Xml) scenario = scenario_read(path, faults);
    if (!scenario)
        return NULL;

    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(XmlEdit));
    const XmlEdit date = {scenario->root, "start", start.date};
    if (start.date)
        g_array_append_val(edits, date);
    const XmlEdit title = {scenario->root, "title", start.title};
    if (start.title)
        g_array_append_val(edits, title);
    g_autoptr(State) state = state_new(rules, pool, 0);
    const int errors = faults->errors;
    scenario_load(scenario, state, edits, faults);
    if (start.armies.map && state->roster->sides->len > 0) {
        faults_error(faults, NOWHERE,
                     "a map from spreadsheets needs its armies from spreadsheets too");
        faults_help(
            faults,
            "leave out --from, and give the armies with --army and a Location for each force");
    } else if ((start.kilometres && !start.armies.map) ||
               ((start.date || start.turns) && !start.armies.map && !state->campaign)) {
        faults_error(
            faults, NOWHERE,
            "--km, --start and --turns are for a campaign, and nothing gives this game a map");
        faults_help(faults, "give its towns with --map");
    }
    *army = faults->errors == errors ? army_read(start.armies, state, faults) : NULL;
    if (!*army)
        return NULL;
    const XmlEdit format = {scenario->root, "format", G_STRINGIFY(SCENARIO_FORMAT)};
    g_array_prepend_val(edits, format);
    g_autofree char *sides = army_writer_scenario(scenario, state->roster, *army, edits);
    g_autofree char *grid = start.grid ? compose_grid(start.grid, state, faults) : NULL;
    g_autofree char *map = start.armies.map
                               ? map_writer_scenario(start.armies.map, state->roster, *army, faults)
                               : NULL;
    choose_last_turn(start, rules, *army);
    if (!scaled && (start.armies.map || state->campaign))
        choose_scale(state, rules, *army);
    g_autofree char *added =
        g_strconcat(sides, map ? "\n" : "", map ? map : "", *sides && grid ? "\n" : "", grid, NULL);
    const XmlEdit addition = {scenario->root, NULL, added};
    if (*added)
        g_array_append_val(edits, addition);
    return xml_rewrite(scenario, edits);
}

/* No game is begun that would not open. */
static void check_opens(const char *scenario_text, const Rulebook *rules, Pool *pool,
                        Faults *faults)
{
    const bool errors_only = faults->errors_only;
    faults->errors_only = true;
    g_autoptr(Xml) scenario = xml_parse(source_from_text("the new " SCENARIO_FILE, scenario_text),
                                        "scenario", SCENARIO_FORMAT, faults);
    g_autoptr(State) state = state_new(rules, pool, 0);
    if (scenario)
        scenario_load(scenario, state, NULL, faults);
    faults->errors_only = errors_only;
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
    Rulebook rules = standard;
    compose_rules(start, origin, data, &rules, pool, faults);
    const bool scaled = rules.stands.men_each > 0;
    rules.stands.men_each = scaled ? rules.stands.men_each : standard.stands.men_each;

    g_autoptr(Army) army = NULL;
    g_autofree char *scenario =
        compose_scenario(start, origin, &rules, scaled, pool, &army, faults);
    g_autofree char *rules_text = rules_file_text(defaults, &standard, &rules);
    g_autofree char *journal = journal_begin(start.seed);
    if (scenario && faults->errors == errors)
        check_opens(scenario, &rules, pool, faults);
    if (!scenario || faults->errors > errors)
        return NULL;
    const bool written =
        !start.folder ||
        folder_make(start.folder, (FolderTexts){{scenario, rules_text, journal}}, faults);
    return written ? g_steal_pointer(&army) : NULL;
}
