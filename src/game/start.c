#include "game/start.h"

#include "army/transcribe.h"
#include "game/folder.h"
#include "game/game.h"
#include "game/journal.h"
#include "game/shipped.h"
#include "model/rules_file.h"
#include "model/scenario.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/suggest.h"

/* The scenario file or folder that `from` names, or NULL. */
static char *find_origin(const char *from, const char *data, Faults *faults)
{
    if (!from)
        return shipped_scenario_folder(data, "blank.xml");
    g_autoptr(GPtrArray) names = shipped_scenarios(data);
    const int shipped = plain_index(from, plain_items(names));
    if (shipped >= 0)
        return shipped_scenario_folder(data, names->pdata[shipped]);
    if (g_regex_match_simple("\\.(csv|tsv|xlsx?|ods)$", from, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        faults_error(faults, IN_FILE(from), "a spreadsheet is not a scenario");
        faults_help(faults, "give it with --army, in place of --from");
        return NULL;
    }
    if (g_file_test(from, G_FILE_TEST_EXISTS))
        return g_strdup(from);

    g_autofree char *name = encoding_decode_string(from);
    faults_error(faults, NOWHERE, "there is no scenario, folder or file called %s", name);
    suggest_or_help(
        faults, name, plain_items(names),
        "check the spelling; halfbound scenarios lists those that come with the program");
    return NULL;
}

static void override_rules(Rulebook *rules, const char *path, Faults *faults)
{
    g_autoptr(Ini) file = ini_read(path, faults);
    if (file)
        rules_file_load(rules, file, faults);
}

static char *compose_rules(Start start, const char *origin, const char *data, Rulebook *rules,
                           Faults *faults)
{
    Rulebook standard;
    g_autoptr(Ini) defaults = shipped_rules(data, faults);
    if (!defaults || !rules_file_load_defaults(&standard, defaults, faults))
        return NULL;
    *rules = standard;
    g_autofree char *own = game_path(origin, RULES_FILE);
    if (g_file_test(own, G_FILE_TEST_EXISTS))
        override_rules(rules, own, faults);
    if (start.rules)
        override_rules(rules, start.rules, faults);
    return rules_file_text(defaults, &standard, rules);
}

static char *compose_grid(const char *size, const State *state, Faults *faults)
{
    int columns = 0;
    int rows = 0;
    if (!grid_read_size((Value){"--grid", size, NOWHERE}, &columns, &rows, faults))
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

static char *compose_scenario(Start start, const char *origin, const Rulebook *rules, Army **army,
                              Faults *faults)
{
    g_autofree char *path = g_file_test(origin, G_FILE_TEST_IS_DIR)
                                ? game_path(origin, SCENARIO_FILE)
                                : g_strdup(origin);
    g_autoptr(Xml) scenario = scenario_read(path, faults);
    if (!scenario)
        return NULL;

    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(XmlEdit));
    const XmlEdit format = {scenario->root, "format", G_STRINGIFY(SCENARIO_FORMAT)};
    const XmlEdit title = {scenario->root, "title", start.title};
    if (!xml_attribute(scenario, scenario->root, format.name).text)
        g_array_append_val(edits, format);
    if (start.title)
        g_array_append_val(edits, title);
    g_autoptr(State) state = state_new(rules, 0);
    const int errors = faults->errors;
    scenario_muster(scenario, state, edits, faults);
    *army = faults->errors == errors ? army_read(start.armies, state, faults) : NULL;
    if (!*army)
        return NULL;
    g_autofree char *sides = transcribe_into(scenario, state->roster, *army, edits);
    g_autofree char *grid = start.grid ? compose_grid(start.grid, state, faults) : NULL;
    g_autofree char *added = g_strconcat(sides, *sides && grid ? "\n" : "", grid, NULL);
    const XmlEdit addition = {scenario->root, NULL, added};
    if (*added)
        g_array_append_val(edits, addition);
    return xml_rewrite(scenario, edits);
}

Army *start_game(Start start, const char *data, Faults *faults)
{
    const int errors = faults->errors;
    Rulebook rules;
    g_autoptr(Army) army = NULL;
    g_autofree char *origin = find_origin(start.from, data, faults);
    g_autofree char *rules_text =
        origin ? compose_rules(start, origin, data, &rules, faults) : NULL;
    g_autofree char *scenario =
        rules_text ? compose_scenario(start, origin, &rules, &army, faults) : NULL;
    g_autofree char *journal = journal_begin(start.seed);
    if (!scenario || faults->errors > errors)
        return NULL;
    const bool written =
        folder_make(start.folder, (FolderTexts){{scenario, rules_text, journal}}, faults);
    return written ? g_steal_pointer(&army) : NULL;
}
