#include "view/json/answers_json.h"

#include "base/each.h"
#include "rules/setup/review.h"
#include "view/common/labels.h"

json_t *proposals_json(const State *state)
{
    json_t *list = json_array();
    g_autoptr(json_t) notes = notes_by_unit(state, state_latest_battle(state));
    g_autoptr(GPtrArray) due = review_due(state);
    FOR_EACH (const Participant, part, due) {
        const ReviewStep step = review_proposal(&state->rules, part);
        const FragilityChange change = review_change(&state->rules, part->unit, step);
        json_t *own = json_object_get(notes, part->unit->id);
        json_array_append_new(list, TREE({"unit", tree_string(part->unit->id)},
                                         {"proposal", tree_string(review_word(step))},
                                         {"before", json_integer(change.before)},
                                         {"after", json_integer(change.after)},
                                         {"class", tree_string(change.class_after)},
                                         {"reason", tree_take(review_reason(&state->rules, part))},
                                         {"notes", own ? json_incref(own) : json_array()}));
    }
    return TREE({"proposals", list});
}
