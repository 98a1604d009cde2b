#include "rules/battle/opportunity.h"

#include "base/each.h"
#include "base/text.h"

FireAllowance opportunity_allowance(const Rulebook *rules, int face)
{
    g_assert(face >= 1 && face <= D6);
    return (FireAllowance){.rolled = true,
                           .units = rules->opportunity.units.at[face - 1],
                           .each_division = rules->opportunity.each_division.at[face - 1]};
}

void opportunity_set(State *state, FireAllowance allowance, int face)
{
    Battle *battle = state_open_battle(state);
    battle->opportunity = allowance;
    Event *event = state_record(state, EVENT_OPPORTUNITY, NULL, NULL);
    event->opportunity.face = face;
    event->opportunity.allowance = battle->opportunity;
}

char *opportunity_in_words(FireAllowance allowance)
{
    return g_strdup_printf("%d unit%s %s", allowance.units, plural_s(allowance.units),
                           allowance.each_division ? "a division" : "in all");
}

static bool counts_against(const Battle *battle, const Participant *other, const Participant *part)
{
    return other->camp == part->camp && other->volleyed_in == battle->half &&
           (!battle->opportunity.each_division || unit_same_division(other->unit, part->unit));
}

bool opportunity_allows(const Battle *battle, const Unit *firer)
{
    const Participant *part = battle->opportunity.rolled ? battle_participant(battle, firer) : NULL;
    if (!part || part->camp != battle_active(battle, battle->half) ||
        part->volleyed_in == battle->half)
        return true;
    int fired = 0;
    FOR_EACH (const Participant, other, battle->participants)
        fired += counts_against(battle, other, part);
    return fired < battle->opportunity.units;
}

void opportunity_check(Umpire *umpire, const Unit *firer)
{
    const Battle *battle = state_open_battle(umpire->state);
    const FireAllowance limit = battle->opportunity;
    if (opportunity_allows(battle, firer))
        return;
    g_autoptr(GPtrArray) fired = strings_new();
    FOR_EACH (const Participant, other, battle->participants)
        if (counts_against(battle, other, battle_participant(battle, firer)))
            g_ptr_array_add(fired, g_strdup(other->unit->id));
    g_autofree char *allowed = opportunity_in_words(limit);
    g_autofree char *list = text_list(strings_items(fired), "and");
    g_autofree char *already =
        g_strdup_printf(" (%s %s fired)", list, fired->len == 1 ? "has" : "have");
    umpire_object(umpire, firer,
                  unit_is_battery(firer) ? "hold its fire for a barrage" : "hold its fire",
                  "%s is over the limit on opportunity fire of %s%s", firer->id, allowed,
                  fired->len > 0 ? already : "");
}

int opportunity_roll(Umpire *umpire, FireAllowance *allowance)
{
    const int face = umpire_die(umpire, ROLL_OPPORTUNITY, NULL, D6);
    if (face)
        *allowance = opportunity_allowance(&umpire->state->rules, face);
    return face;
}
