#include "game/game.h"

#include "base/text.h"
#include "entry/entries.h"
#include "game/journal.h"
#include "load/rules_file.h"
#include "load/scenario.h"
#include "load/shipped.h"
#include "os/files.h"
#include "rules/turn/turn.h"

#include <string.h>

char *game_path(const char *folder, const char *name)
{
    return strcmp(folder, ".") == 0 ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

char *game_stamp(const char *folder)
{
    GString *stamp = g_string_new(NULL);
    for (const char *const *name = NAMES(JOURNAL_FILE, SCENARIO_FILE, RULES_FILE); *name; name++) {
        g_autofree char *path = game_path(folder, *name);
        files_append_stamp(stamp, path);
    }
    return g_string_free(stamp, FALSE);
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
    if (!game->journal || !journal_read_head(game->journal, &game->seed, faults))
        return false;
    if (access != GAME_READ)
        upgrade_journal(game->journal);
    return true;
}

static bool read_rules(Game *game, const char *data, Faults *faults)
{
    g_autoptr(Ini) defaults = shipped_rules(data, faults);
    if (!defaults || !rules_file_load_defaults(&game->standard, defaults, game->pool, faults))
        return false;
    game->rules = game->standard;
    game->old_rules = upgrade_rules_file(NULL);

    g_autofree char *path = game_path(game->folder, RULES_FILE);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        faults_warn(faults, IN_FILE(path),
                    "the file is missing, so the default rules are in force");
        faults_help(faults, "put it back, or copy the one from a new game");
        return true;
    }
    /* A file equal to the defaults, as most are, is not parsed: that is much of a short run. */
    g_autoptr(Source) source = source_read(path, faults);
    const bool standard = source && g_string_equal(source->text, defaults->source->text);
    g_autoptr(Ini) own = source && !standard ? ini_parse(g_steal_pointer(&source), faults) : NULL;
    game->old_rules = upgrade_rules_file(standard ? defaults : own);
    if (own)
        rules_file_load(&game->rules, own, game->pool, faults);
    return true;
}

Game *game_open(const char *folder, GameAccess access, const char *data, Faults *faults)
{
    g_autoptr(Game) game = g_new0(Game, 1);
    game->folder = g_strdup(folder);
    game->data = g_strdup(data);
    game->pool = pool_new(NULL);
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
        files_unlock(game->lock);
    g_clear_pointer(&game->journal, source_free);
    g_clear_pointer(&game->scenario, xml_free);
    g_free(game->folder);
    g_free(game->data);
    pool_unref(game->pool);
    g_free(game);
}

static char *title_of(const Game *game)
{
    const char *title = game->scenario ? scenario_title(game->scenario) : NULL;
    if (title)
        return g_strdup(title);
    g_autofree char *folder = files_resolve(game->folder);
    g_autofree char *name = g_filename_display_basename(folder);
    return text_clean(name);
}

State *game_replay(const Game *game, int until, Faults *faults)
{
    State *state = state_new(&game->rules, game->pool, game->seed);
    const int first_new = upgrade_first_new_line(game->journal);
    if (first_new)
        upgrade_begin(state, game->old_rules);
    state->revealed = game->revealed;
    state->remote = game->remote;
    state->drops_past_events = game->latest_battle_only;
    state->title = pool_take(state->pool, title_of(game));
    shipped_read_plans_for(state, game->data, game->journal->text->str, faults);
    if (game->scenario)
        scenario_load(game->scenario, state, NULL, faults);
    if (state->campaign)
        turn_note_figures(state);
    if (!journal_has_room(game->journal, 0, faults))
        return state;

    /* If the armies or rules have errors, every line might mismatch, so warnings are dropped. */
    const bool errors_only = faults->errors_only;
    faults->errors_only |= faults->errors > 0;
    const int last = MIN(until - 1, source_lines(game->journal));
    entries_replay(state, game->journal, 1, MIN(last, first_new - 1), game->progress, faults);
    if (first_new && first_new <= last)
        upgrade_end(state, &game->rules);
    entries_replay(state, game->journal, MAX(first_new, 1), last, game->progress, faults);
    faults->errors_only = errors_only;
    return state;
}
