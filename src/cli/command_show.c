/* status, log and check: the commands that only read a game. */
#include "cli/commands.h"

#include "base/each.h"
#include "base/text.h"
#include "entry/common/long_names.h"
#include "entry/common/parse_units.h"
#include "game/folder.h"
#include "game/start.h"
#include "load/scenario.h"
#include "view/common/journal_walk.h"
#include "view/json/answers_json.h"
#include "view/json/event_json.h"
#include "view/json/status_json.h"
#include "view/terminal/listings.h"
#include "view/terminal/log.h"
#include "view/terminal/status.h"

/* The name that begins at this argument, which may have spaces and no quotes. Moves the index to
 * its last word. */
static char *read_name(const Invocation *invocation, const Source *line, const State *state,
                       guint *index, Position *at)
{
    enum { LOOKED_AT = 8 };
    g_autoptr(GPtrArray) words = strings_new();
    for (guint i = *index; i < MIN(invocation->arguments->len, *index + LOOKED_AT); i++)
        g_ptr_array_add(words, invocation_clean(invocation_argument(invocation, i)));
    g_free(invocation_value(invocation, line, *index, at));
    g_ptr_array_set_size(words, (int)long_name_words(state, strings_items(words), words->len));
    *index += words->len - 1;
    return g_strjoinv(" ", (char **)words->pdata);
}

GPtrArray *command_units(Invocation *invocation, const State *state, guint first)
{
    g_autoptr(Source) line = invocation_line(invocation);
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    for (guint i = first; i < invocation->arguments->len; i++) {
        Position at;
        g_autofree char *name = read_name(invocation, line, state, &i, &at);
        g_autoptr(GArray) meanings = roster_find(state->roster, name, WHO_ANY);
        const Place *place =
            state->campaign && meanings->len == 0 ? hexmap_named(state->campaign->map, name) : NULL;
        FOR_EACH (const Force, force, state->roster->forces)
            if (place && force->at == place->hex)
                g_ptr_array_extend(named, force->units, NULL, NULL);
        Who who;
        if (!place &&
            parse_who(state->roster, name, at, WHO_ANY, SEVERITY_ERROR, &who, invocation->faults))
            roster_add_units_of(state->roster, who, named);
    }
    if (invocation->faults->errors > 0)
        return NULL;

    /* Put the units in the scenario's order, each once. */
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    FOR_EACH (Unit, unit, named)
        g_hash_table_add(wanted, unit);
    GPtrArray *units = g_ptr_array_new();
    FOR_EACH (Unit, unit, state->roster->units)
        if (first >= invocation->arguments->len || g_hash_table_contains(wanted, unit))
            g_ptr_array_add(units, unit);
    return units;
}

bool command_status(Invocation *invocation)
{
    g_autoptr(Game) game = invocation_open(invocation, GAME_READ);
    if (!game)
        return false;
    game->latest_battle_only = true;
    folder_warn_of_copies(game->folder, invocation->faults);
    g_autoptr(State) state = invocation_replay(invocation, game);
    g_autoptr(GPtrArray) units = state ? command_units(invocation, state, 0) : NULL;
    if (!units)
        return false;
    if (invocation->json) {
        invocation_json(invocation, status_json(state, units));
        return true;
    }

    status_append(invocation->out, state, game->journal, units, invocation->arguments->len > 0);
    return true;
}

bool command_log(Invocation *invocation)
{
    int last = 0;
    if (!invocation_number(invocation, "--last", G_MAXINT16, &last))
        return false;
    g_autoptr(Game) game = invocation_open(invocation, GAME_READ);
    g_autoptr(State) state = invocation_replay(invocation, game);
    g_autoptr(GPtrArray) units = state ? command_units(invocation, state, 0) : NULL;
    if (!units)
        return false;
    const GPtrArray *only = invocation->arguments->len > 0 ? units : NULL;
    const LogStart start = last ? journal_walk_last(state, last) : WHOLE_LOG;
    if (!invocation->json) {
        log_append(invocation->out, state, game->journal, start, only);
        return true;
    }
    invocation_begin_list(invocation, TREE({"entries", json_array()}));
    for (JournalWalk walk = journal_walk_begin(state, game->journal, start, only);
         journal_walk_next(&walk);)
        invocation_add_to_list(invocation, log_entry_json(state, game->journal, &walk));
    invocation_end_list(invocation);
    return true;
}

static bool is_a_scenario(const char *folder)
{
    g_autofree char *scenario = game_path(folder, SCENARIO_FILE);
    g_autofree char *journal = game_path(folder, JOURNAL_FILE);
    return g_file_test(folder, G_FILE_TEST_IS_REGULAR) ||
           (g_file_test(scenario, G_FILE_TEST_EXISTS) && !g_file_test(journal, G_FILE_TEST_EXISTS));
}

bool command_check(Invocation *invocation)
{
    invocation->folder =
        invocation->arguments->len > 0 ? invocation_argument(invocation, 0) : invocation->folder;
    const bool scenario = is_a_scenario(invocation->folder);
    g_autofree char *origin = g_path_is_absolute(invocation->folder)
                                  ? g_strdup(invocation->folder)
                                  : g_build_filename(".", invocation->folder, NULL);
    g_autoptr(Army) sound =
        scenario && invocation_data(invocation)
            ? start_game((Start){.from = origin}, invocation->data, invocation->faults)
            : NULL;
    g_autoptr(Game) game = scenario ? NULL : invocation_open(invocation, GAME_READ);
    if (game)
        folder_warn_of_copies(game->folder, invocation->faults);
    g_autoptr(State) state = invocation_replay(invocation, game);
    const Faults *faults = invocation->faults;
    invocation->all_warnings = true;
    if (invocation->json)
        invocation_json(invocation, faults_json(faults));
    else if (faults->errors + faults->warnings == 0)
        g_string_append(invocation->out, scenario ? "The scenario is sound. There is no journal: "
                                                    "new FOLDER --from begins a game of it.\n"
                                                  : "The scenario, rules and journal are sound.\n");
    else
        g_string_append_printf(invocation->out, "%d error%s and %d warning%s.\n", faults->errors,
                               plural_s(faults->errors), faults->warnings,
                               plural_s(faults->warnings));
    return state || sound;
}

bool command_review(Invocation *invocation)
{
    if (invocation->arguments->len > 0)
        return command_entry(invocation);
    g_autoptr(Game) game = invocation_open(invocation, GAME_READ);
    g_autoptr(State) state = invocation_replay(invocation, game);
    if (state && invocation->json)
        invocation_json(invocation, proposals_json(state));
    else if (state)
        proposal_rows_append(invocation->out, state);
    return state != NULL;
}
