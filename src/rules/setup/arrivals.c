#include "rules/setup/arrivals.h"

#include "base/each.h"
#include "rules/battle/brigades.h"

static void bring(State *state, const Reserve *reserve)
{
    if (reserve->stage != STAGE_ON_THE_ROAD || unit_is_destroyed(reserve->unit, &state->rules) ||
        !battle_enlist(state_open_battle(state), reserve->unit, &state->rules))
        return;
    Event *event = state_record(state, EVENT_ARRIVAL, reserve->unit, NULL);
    event->arrival.side = reserve->unit->side;
    event->arrival.edge = reserve->edge;
    event->arrival.pile = reserve->pile;
}

void arrivals_bring(State *state)
{
    const Battle *battle = state_open_battle(state);
    FOR_EACH (const Reserve, reserve, battle->reserves.list)
        if (reserve->bound <= battle_bound(battle->half))
            bring(state, reserve);
    brigades_form(state);
}

static bool march_together(const Reserve *a, const Reserve *b)
{
    return a == b || (!a->pile && !b->pile && a->unit->force && a->unit->force == b->unit->force);
}

void arrivals_by_hits(State *state, const Unit *unit)
{
    const Battle *battle = state_open_battle(state);
    const Reserve *own = battle ? reserves_find(&battle->reserves, unit) : NULL;
    if (!own || own->stage != STAGE_ON_THE_ROAD)
        return;
    FOR_EACH (const Reserve, reserve, battle->reserves.list)
        if (march_together(own, reserve))
            bring(state, reserve);
}

void arrivals_at_the_end(State *state)
{
    const Battle *battle = state_open_battle(state);
    if (battle->half > 0)
        return;
    FOR_EACH (const Reserve, reserve, battle->reserves.list)
        if (!reserve->pile)
            bring(state, reserve);
}
