#include "view/proposals.h"

#include "setup/review.h"
#include "text/columns.h"
#include "text/each.h"
#include "view/labels.h"
#include "view/log.h"

json_t *proposals_json(const State *state)
{
    json_t *list = json_array();
    g_autoptr(json_t) notes = log_notes_by_unit(state, state_latest_battle(state));
    g_autoptr(GPtrArray) due = review_due(state);
    FOR_EACH (const Participant, part, due) {
        const ReviewStep step = review_proposal(&state->rules, part);
        const Rung rung = review_rung(&state->rules, part->unit, step);
        json_t *own = json_object_get(notes, part->unit->id);
        json_array_append_new(list, TREE({"unit", tree_string(part->unit->id)},
                                         {"proposal", tree_string(review_word(step))},
                                         {"before", json_integer(rung.before)},
                                         {"after", json_integer(rung.after)},
                                         {"class", tree_string(rung.class_after)},
                                         {"reason", tree_take(review_reason(&state->rules, part))},
                                         {"notes", own ? json_incref(own) : json_array()}));
    }
    return TREE({"proposals", list});
}

void proposals_append(GString *out, const State *state)
{
    g_autoptr(json_t) all = proposals_json(state);
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH_JSON (item, json_object_get(all, "proposals")) {
        g_autofree char *rung =
            label_rung(unit_rung(&state->rules, tree_int(item, "before"), tree_int(item, "after")));
        label_begin_row(rows, state, roster_unit(state->roster, tree_text(item, "unit")));
        g_string_append_printf(rows, "%s\t%s\t%s\n", tree_text(item, "proposal"), rung,
                               tree_text(item, "reason"));
        FOR_EACH_JSON (note, json_object_get(item, "notes"))
            g_string_append_printf(rows, "    You noted: %s\n", tree_text(note, "text"));
    }
    columns_append(out, rows->str, "");
    g_string_append(out, rows->len > 0 ? "Take these with review accept, or rule first on any: "
                                         "review ID up|down|keep accept.\n"
                                       : "No unit is waiting for its review, which follows end.\n");
}
