#include "game/game.h"

#include "campaign/turn.h"
#include "game/entries.h"
#include "game/journal.h"
#include "game/shipped.h"
#include "model/rules_file.h"
#include "model/scenario.h"
#include "text/files.h"
#include "text/plain.h"

#include <string.h>
#include <unistd.h>

char *game_path(const char *folder, const char *name)
{
    return strcmp(folder, ".") == 0 ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

static bool read_journal(Game *game, GameAccess access, Faults *faults)
{
    g_autofree char *path = game_path(game->folder, JOURNAL_FILE);
    g_autofree char *scenario = game_path(game->folder, SCENARIO_FILE);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) && g_file_test(scenario, G_FILE_TEST_EXISTS)) {
        faults_error(faults, IN_FILE(path),
                     "this folder has a scenario, but no game: its journal is missing");
        faults_help(faults, "put the journal back, or start a game from the folder with halfbound "
                            "new NAME --from FOLDER");
        return false;
    }
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        faults_error(faults, IN_FILE(path), "there is no game in this folder");
        faults_help(faults, "go into your game's folder, name it with -C FOLDER, or start one: "
                            "halfbound new drou --from river-drou");
        return false;
    }
    if (access == GAME_WRITE) {
        game->lock = files_lock(path, faults);
        if (game->lock < 0)
            return false;
    }
    game->journal = source_read(path, faults);
    return game->journal && journal_read_head(game->journal, &game->seed, faults);
}

static bool read_rules(Game *game, const char *data, Faults *faults)
{
    g_autoptr(Ini) defaults = shipped_rules(data, faults);
    if (!defaults || !rules_file_load_defaults(&game->standard, defaults, faults))
        return false;
    game->rules = game->standard;

    g_autofree char *path = game_path(game->folder, RULES_FILE);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        faults_warn(faults, IN_FILE(path),
                    "the file is missing, so the default rules are in force");
        faults_help(faults, "put it back, or copy the one from a new game");
        return true;
    }
    /* Most games have the defaults to the letter, and parsing is much of a short command's time. */
    g_autoptr(Source) source = source_read(path, faults);
    g_autoptr(Ini) own = source && !g_string_equal(source->text, defaults->source->text)
                             ? ini_parse(g_steal_pointer(&source), faults)
                             : NULL;
    if (own)
        rules_file_load(&game->rules, own, faults);
    return true;
}

Game *game_open(const char *folder, GameAccess access, const char *data, Faults *faults)
{
    g_autoptr(Game) game = g_new0(Game, 1);
    game->folder = g_strdup(folder);
    game->data = g_strdup(data);
    game->lock = -1;
    if (!read_journal(game, access, faults) || !read_rules(game, data, faults))
        return NULL;
    g_autofree char *path = game_path(folder, SCENARIO_FILE);
    game->scenario = scenario_read(path, faults);
    return g_steal_pointer(&game);
}

void game_free(Game *game)
{
    if (game->lock >= 0)
        close(game->lock);
    g_clear_pointer(&game->journal, source_free);
    g_clear_pointer(&game->scenario, xml_free);
    g_free(game->folder);
    g_free(game->data);
    g_free(game);
}

static const char *title_of(const Game *game)
{
    const char *title = game->scenario ? scenario_title(game->scenario) : NULL;
    if (title)
        return plain_intern(title);
    g_autofree char *folder = files_resolve(game->folder);
    g_autofree char *name = g_filename_display_basename(folder);
    g_autofree char *clean = plain_clean(name);
    return plain_intern(clean);
}

State *game_replay(const Game *game, int until, Faults *faults)
{
    State *state = state_new(&game->rules, game->seed);
    state->title = title_of(game);
    state->plans->folder = shipped_scenario_folder(game->data, "plans");
    if (game->scenario)
        scenario_muster(game->scenario, state, NULL, faults);
    if (state->campaign) {
        const Reckoning first = turn_reckon(state);
        g_array_append_val(state->campaign->reckonings, first);
    }
    if (!journal_has_room(game->journal, 0, faults))
        return state;

    /* With the armies or rules at fault, every line might seem not to fit. */
    const bool errors_only = faults->errors_only;
    faults->errors_only |= faults->errors > 0;
    entries_replay(state, game->journal, 1, MIN(until - 1, source_lines(game->journal)), faults);
    faults->errors_only = errors_only;
    return state;
}
