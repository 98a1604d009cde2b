#include "rules/battle/casualties.h"

#include "base/text.h"

void casualties_hit(Umpire *umpire, Unit *unit, int hits)
{
    /* A unit whose last box is rallied off comes back. */
    if (hits >= 0 || !battle_participant(state_open_battle(umpire->state), unit) || unit->lost ||
        unit_is_disbanded(unit))
        umpire_check_present(umpire, unit);
    if (unit->hits + hits < 0)
        umpire_object(umpire, unit, "rally off no more than it has", "%s has %d hit%s", unit->id,
                      unit->hits, plural_s(unit->hits));
    state_mark_hits(umpire->state, EVENT_HITS, unit, MAX(unit->hits + hits, 0))->hits.entered =
        true;
}

void casualties_set_states(Umpire *umpire, Unit *unit, const char *states)
{
    umpire_check_present(umpire, unit);
    unit->states = state_keep(umpire->state, states);
    state_record(umpire->state, EVENT_STATE, unit, NULL)->text = unit->states;
}
