#include "cli/commands.h"

#include "base/text.h"
#include "game/start.h"
#include "view/prose/reminders.h"
#include "view/terminal/listings.h"

#include "base/date.h"

static bool read_seed(Invocation *invocation, guint64 *seed)
{
    const char *text = invocation_option(invocation, "--seed");
    *seed = g_random_int();
    if (!text || g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
        return true;
    faults_error(invocation->faults, NOWHERE, "--seed cannot be \"%s\"", text);
    faults_help(invocation->faults, "give a whole number, 0 or more");
    return false;
}

static bool read_kilometres(Invocation *invocation, double *kilometres)
{
    const char *given = invocation_option(invocation, "--km");
    g_autofree char *text = given ? invocation_clean(given) : NULL;
    return !text || map_scale_read_kilometres((Value){"--km", text, NOWHERE}, kilometres,
                                              invocation->faults);
}

static void answer(Invocation *invocation, const Game *game, const Army *army)
{
    g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, invocation->faults);
    g_autofree char *folder = invocation_clean(game->folder);
    g_autofree char *next = reminders_next(state);
    if (invocation->json) {
        invocation_json(invocation,
                        TREE({"folder", tree_string(folder)}, {"title", tree_string(state->title)},
                             {"armies", army_summary_json(army)},
                             {"notes", tree_strings(strings_items(army->notes))},
                             {"next", tree_string(next)}));
        return;
    }
    army_summary_append(invocation->out, army);
    const int units = (int)state->roster->units->len;
    g_autofree char *quoted = invocation_for_shell(game->folder);
    g_string_append_printf(invocation->out, "Started %s in %s, with %d unit%s.\n", state->title,
                           folder, units, plural_s(units));
    g_string_append_printf(invocation->out, "Go there with: cd %s\n", quoted);
    reminders_append(invocation->out, state);
}

bool command_new(Invocation *invocation)
{
    const char *name = invocation_argument(invocation, 0);
    g_autofree char *folder =
        g_path_is_absolute(name) ? g_strdup(name) : game_path(invocation->folder, name);
    g_autofree char *title = invocation_option(invocation, "--title")
                                 ? invocation_clean(invocation_option(invocation, "--title"))
                                 : NULL;
    g_autofree char *command = invocation_as_typed(invocation);
    g_autofree char *date = invocation_option(invocation, "--start")
                                ? invocation_clean(invocation_option(invocation, "--start"))
                                : NULL;
    Start start = {.folder = folder,
                   .from = invocation_option(invocation, "--from"),
                   .rules = invocation_options(invocation, "--rules"),
                   .title = title,
                   .grid = invocation_option(invocation, "--grid"),
                   .maps = invocation_options(invocation, "--map"),
                   .date = date,
                   .armies = command_army_files(invocation, command)};
    GDate day;
    if (date && !date_read_value((Value){"--start", date, NOWHERE}, &day, invocation->faults))
        return false;
    g_autoptr(Army) army =
        read_seed(invocation, &start.seed) && read_kilometres(invocation, &start.kilometres) &&
                invocation_number(invocation, "--turns", CAMPAIGN_MOST_TURNS, &start.turns) &&
                invocation_data(invocation)
            ? start_game(start, invocation->data, invocation->faults)
            : NULL;
    if (!army)
        return false;
    invocation->faults->errors_only = true; /* its warnings have been given once */
    g_autoptr(Game) game = game_open(folder, GAME_READ, invocation->data, invocation->faults);
    if (game)
        answer(invocation, game, army);
    return game != NULL;
}
