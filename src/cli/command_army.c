/* add --army and export: spreadsheets in and out. */
#include "cli/commands.h"

#include "base/text.h"
#include "game/play.h"
#include "load/conversion/army_writer.h"
#include "load/conversion/campaign_sheets.h"
#include "view/json/event_json.h"
#include "view/json/export.h"
#include "view/prose/reminders.h"
#include "view/terminal/listings.h"

static void answer(Invocation *invocation, const Army *army, const State *state, guint events)
{
    if (invocation->json) {
        invocation_json(invocation, TREE({"armies", army_summary_json(army)},
                                         {"notes", tree_strings(strings_items(army->notes))},
                                         {"events", events_json(state, events, state->events->len)},
                                         {"due", reminders_json(state)},
                                         {"next", tree_take(reminders_next(state))}));
    } else {
        army_summary_append(invocation->out, army);
        reminders_append(invocation->out, state);
    }
}

bool command_add(Invocation *invocation)
{
    g_autofree char *command = invocation_as_typed(invocation);
    const ArmyFiles files = command_army_files(invocation, command);
    if (!files.files && !files.columns)
        return command_entry(invocation);
    if (!files.files || invocation->arguments->len > 0) {
        faults_error(invocation->faults, NOWHERE, "add takes either one unit or a spreadsheet");
        faults_help(invocation->faults, "write add SIDE NAME, or add --army FILE");
        return false;
    }
    g_autoptr(Game) game = invocation_open(invocation, GAME_WRITE);
    g_autoptr(State) state = invocation_replay_truth(invocation, game);
    if (!state)
        return false;

    /* The rows are tried on a second state, so that faults point at the spreadsheet's lines. */
    g_autoptr(Faults) told_already = faults_new();
    g_autoptr(State) trial = game_replay(game, WHOLE_JOURNAL, told_already);
    g_autoptr(Army) army = army_read(files, trial, invocation->faults);
    g_autofree char *entries = army ? army_writer_entries(army) : NULL;
    g_autoptr(Source) input = army ? source_from_text("the entries made from it", entries) : NULL;
    const guint events = state->events->len;
    if (!army || !play_enter(game, state, input, invocation->faults))
        return false;
    answer(invocation, army, state, events);
    return true;
}

const char *const EXPORTS[] = {"units", "hits", "events", "campaign", NULL};

typedef enum { EXPORT_UNITS, EXPORT_HITS, EXPORT_EVENTS, EXPORT_CAMPAIGN } Export;

/* Into `file` as CSV, or if that is NULL as the command's answer. */
static void write_table(Invocation *invocation, const State *state, Export export, GString *file)
{
    enum { EVENTS_A_PART = 1000 };
    const bool as_json = invocation->json && !file;
    GString *csv = file ? file : invocation->out;
    for (guint from = 0; from == 0 || (export != EXPORT_UNITS && from < state->events->len);
         from += EVENTS_A_PART) {
        g_autoptr(json_t) part = export == EXPORT_UNITS
                                     ? export_units(state)
                                     : (export == EXPORT_HITS ? export_hits : export_events)(
                                           state, from, from + EVENTS_A_PART);
        json_t *columns = json_object_get(part, "columns");
        if (from == 0 && as_json)
            invocation_begin_list(invocation,
                                  TREE({"columns", json_incref(columns)}, {"rows", json_array()}));
        else if (from == 0)
            export_append_row(csv, columns);
        FOR_EACH_JSON (row, json_object_get(part, "rows")) {
            if (as_json)
                invocation_add_to_list(invocation, json_incref(row));
            else
                export_append_row(csv, row);
        }
        invocation_spill(invocation);
    }
    if (as_json)
        invocation_end_list(invocation);
}

static bool write_campaign(Invocation *invocation, const Game *game, const State *state)
{
    const char *path = invocation_option(invocation, "-o");
    if (!state->campaign) {
        faults_error(invocation->faults, NOWHERE, "this game has no map");
        faults_help(invocation->faults, "export units writes its armies");
        return false;
    }
    if (!path || !path_matches("\\.xlsx$", path)) {
        faults_error(invocation->faults, NOWHERE, "a campaign is written as an Excel workbook");
        faults_help(invocation->faults, "name it, as in export campaign -o war.xlsx");
        return false;
    }
    g_autoptr(GBytes) bytes =
        campaign_export(game->scenario, &state->rules, &game->standard, path, invocation->faults);
    return bytes && invocation_write(invocation, path, bytes);
}

bool command_export(Invocation *invocation)
{
    g_autoptr(Source) line = invocation_line(invocation);
    Value what = {.key = "what to export"};
    g_autofree char *word = invocation_value(invocation, line, 0, &what.at);
    what.text = word;
    int choice = 0;
    g_autoptr(Game) game = value_choice(what, EXPORTS, &choice, invocation->faults)
                               ? invocation_open(invocation, GAME_READ)
                               : NULL;
    g_autoptr(State) state = invocation_replay(invocation, game);
    if (!game || !state)
        return false;

    if (choice == EXPORT_CAMPAIGN)
        return write_campaign(invocation, game, state);
    const char *path = invocation_option(invocation, "-o");
    invocation->verbatim = !path;
    /* Without a byte order mark, Excel takes the file for Windows-1252. */
    g_autoptr(GString) file = path ? g_string_new("\uFEFF") : NULL;
    write_table(invocation, state, (Export)choice, file);
    g_autoptr(GBytes) bytes = file ? g_string_free_to_bytes(g_steal_pointer(&file)) : NULL;
    return !path || invocation_write(invocation, path, bytes);
}
