#include "view/json/export.h"

#include "base/each.h"
#include "base/text.h"
#include "formats/csv.h"
#include "load/spreadsheet/headings.h"
#include "view/json/event_json.h"
#include "view/json/status_json.h"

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

/* A unit as a scenario would have it. A disbanded one gets full hits, to load as destroyed. */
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
                     {"fragility", json_integer(fragility)}, {"stats", tree_string(unit->stats)},
                     {"class", tree_string(fragility_change(rules, 0, fragility).class_after)}));
    if (unit_is_disbanded(unit))
        json_object_set_new(record, "hits", json_integer(unit_boxes(unit, rules, NOW)));
    return record;
}

json_t *export_units(const State *state)
{
    static const int places[] = {FIELD_SIDE, FIELD_DIVISION, FIELD_FORMATION};
    g_autoptr(GPtrArray) columns = strings_new();
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        g_ptr_array_add(columns, g_strdup(spreadsheet_field_name((SpreadsheetField)places[i])));
    for (int field = 0; field < FIELD_FORCE; field++)
        if (field < ATTRIBUTE_BOXES || field > FIELD_FORMATION)
            g_ptr_array_add(columns, g_strdup(spreadsheet_field_name((SpreadsheetField)field)));
    for (int field = ATTRIBUTE_BOXES; rulebook_is_own(&state->rules) && field < FIELD_SIDE; field++)
        g_ptr_array_add(columns, g_strdup(ATTRIBUTE_NAMES[field]));
    json_t *records = json_array();
    FOR_EACH (const Unit, unit, state->roster->units)
        json_array_append_new(records, unit_record(state, unit));
    return table_of(strings_items(columns), records);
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

json_t *export_hits(const State *state, guint from, guint to)
{
    json_t *records = json_array();
    for (guint i = from; i < MIN(to, state->events->len); i++) {
        const Event *event = state_event(state, i);
        if (event->kind != EVENT_HITS || !event->hits.side)
            continue;
        const char *result = event->hits.failed ? "fail" : "pass";
        json_t *record = moment_of(event);
        json_object_update_new(
            record,
            TREE({"line", json_integer(event->line)}, {"side", tree_string(event->hits.side->name)},
                 {"id", tree_string(event->unit->id)},
                 {"name", tree_string(unit_identity(event->unit, event->line).name)},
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

/* The record's members that have no column, as "key=value; key=value". */
static json_t *details_of(json_t *record, const char *const *columns)
{
    g_autoptr(GPtrArray) details = strings_new();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (record, key, value) {
        if (text_index(key, columns) >= 0 || json_is_null(value))
            continue;
        g_autofree char *text = json_is_string(value)
                                    ? g_strdup(json_string_value(value))
                                    : tree_dump(value, JSON_COMPACT | JSON_ENCODE_ANY);
        g_ptr_array_add(details, g_strconcat(key, "=", text, NULL));
    }
    return tree_take(g_strjoinv("; ", (char **)details->pdata));
}

json_t *export_events(const State *state, guint from, guint to)
{
    const char *const *columns = NAMES("line", "battle", "bound", "active", "event", "unit",
                                       "other", "level", "roll", "passed", "text", "details");
    json_t *records = json_array();
    for (guint i = from; i < MIN(to, state->events->len); i++) {
        const Event *event = state_event(state, i);
        json_t *record = event_json(state, event);
        json_array_append_new(records, record);
        json_object_update_new(record, moment_of(event));
        json_object_update_new(
            record, TREE({"unit", tree_string(event->unit ? event->unit->id : NULL)},
                         {"other", tree_string(event->other ? event->other->id : NULL)}));
        json_object_set_new(record, "details", details_of(record, columns));
    }
    return table_of(columns, records);
}

void export_append_row(GString *out, const json_t *row)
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
