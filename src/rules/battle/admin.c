#include "rules/battle/admin.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/ending.h"
#include "rules/battle/morale.h"
#include "rules/common/knowledge.h"

bool admin_is_due(const State *state, const Unit *unit)
{
    return (unit->markers > 0 || state->rules.admin.unmarked) &&
           state_where(state, unit) == WHERE_TABLE;
}

static gint by_order(gconstpointer a, gconstpointer b, gpointer battle)
{
    return battle_participant(battle, *(Unit *const *)a)->order -
           battle_participant(battle, *(Unit *const *)b)->order;
}

GPtrArray *admin_due(const State *state)
{
    GPtrArray *due = g_ptr_array_new();
    Battle *battle = state_open_battle(state);
    if (!battle)
        return due;
    if (state->rules.admin.unmarked) {
        FOR_EACH (const Participant, part, battle->participants)
            if (admin_is_due(state, part->unit))
                g_ptr_array_add(due, part->unit);
        return due;
    }
    FOR_EACH (Unit, unit, state->marked)
        if (admin_is_due(state, unit))
            g_ptr_array_add(due, unit);
    g_ptr_array_sort_with_data(due, by_order, battle);
    return due;
}

GPtrArray *admin_marked(const State *state)
{
    GPtrArray *due = admin_due(state);
    for (guint i = due->len; i-- > 0;)
        if (((const Unit *)due->pdata[i])->markers == 0)
            g_ptr_array_remove_index(due, i);
    return due;
}

void admin_test(Umpire *umpire, AdminTest admin)
{
    const Rulebook *rules = &umpire->state->rules;
    Unit *unit = admin.unit;
    umpire_check_present(umpire, unit);
    if (admin.markers != UNSTATED)
        state_set_markers(umpire->state, unit, admin.markers);

    /* A unit with no markers entered probably has some on the table, so its level is unknown. */
    const bool counted = admin.markers != UNSTATED || unit->markers > 0 || rules->admin.unmarked;
    if (admin.markers == 0 && !rules->admin.unmarked) {
        g_autofree char *remedy = g_strdup_printf("give %s/0 with no test", unit->id);
        umpire_object(umpire, unit, remedy, "%s has no markers, and does not test", unit->id);
    } else if (admin.by_die && !counted) {
        g_autofree char *remedy =
            g_strdup_printf("give its markers, as in %s/2, or just pass or fail", unit->id);
        umpire_object(umpire, unit, remedy, "%s has no markers to test with", unit->id);
    }
    Test test = morale_prepare(umpire->state, TEST_ADMIN, unit, admin.modifier);
    test.has_level = counted || admin.by_die;
    morale_test(umpire, unit, test, rules->admin.hits);
}

static void object_untested(Umpire *umpire, const GPtrArray *untested)
{
    g_autoptr(GPtrArray) names = strings_new();
    FOR_EACH (const Unit, unit, untested)
        g_ptr_array_add(names, unit->markers == 0 || knowledge_hides_level(umpire->state, unit)
                                   ? g_strdup(unit->id)
                                   : g_strdup_printf("%s (%d marker%s)", unit->id, unit->markers,
                                                     plural_s(unit->markers)));
    g_autofree char *list = text_list(strings_items(names), "and");
    umpire_object(umpire, NULL,
                  "give each its d100, pass or fail, or end with roll to have them rolled",
                  "%s must test", list);
}

void admin_finish(Umpire *umpire, const GPtrArray *untested)
{
    g_assert(state_open_battle(umpire->state));
    State *state = umpire->state;
    if (untested && untested->len > 0)
        object_untested(umpire, untested);
    FOR_EACH (Unit, unit, state->marked)
        unit->markers = unit->marked = 0;
    g_ptr_array_set_size(state->marked, 0);

    Battle *battle = state_open_battle(state);
    ending_record_divisions(state);
    state_record(state, EVENT_HALF, NULL, NULL);
    battle->half++;
    battle->opportunity.rolled = false;
}
