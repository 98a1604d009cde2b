#include "view/common/past_positions.h"

Stance *past_positions_new(const Battle *battle)
{
    return g_new0(Stance, battle->by_unit->len + 1);
}

void past_positions_follow(Stance *stances, const Battle *battle, const Event *event)
{
    for (int i = 0;
         event->kind == EVENT_POSITIONS && event->battle == battle && i < event->positions.count;
         i++)
        if (battle_participant(battle, event->positions.moves[i].unit))
            stances[event->positions.moves[i].unit->number] = event->positions.moves[i].to;
}

/* A general who is given no `deploy` draws both armies up as the first half-bound ends. */
static void follow_opening(Stance *stances, const Battle *battle, const Event *event, bool begun)
{
    const PlacingCause cause = event->positions.cause;
    for (int i = 0; (cause == PLACED_BY_DRAWING_UP || cause == PLACED_BY_THE_PLAYER) &&
                    i < event->positions.count;
         i++) {
        const UnitMove *move = &event->positions.moves[i];
        const Participant *part = battle_participant(battle, move->unit);
        if (part && part->came_in == 0 &&
            (!begun || (cause == PLACED_BY_DRAWING_UP &&
                        stances[move->unit->number].presence != PRESENCE_ON)))
            stances[move->unit->number] = move->to;
    }
}

Stance *past_positions_after(const State *state, const Tally *tally, int bound)
{
    Stance *stances = past_positions_new(tally->battle);
    bool begun = false;
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        begun |= tally_includes(tally, event) && (event->half > 0 || event->kind == EVENT_TEST);
        if (event->kind != EVENT_POSITIONS || event->battle != tally->battle ||
            battle_bound(event->half) > MAX(bound, 1))
            continue;
        if (bound == 0)
            follow_opening(stances, tally->battle, event, begun);
        else
            past_positions_follow(stances, tally->battle, event);
    }
    return stances;
}

Spot past_positions_spot(const Stance *stances, const Battle *battle, const Unit *unit)
{
    return battle_participant(battle, unit) && stances[unit->number].presence == PRESENCE_ON
               ? stances[unit->number].at
               : NO_SPOT;
}
