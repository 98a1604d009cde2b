#include "view/terminal/listings.h"

#include "base/columns.h"
#include "rules/setup/review.h"
#include "view/common/labels.h"
#include "view/json/answers_json.h"

void proposal_rows_append(GString *out, const State *state)
{
    g_autoptr(json_t) all = proposals_json(state);
    g_autoptr(GPtrArray) due = review_due(state);
    g_autoptr(GString) rows = g_string_new(NULL);
    FOR_EACH_JSON (item, json_object_get(all, "proposals")) {
        g_autofree char *change = label_fragility_change(
            fragility_change(&state->rules, tree_int(item, "before"), tree_int(item, "after")));
        label_begin_row(rows, state, ((const Participant *)due->pdata[item_at])->unit, NOW);
        g_string_append_printf(rows, "%s\t%s\t%s\n", tree_text(item, "proposal"), change,
                               tree_text(item, "reason"));
        FOR_EACH_JSON (note, json_object_get(item, "notes"))
            g_string_append_printf(rows, "    You noted: %s\n", tree_text(note, "text"));
    }
    columns_append(out, rows->str, "");
    g_string_append(out, rows->len > 0 ? "Take these with review accept, or rule first on any: "
                                         "review ID up|down|keep accept.\n"
                                       : "No unit is waiting for its review, which follows end.\n");
}
