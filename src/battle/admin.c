#include "battle/admin.h"

#include "battle/morale.h"
#include "text/each.h"
#include "text/plain.h"

bool admin_is_due(const State *state, const Unit *unit)
{
    return (unit->markers > 0 || state->rules.admin.unmarked) &&
           state_where(state, unit) == WHERE_TABLE;
}

GPtrArray *admin_due(const State *state)
{
    GPtrArray *due = g_ptr_array_new();
    const Battle *battle = state_open_battle(state);
    if (battle)
        FOR_EACH (const Participant, part, battle->participants)
            if (admin_is_due(state, part->unit))
                g_ptr_array_add(due, part->unit);
    return due;
}

void admin_test(Umpire *umpire, AdminTest admin)
{
    const Rulebook *rules = &umpire->state->rules;
    Unit *unit = admin.unit;
    umpire_check_present(umpire, unit);
    if (admin.markers != UNSTATED)
        unit->markers = admin.markers;

    /* With none entered, the likeliest truth is that its markers are lying on the table. */
    const bool counted = admin.markers != UNSTATED || unit->markers > 0 || rules->admin.unmarked;
    if (admin.by_die && !counted) {
        g_autofree char *remedy =
            g_strdup_printf("give its markers, as in %s/2, or just pass or fail", unit->id);
        umpire_object(umpire, unit, remedy, "%s has no markers to test with", unit->id);
    }
    Test test = morale_prepare(umpire->state, TEST_ADMIN, unit, admin.modifier);
    test.reckoned = counted || admin.by_die;
    morale_test(umpire, unit, test, rules->admin.hits);
}

static void object_untested(Umpire *umpire, const GPtrArray *untested)
{
    g_autoptr(GPtrArray) names = plain_strings();
    FOR_EACH (const Unit, unit, untested)
        g_ptr_array_add(names, unit->markers == 0
                                   ? g_strdup(unit->id)
                                   : g_strdup_printf("%s (%d marker%s)", unit->id, unit->markers,
                                                     plain_s(unit->markers)));
    g_autofree char *list = plain_list(plain_items(names), "and");
    umpire_object(umpire, NULL,
                  "give each its d100, pass or fail, or end with roll to have them rolled",
                  "%s must test", list);
}

void admin_finish(Umpire *umpire, const GPtrArray *untested)
{
    State *state = umpire->state;
    if (untested->len > 0)
        object_untested(umpire, untested);
    FOR_EACH (Unit, unit, state->roster->units)
        unit->markers = 0;

    Battle *battle = state_open_battle(state);
    state_record(state, EVENT_HALF, NULL, NULL);
    battle->half++;
    battle->opportunity.rolled = false;
}
