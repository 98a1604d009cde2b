#include "battle/today.h"

int today_change(const Rulebook *rules, int face)
{
    return rules->fragility.change.at[face - 1];
}

static Event *show(State *state, Unit *unit)
{
    const bool turned_up = unit->today.face_down;
    unit->today.face_down = false;
    unit->today.turned_in = turned_up ? state->line : 0;
    Event *event = state_record(state, EVENT_TODAY, unit, NULL);
    event->today.rung =
        unit_rung(&state->rules, unit->fragility, unit_fragility(unit, &state->rules));
    event->today.face = unit->today.face;
    event->today.turned_up = turned_up;
    return event;
}

void today_give(State *state, Unit *unit, Today today)
{
    unit->today = today;
    unit->today.rolled = true;
    if (today.face_down)
        state_record(state, EVENT_FACE_DOWN, unit, NULL);
    else
        show(state, unit);
}

void today_turn_up(State *state, Unit *unit)
{
    if (unit->today.face_down)
        show(state, unit);
}

int today_end(State *state, Unit *unit)
{
    if (unit->today.face_down)
        show(state, unit)->today.at_the_end = true;
    return unit_fragility(unit, &state->rules) - unit->fragility;
}

bool today_is_secret(const State *state, const Unit *unit)
{
    return state->unsaved > 0 && unit->today.turned_in >= state->unsaved;
}
