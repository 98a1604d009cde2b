#include "rules/battle/fragility_roll.h"

int fragility_roll_change(const Rulebook *rules, int face)
{
    g_assert(face >= 1 && face <= D6);
    return rules->fragility.change.at[face - 1];
}

bool fragility_roll_is_for(const State *state, const Unit *unit)
{
    const Where where = state_where(state, unit);
    return !state_open_battle(state) || (where != WHERE_AWAY && where != WHERE_GONE);
}

void fragility_roll_check(Umpire *umpire, const Unit *unit)
{
    if (unit->today.rolled)
        umpire_object(umpire, unit, REMEDY_AMEND, "%s has already rolled for this battle",
                      unit->id);
    else if (!fragility_roll_is_for(umpire->state, unit))
        umpire_object(umpire, unit, "leave it out", "%s is not in this battle", unit->id);
}

FragilityRoll fragility_roll_ask(Umpire *umpire, const Unit *unit)
{
    const int face = umpire_die(umpire, ROLL_FRAGILITY, unit->id, D6);
    return (FragilityRoll){.face = face,
                           .change = face ? fragility_roll_change(&umpire->state->rules, face) : 0};
}

static Event *show(State *state, Unit *unit)
{
    const bool turned_up = unit->today.face_down;
    unit->today.face_down = false;
    unit->today.turned_in = turned_up ? state->line : 0;
    Event *event = state_record(state, EVENT_FRAGILITY, unit, NULL);
    event->fragility.change =
        fragility_change(&state->rules, unit->fragility, unit_fragility(unit, &state->rules));
    event->fragility.face = unit->today.face;
    event->fragility.turned_up = turned_up;
    return event;
}

void fragility_roll_give(State *state, Unit *unit, FragilityRoll today)
{
    unit->today = today;
    unit->today.rolled = true;
    if (today.face_down)
        state_record(state, EVENT_FACE_DOWN, unit, NULL);
    else
        show(state, unit);
}

void fragility_roll_turn_up(State *state, Unit *unit)
{
    if (unit->today.face_down)
        show(state, unit);
}

int fragility_roll_end(State *state, Unit *unit)
{
    if (unit->today.face_down)
        show(state, unit)->fragility.at_the_end = true;
    return unit_fragility(unit, &state->rules) - unit->fragility;
}
