#include "rules/battle/casualties.h"

#include "base/each.h"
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

void casualties_count_men(State *state, Unit *unit, int before)
{
    enum { PARTS = 1000 }; /* of a box */
    const Battle *battle = state_open_battle(state);
    Unit *brigade = unit->host ? unit->host : unit;
    Participant *part = battle ? battle_participant(battle, brigade) : NULL;
    if (!part || before <= 0 || unit->men == before)
        return;
    unit->fallen = MAX(unit->fallen + before - unit->men, 0);
    brigade->attached += unit->host ? unit->men - before : 0;
    brigade->lost &= brigade->attached == 0;

    gint64 fallen = brigade->fallen;
    FOR_EACH (const Unit, other, state->roster->units)
        fallen += other->host == brigade ? other->fallen : 0;
    const gint64 left = brigade->men + brigade->attached;
    const int boxes = unit_boxes(brigade, &state->rules, NOW);
    const int parts = (int)((fallen * boxes * PARTS + fallen + left - 1) / (fallen + left));
    const int by_men = MIN(part->hits_before + (parts + PARTS - 1) / PARTS, boxes - (left > 0));
    const int by_play = brigade->hits - part->hits_for_men;

    part->hits_paid = MAX(by_men, by_play);
    part->hits_for_men = part->hits_paid - by_play;
    part->overstated = by_men > by_play ? MAX((by_men - part->hits_before) * PARTS - parts, 0) : 0;
    if (part->hits_paid != brigade->hits)
        state_mark_hits(state, EVENT_HITS, brigade, part->hits_paid);
}
