/* status, log and check: the commands that only read a game. */
#include "cli/commands.h"

#include "game/journal.h"
#include "game/naming.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/due.h"
#include "view/log.h"
#include "view/proposals.h"
#include "view/status.h"

enum { LONGEST_RECALLED = 80 }; /* columns; log has the rest */

GPtrArray *command_units(Call *call, const State *state, guint first)
{
    g_autoptr(Source) line = call_line(call);
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    for (guint i = first; i < call->arguments->len; i++) {
        Position at;
        g_autofree char *name = call_value(call, line, i, &at);
        g_autoptr(GArray) meanings = roster_find(state->roster, name, WHO_ANY);
        const Place *place =
            state->campaign && meanings->len == 0 ? hexmap_named(state->campaign->map, name) : NULL;
        FOR_EACH (const Force, force, state->roster->forces)
            if (place && force->at == place->hex)
                g_ptr_array_extend(named, force->units, NULL, NULL);
        Who who;
        if (!place &&
            naming_find(state->roster, name, at, WHO_ANY, SEVERITY_ERROR, &who, call->faults))
            roster_add_units_of(state->roster, who, named);
    }
    if (call->faults->errors > 0)
        return NULL;

    /* In the scenario's order, and each once. */
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    FOR_EACH (Unit, unit, named)
        g_hash_table_add(wanted, unit);
    GPtrArray *units = g_ptr_array_new();
    FOR_EACH (Unit, unit, state->roster->units)
        if (first >= call->arguments->len || g_hash_table_contains(wanted, unit))
            g_ptr_array_add(units, unit);
    return units;
}

static void append_last_entry(GString *out, const Source *journal)
{
    int line = source_lines(journal);
    while (line > 0 && !journal_is_entry(journal, line))
        line--;
    if (line > 0) {
        g_autofree char *text = log_line_text(journal, line);
        g_autofree char *brief = plain_abridge(text, LONGEST_RECALLED);
        g_string_append_printf(out, "Last, in line %d: %s\n", line, brief);
    }
}

bool command_status(Call *call)
{
    g_autoptr(Game) game = call_open(call, GAME_READ);
    g_autoptr(State) state = call_replay(call, game);
    g_autoptr(GPtrArray) units = state ? command_units(call, state, 0) : NULL;
    if (!units)
        return false;
    if (call->json) {
        call_json(call, status_json(state, units));
        return true;
    }

    status_append(call->out, state, units, call->arguments->len > 0);
    append_last_entry(call->out, game->journal);
    due_append(call->out, state, NULL);
    return true;
}

bool command_log(Call *call)
{
    g_autoptr(Game) game = call_open(call, GAME_READ);
    g_autoptr(State) state = call_replay(call, game);
    g_autoptr(GPtrArray) units = state ? command_units(call, state, 0) : NULL;
    if (!units)
        return false;
    const GPtrArray *only = call->arguments->len > 0 ? units : NULL;
    if (call->json)
        call_json(call, log_json(state, game->journal, only));
    else
        log_append(call->out, state, game->journal, 1, only);
    return true;
}

static json_t *faults_json(const Faults *faults)
{
    json_t *list = json_array();
    FOR_EACH (const Fault, fault, faults->list)
        json_array_append_new(
            list,
            TREE({"severity", tree_string(fault->severity == SEVERITY_ERROR ? "error" : "warning")},
                 {"file", tree_string(fault->file)},
                 {"line", tree_number_if(fault->line > 0, fault->line)},
                 {"column", tree_number_if(fault->column > 0, fault->column)},
                 {"message", tree_string(fault->message)}, {"help", tree_string(fault->help)}));
    return TREE({"errors", json_integer(faults->errors)},
                {"warnings", json_integer(faults->warnings)}, {"faults", list});
}

bool command_check(Call *call)
{
    g_autoptr(Game) game = call_open(call, GAME_READ);
    g_autoptr(State) state = call_replay(call, game);
    const Faults *faults = call->faults;
    call->all_warnings = true;
    if (call->json)
        call_json(call, faults_json(faults));
    else if (faults->errors + faults->warnings == 0)
        g_string_append(call->out, "The scenario, rules and journal are sound.\n");
    else
        g_string_append_printf(call->out, "%d error%s and %d warning%s.\n", faults->errors,
                               plain_s(faults->errors), faults->warnings,
                               plain_s(faults->warnings));
    return state != NULL;
}

bool command_review(Call *call)
{
    if (call->arguments->len > 0)
        return command_entry(call);
    g_autoptr(Game) game = call_open(call, GAME_READ);
    g_autoptr(State) state = call_replay(call, game);
    if (state && call->json)
        call_json(call, proposals_json(state));
    else if (state)
        proposals_append(call->out, state);
    return state != NULL;
}
