#include "rules/battle/fire.h"

#include "rules/battle/morale.h"
#include "rules/battle/opportunity.h"

int fire_effect(const Unit *firer, const Rulebook *rules)
{
    return unit_is_battery(firer) ? rules->fire.battery
                                  : unit_stands(firer, rules) * rules->fire.per_stand;
}

void fire_spend_round(Umpire *umpire, Unit *battery)
{
    State *state = umpire->state;
    if (!unit_is_battery(battery)) {
        umpire_object(umpire, battery, "check the id", "%s is not a battery", battery->id);
    } else if (unit_ammo(battery, &state->rules) == 0) {
        g_autofree char *remedy = g_strdup_printf("resupply it with set %s ammo=N", battery->id);
        umpire_object(umpire, battery, remedy, "%s has no rounds left", battery->id);
    } else {
        battery->spent++;
        state_record(state, EVENT_ROUND, battery, NULL)->rounds_left =
            unit_ammo(battery, &state->rules);
    }
}

void fire_resolve(Umpire *umpire, Fire fire)
{
    State *state = umpire->state;
    const Rulebook *rules = &state->rules;
    const Battle *battle = state_open_battle(state);
    umpire_check_enemies(umpire, fire.firer, fire.target);
    if (!fire.barrage)
        opportunity_check(umpire, fire.firer);

    Participant *part = battle_participant(battle, fire.firer);
    const bool battery = unit_is_battery(fire.firer);
    const bool held = fire.barrage && battery && (!part || part->fired_in != battle->half);
    if (part) {
        part->fired_in = battle->half;
        if (!fire.barrage)
            part->volleyed_in = battle->half;
    }
    Event *event = state_record(state, EVENT_FIRE, fire.firer, fire.target);
    event->fire.modifier = fire.modifier;
    event->fire.battery = battery;
    event->fire.barrage = fire.barrage;
    event->fire.held = held;
    if (battery || fire.barrage)
        fire_spend_round(umpire, fire.firer);

    Test test = morale_prepare(state, TEST_FIRE, fire.target, fire.modifier);
    test.stands = unit_stands(fire.firer, rules);
    if (held)
        test.terms[TERM_HELD] = rules->fire.held;
    else
        test.terms[battery ? TERM_BATTERY : TERM_STANDS] = fire_effect(fire.firer, rules);
    morale_test(umpire, fire.target, test, rules->fire.markers);
}
