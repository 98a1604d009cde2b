#include "view/export.h"

#include "text/each.h"
#include "text/plain.h"
#include "view/event_json.h"
#include "view/status.h"

/* Takes the records, and keeps of each the members that the columns name. */
static json_t *table_of(const char *const *columns, json_t *records)
{
    json_t *rows = json_array();
    FOR_EACH_JSON (record, records) {
        json_t *row = json_array();
        for (int i = 0; columns[i]; i++) {
            json_t *cell = json_object_get(record, columns[i]);
            json_array_append(row, cell ? cell : json_null());
        }
        json_array_append_new(rows, row);
    }
    json_decref(records);
    return TREE({"columns", tree_strings(columns)}, {"rows", rows});
}

/* As a scenario would have it. One that has disbanded comes back destroyed. */
static json_t *unit_record(const State *state, const Unit *unit)
{
    const Rulebook *rules = &state->rules;
    const Formation *division = unit_division(unit);
    const int fragility = CLAMP(unit->fragility, 0, rules->classes.top);
    json_t *record = status_unit_json(state, unit);
    json_object_update_new(
        record, TREE({"formation", tree_take(formation_path(unit->formation, false))},
                     {"formation_commander", tree_take(formation_path(unit->formation, true))},
                     {"division_commander", tree_string(division ? division->commander : NULL)},
                     {"stands", json_integer(unit_full_stands(unit, rules))},
                     {"fragility", json_integer(fragility)},
                     {"class", tree_string(unit_rung(rules, 0, fragility).class_after)}));
    if (unit_is_disbanded(unit))
        json_object_set_new(record, "hits", json_integer(rulebook_boxes(rules)));
    return record;
}

json_t *export_units(const State *state)
{
    static const int places[] = {FIELD_SIDE, FIELD_DIVISION, FIELD_FORMATION};
    g_autoptr(GPtrArray) columns = plain_strings();
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        g_ptr_array_add(columns, g_strdup(field_name((Field)places[i])));
    for (int field = 0; field < FIELD_COUNT; field++)
        if (field < FIELD_SIDE || field > FIELD_FORMATION)
            g_ptr_array_add(columns, g_strdup(field_name((Field)field)));
    json_t *records = json_array();
    FOR_EACH (const Unit, unit, state->roster->units)
        json_array_append_new(records, unit_record(state, unit));
    return table_of(plain_items(columns), records);
}

static json_t *moment_of(const Event *event)
{
    if (!event->in_battle)
        return json_object();
    return TREE(
        {"battle", tree_string(event->battle->name)},
        {"bound", json_integer(battle_bound(event->half))},
        {"active", status_camp_json(event->battle, battle_active(event->battle, event->half))});
}

json_t *export_hits(const State *state)
{
    json_t *records = json_array();
    for (guint i = 0; i < state->events->len; i++) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_HITS || !event->unit->side)
            continue;
        const char *result = event->hits.failed ? "fail" : "pass";
        json_t *record = moment_of(event);
        json_object_update_new(record,
                               TREE({"line", json_integer(event->line)},
                                    {"side", tree_string(event->unit->side->name)},
                                    {"id", tree_string(event->unit->id)},
                                    {"name", tree_string(event->unit->name)},
                                    {"test", tree_string(event->hits.tested ? result : NULL)},
                                    {"taken", json_integer(event->hits.after - event->hits.before)},
                                    {"hits", json_integer(event->hits.after)},
                                    {"destroyed", json_boolean(event->hits.destroyed)}));
        json_array_append_new(records, record);
    }
    return table_of(NAMES("line", "battle", "bound", "active", "side", "id", "name", "test",
                          "taken", "hits", "destroyed"),
                    records);
}

/* What has no column of its own. */
static json_t *details_of(json_t *record, const char *const *columns)
{
    g_autoptr(GPtrArray) details = plain_strings();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (record, key, value) {
        if (plain_index(key, columns) >= 0 || json_is_null(value))
            continue;
        g_autofree char *text = json_is_string(value)
                                    ? g_strdup(json_string_value(value))
                                    : tree_dump(value, JSON_COMPACT | JSON_ENCODE_ANY);
        g_ptr_array_add(details, g_strconcat(key, "=", text, NULL));
    }
    return tree_take(g_strjoinv("; ", (char **)details->pdata));
}

json_t *export_events(const State *state)
{
    const char *const *columns = NAMES("line", "battle", "bound", "active", "event", "unit",
                                       "other", "level", "roll", "passed", "text", "details");
    json_t *records = events_json(state, 0, state->events->len);
    FOR_EACH_JSON (record, records) {
        const Event *event = state_event(state, (guint)record_at);
        json_object_update_new(record, moment_of(event));
        json_object_update_new(
            record, TREE({"unit", tree_string(event->unit ? event->unit->id : NULL)},
                         {"other", tree_string(event->other ? event->other->id : NULL)}));
        json_object_set_new(record, "details", details_of(record, columns));
    }
    return table_of(columns, records);
}

static void append_row(GString *out, const json_t *row)
{
    FOR_EACH_JSON (cell, row) {
        g_string_append(out, cell_at > 0 ? "," : "");
        if (json_is_string(cell))
            csv_append(out, json_string_value(cell));
        else if (json_is_integer(cell))
            g_string_append_printf(out, "%d", (int)json_integer_value(cell));
        else if (json_is_boolean(cell))
            g_string_append(out, json_is_true(cell) ? "yes" : "no");
    }
    g_string_append_c(out, '\n');
}

void export_append_csv(GString *out, const json_t *table)
{
    append_row(out, json_object_get(table, "columns"));
    FOR_EACH_JSON (row, json_object_get(table, "rows"))
        append_row(out, row);
}

json_t *export_accounts_json(const Army *army)
{
    json_t *list = json_array();
    FOR_EACH (const Account, account, army->accounts)
        json_array_append_new(list, TREE({"file", tree_string(account->path)},
                                         {"units", json_integer(account->units)},
                                         {"sides", tree_strings(plain_items(account->sides))},
                                         {"used", tree_strings(plain_items(account->used))},
                                         {"ignored", tree_strings(plain_items(account->ignored))},
                                         {"assumed", tree_strings(plain_items(account->assumed))}));
    return list;
}

void export_append_accounts(GString *out, const Army *army)
{
    FOR_EACH (const Account, account, army->accounts) {
        g_autofree char *path = plain_clean(account->path);
        g_autofree char *sides = plain_list(plain_items(account->sides), "and");
        g_autofree char *used = g_strjoinv(", ", (char **)account->used->pdata);
        g_autofree char *ignored = g_strjoinv(", ", (char **)account->ignored->pdata);
        g_string_append_printf(out, "Read %d unit%s from %s: %s.\n  Columns used: %s\n",
                               account->units, plain_s(account->units), path, sides, used);
        if (*ignored)
            g_string_append_printf(out, "  Columns ignored: %s\n", ignored);
        FOR_EACH (const char, assumption, account->assumed)
            g_string_append_printf(out, "  Assumed, %s\n", assumption);
    }
}
