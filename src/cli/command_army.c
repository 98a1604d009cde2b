/* add --army and export: spreadsheets in and out. */
#include "cli/commands.h"

#include "army/transcribe.h"
#include "game/play.h"
#include "view/due.h"
#include "view/event_json.h"
#include "view/export.h"

static void answer(Call *call, const Army *army, const State *state, guint events)
{
    if (call->json) {
        call_json(call, TREE({"armies", export_accounts_json(army)},
                             {"events", events_json(state, events, state->events->len)},
                             {"due", due_json(state)}, {"next", tree_take(due_next(state))}));
    } else {
        export_append_accounts(call->out, army);
        due_append(call->out, state, NULL);
    }
}

bool command_add(Call *call)
{
    const ArmyFiles files = {call_options(call, "--army"), call_options(call, "--column")};
    if (!files.files && !files.columns)
        return command_entry(call);
    if (!files.files || call->arguments->len > 0) {
        faults_error(call->faults, NOWHERE, "add takes either one unit or a spreadsheet");
        faults_help(call->faults, "write add SIDE NAME, or add --army FILE");
        return false;
    }
    g_autoptr(Game) game = call_open(call, GAME_WRITE);
    g_autoptr(State) state = call_replay(call, game);
    if (!state)
        return false;

    /* The rows are tried on a second state, so that faults are told by the file's own lines. */
    g_autoptr(Faults) told_already = faults_new();
    g_autoptr(State) trial = game_replay(game, WHOLE_JOURNAL, told_already);
    g_autoptr(Army) army = army_read(files, trial, call->faults);
    g_autofree char *entries = army ? transcribe_entries(army) : NULL;
    g_autoptr(Source) input = army ? source_from_text("the entries made from it", entries) : NULL;
    const guint events = state->events->len;
    if (!army || !play_enter(game, state, input, call->faults))
        return false;
    answer(call, army, state, events);
    return true;
}

const char *const EXPORTS[] = {"units", "hits", "events", NULL};

bool command_export(Call *call)
{
    static json_t *(*const tables[])(const State *) = {export_units, export_hits, export_events};
    g_autoptr(Source) line = call_line(call);
    Value what = {.key = "what to export"};
    g_autofree char *word = call_value(call, line, 0, &what.at);
    what.text = word;
    int choice = 0;
    g_autoptr(Game) game =
        value_choice(what, EXPORTS, &choice, call->faults) ? call_open(call, GAME_READ) : NULL;
    g_autoptr(State) state = call_replay(call, game);
    if (!state)
        return false;

    g_autoptr(json_t) table = tables[choice](state);
    const char *path = call_option(call, "-o");
    if (!path) {
        call->verbatim = true;
        if (call->json)
            call_json(call, json_incref(table));
        else
            export_append_csv(call->out, table);
        return true;
    }
    /* Without the mark, Excel takes the file for Windows-1252. */
    g_autoptr(GString) text = g_string_new(NULL);
    export_append_csv(text, table);
    g_autoptr(GBytes) bytes = encoding_encode(text, (Encoding){CHARSET_UTF8, true});
    return call_write(call, path, bytes);
}
