#include "view/pages/fields.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/common/knowledge.h"
#include "view/common/labels.h"

/* Sorts by the bound of arrival; reserves that were too late come last. */
static int rank_of(const Reserve *reserve)
{
    return reserve->stage == STAGE_TOO_LATE ? G_MAXINT : reserve->bound;
}

/* It does not compare units, or the order of the rows would give face-down cards away. */
static int by_arrival(gconstpointer one, gconstpointer other)
{
    const Reserve *a = *(const Reserve *const *)one;
    const Reserve *b = *(const Reserve *const *)other;
    if (rank_of(a) != rank_of(b))
        return rank_of(a) < rank_of(b) ? -1 : 1;
    if (a->stage != b->stage)
        return (int)b->stage - (int)a->stage;
    const int camps = (a->pile ? a->pile->camp : CAMPS) - (b->pile ? b->pile->camp : CAMPS);
    const int sides = a->pile ? 0 : g_strcmp0(a->side->name, b->side->name);
    if (camps || sides)
        return camps ? camps : sides;
    return g_strcmp0(a->edge, b->edge);
}

static json_t *when_json(const Battle *battle, const Reserve *reserve)
{
    if (reserve->stage == STAGE_TOO_LATE ||
        (reserve->stage == STAGE_ON_THE_ROAD && battle->result != RESULT_OPEN))
        return json_string("Too late");
    return reserve->bound > 0 ? json_sprintf("Bound %d", reserve->bound) : json_string("Before");
}

/* `names` are those of a column that came, or did not come, together. */
static json_t *column_json(const Battle *battle, const Reserve *first, const GPtrArray *names)
{
    const bool hidden = knowledge_hides_card(battle, first);
    g_autofree char *who =
        hidden ? g_strdup_printf("%u card%s, face down,", names->len, plural_s((int)names->len))
               : text_list(strings_items(names), "and");
    g_autofree char *whence =
        first->edge ? label_whence(first->edge, first->pile) : g_strdup("fell short of the guns");
    const bool due = first->stage == STAGE_ON_THE_ROAD && battle->result == RESULT_OPEN;
    return TREE({"when", when_json(battle, first)},
                {"side", tree_take(label_camp(battle, MAX(battle_camp(battle, first->side), 0)))},
                {"text", json_sprintf("%s %s%s.", who, due ? "due " : "", whence)});
}

json_t *participant_arrivals(const State *state, const Battle *battle)
{
    g_autoptr(GPtrArray) reserves = g_ptr_array_new();
    FOR_EACH (Reserve, reserve, battle->reserves.list)
        if (reserve->stage != STAGE_IN_PILE && reserve->side)
            g_ptr_array_add(reserves, reserve);
    g_ptr_array_sort(reserves, by_arrival);

    json_t *rows = json_array();
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < reserves->len; i++) {
        const Reserve *reserve = reserves->pdata[i];
        g_ptr_array_add(names, label_prose(state, reserve->unit, battle->last_line));
        if (i + 1 < reserves->len && by_arrival(&reserves->pdata[i], &reserves->pdata[i + 1]) == 0)
            continue;
        json_array_append_new(rows, column_json(battle, reserve, names));
        g_ptr_array_remove_range(names, 0, names->len);
    }
    return rows;
}

static char *outcome_of(const Participant *part, FragilityChange review)
{
    if (part->destroyed)
        return g_strdup("destroyed");
    if (!part->reviewed)
        return NULL;
    if (!review.class_after)
        return g_strdup("disbanded");
    if (review.after == review.before)
        return g_strdup_printf("stays at %d", review.after);
    const bool new_class = review.class_after != review.class_before;
    return g_strdup_printf("%s to %d%s%s", review.after > review.before ? "up" : "down",
                           review.after, new_class ? ", now " : "",
                           new_class ? review.class_after : "");
}

json_t *participant_fragility(const State *state, const Battle *battle, const Participant *part)
{
    const Rulebook *rules = state_rules_at(state, battle->last_line);
    const bool open = battle->result == RESULT_OPEN;
    const int change =
        open ? unit_fragility(part->unit, rules) - part->unit->fragility : part->today;
    const FragilityChange day =
        fragility_change(rules, part->fragility, MAX(part->fragility + change, 0));
    const FragilityChange review = part->review;
    g_autofree char *signed_change = label_signed(change);
    json_t *today = json_null();
    if (open && knowledge_hides_fragility(part->unit))
        today = json_string("face down");
    else if (change != 0)
        today = day.class_after == day.class_before
                    ? json_string(signed_change)
                    : json_sprintf("%s, as %s", signed_change, day.class_after);
    return TREE({"fragility", json_integer(part->fragility)},
                {"class", tree_string(day.class_before)}, {"today", today},
                {"moved", json_boolean(change != 0 || review.after != review.before)},
                {"outcome", tree_take(outcome_of(part, review))},
                {"reason", tree_string(review.after != review.before ? part->reason : NULL)});
}
