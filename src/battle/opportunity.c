#include "battle/opportunity.h"

#include "text/each.h"
#include "text/plain.h"

Allowance opportunity_allowance(const Rulebook *rules, int face)
{
    return (Allowance){.rolled = true,
                       .units = rules->opportunity.units.at[face - 1],
                       .each_division = rules->opportunity.each_division.at[face - 1]};
}

void opportunity_set(State *state, Allowance allowance, int face)
{
    Battle *battle = state_open_battle(state);
    battle->opportunity = allowance;
    Event *event = state_record(state, EVENT_OPPORTUNITY, NULL, NULL);
    event->opportunity.face = face;
    event->opportunity.allowance = battle->opportunity;
}

char *opportunity_in_words(Allowance allowance)
{
    return g_strdup_printf("%d unit%s %s", allowance.units, plain_s(allowance.units),
                           allowance.each_division ? "a division" : "in all");
}

void opportunity_check(Umpire *umpire, const Unit *firer)
{
    const Battle *battle = state_open_battle(umpire->state);
    const Allowance limit = battle->opportunity;
    const Participant *part = battle_participant(battle, firer);
    if (!limit.rolled || !part || part->camp != battle_active(battle, battle->half) ||
        part->volleyed_in == battle->half)
        return;

    g_autoptr(GPtrArray) fired = plain_strings();
    FOR_EACH (const Participant, other, battle->participants)
        if (other->camp == part->camp && other->volleyed_in == battle->half &&
            (!limit.each_division || unit_same_division(other->unit, firer)))
            g_ptr_array_add(fired, g_strdup(other->unit->id));
    if ((int)fired->len < limit.units)
        return;

    g_autofree char *allowed = opportunity_in_words(limit);
    g_autofree char *list = plain_list(plain_items(fired), "and");
    g_autofree char *already =
        g_strdup_printf(" (%s %s fired)", list, fired->len == 1 ? "has" : "have");
    umpire_object(umpire, firer,
                  unit_is_battery(firer) ? "hold its fire for a barrage" : "hold its fire",
                  "%s is over the limit on opportunity fire of %s%s", firer->id, allowed,
                  fired->len > 0 ? already : "");
}
