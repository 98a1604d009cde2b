#include "setup/arrivals.h"

#include "text/each.h"

void arrivals_bring(State *state)
{
    Battle *battle = state_open_battle(state);
    FOR_EACH (const Reserve, reserve, battle->reserves.list) {
        if (reserve->stage != STAGE_ON_THE_ROAD || reserve->bound > battle_bound(battle->half) ||
            unit_is_destroyed(reserve->unit, &state->rules) ||
            !battle_enlist(battle, reserve->unit, &state->rules))
            continue;
        Event *event = state_record(state, EVENT_ARRIVAL, reserve->unit, NULL);
        event->arrival.edge = reserve->edge;
        event->arrival.pile = reserve->pile;
    }
}
