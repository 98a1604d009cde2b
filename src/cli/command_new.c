#include "cli/commands.h"

#include "game/start.h"
#include "text/plain.h"
#include "view/due.h"
#include "view/export.h"

#include <string.h>

static bool read_seed(Call *call, guint64 *seed)
{
    const char *text = call_option(call, "--seed");
    *seed = g_random_int();
    if (!text || g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
        return true;
    faults_error(call->faults, NOWHERE, "--seed cannot be \"%s\"", text);
    faults_help(call->faults, "give a whole number, 0 or more");
    return false;
}

static void answer(Call *call, const Game *game, const Army *army)
{
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, call->faults);
    g_autofree char *folder = call_clean(game->folder);
    g_autofree char *next = due_next(state);
    if (call->json) {
        call_json(call, TREE({"folder", tree_string(folder)}, {"title", tree_string(state->title)},
                             {"armies", export_accounts_json(army)}, {"next", tree_string(next)}));
        return;
    }
    export_append_accounts(call->out, army);
    const int units = (int)state->roster->units->len;
    g_autofree char *quoted =
        strpbrk(folder, " '\"\\$&;()#*?<>|`!") ? g_shell_quote(folder) : g_strdup(folder);
    g_string_append_printf(call->out, "Started %s in %s, with %d unit%s.\n", state->title, folder,
                           units, plain_s(units));
    g_string_append_printf(call->out, "Go there with: cd %s\n", quoted);
    due_append(call->out, state, NULL);
}

bool command_new(Call *call)
{
    const char *name = call_argument(call, 0);
    g_autofree char *folder =
        g_path_is_absolute(name) ? g_strdup(name) : game_path(call->folder, name);
    g_autofree char *title =
        call_option(call, "--title") ? call_clean(call_option(call, "--title")) : NULL;
    Start start = {folder,
                   call_option(call, "--from"),
                   call_option(call, "--rules"),
                   title,
                   call_option(call, "--grid"),
                   0,
                   {call_options(call, "--army"), call_options(call, "--column")}};
    g_autoptr(Army) army = read_seed(call, &start.seed) && call_data(call)
                               ? start_game(start, call->data, call->faults)
                               : NULL;
    if (!army)
        return false;
    g_autoptr(Game) game = game_open(folder, GAME_READ, call->data, call->faults);
    if (game)
        answer(call, game, army);
    return game != NULL;
}
