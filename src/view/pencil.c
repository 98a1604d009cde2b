#include "view/pencil.h"

#include "text/columns.h"
#include "text/each.h"
#include "text/plain.h"

#include <stdlib.h>
#include <string.h>

json_t *pencil_marks(const State *state)
{
    const Rulebook *rules = &state->rules;
    json_t *marks = json_object();
    FOR_EACH (const Unit, unit, state->roster->units)
        json_object_set_new(
            marks, unit->id,
            TREE({"hits", json_integer(unit->hits)},
                 {"ammo", json_integer(unit_is_battery(unit) ? unit_ammo(unit, rules) : 0)},
                 {"stands",
                  tree_number_if(!unit->force || unit->men == UNSTATED, unit_stands(unit, rules))},
                 {"fragility", json_integer(unit->fragility)},
                 {"today", json_integer(unit_fragility(unit, rules) - unit->fragility)},
                 {"sector", json_integer(MAX(unit->sector, 0))},
                 {"table", tree_number_if(state_open_battle(state),
                                          state_where(state, unit) == WHERE_TABLE)},
                 {"markers", json_integer(unit->markers)}));
    return marks;
}

json_t *pencil_changes(const json_t *before, const State *state)
{
    json_t *changes = json_array();
    g_autoptr(json_t) after = pencil_marks(state);
    const char *id = NULL;
    json_t *marks = NULL;
    json_object_foreach (after, id, marks) {
        const char *key = NULL;
        json_t *now = NULL;
        json_object_foreach (marks, key, now) {
            json_t *was = json_object_get(json_object_get(before, id), key);
            if (json_is_integer(was) && json_is_integer(now) && !json_equal(was, now))
                json_array_append_new(changes,
                                      TREE({"id", tree_string(id)}, {"key", tree_string(key)},
                                           {"was", json_incref(was)}, {"now", json_incref(now)}));
        }
    }
    return changes;
}

static char *describe(const json_t *change)
{
    const char *id = tree_text(change, "id");
    const char *key = tree_text(change, "key");
    const int now = tree_int(change, "now");
    const int more = now - tree_int(change, "was");
    if (strcmp(key, "hits") == 0)
        return g_strdup_printf("%s %s %d box%s (%d in all)", id, more > 0 ? "cross off" : "rub out",
                               abs(more), abs(more) == 1 ? "" : "es", now);
    if (strcmp(key, "ammo") == 0)
        return g_strdup_printf("%s %s %d round%s (%d left)", id, more < 0 ? "cross off" : "restore",
                               abs(more), plain_s(abs(more)), now);
    if (strcmp(key, "table") == 0)
        return g_strdup_printf("%s %s", id, now ? "comes on" : "comes off");
    if (strcmp(key, "today") == 0)
        return now ? g_strdup_printf("%s today %+d", id, now)
                   : g_strdup_printf("%s rub out today", id);
    if (strcmp(key, "fragility") == 0 && now < 0)
        return g_strdup_printf("%s take its card out", id);
    if (strcmp(key, "markers") == 0)
        return g_strdup_printf("%s has %d, not %d", id, now, now - more);
    return g_strdup_printf("%s %s now %d", id, key, now);
}

static void append_list(GString *out, const char *heading, const json_t *changes, const char *only)
{
    g_autoptr(GPtrArray) items = plain_strings();
    FOR_EACH_JSON (change, changes) {
        const char *key = tree_text(change, "key");
        if (only ? strcmp(key, only) == 0 : plain_index(key, NAMES("markers", "table")) < 0)
            g_ptr_array_add(items, describe(change));
    }
    columns_append_list(out, heading, plain_items(items));
}

void pencil_append(GString *out, const json_t *changes, bool table)
{
    append_list(out, "Pencil:", changes, NULL);
    if (table) {
        append_list(out, "Markers:", changes, "markers");
        append_list(out, "Table:", changes, "table");
    }
}
