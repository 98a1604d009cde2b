#include "view/json/answers_json.h"

#include "base/each.h"

#include <stdlib.h>
#include <string.h>

json_t *card_marks(const State *state)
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

json_t *card_changes(const json_t *before, const State *state)
{
    json_t *changes = json_array();
    g_autoptr(json_t) after = card_marks(state);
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
