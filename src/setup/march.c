#include "setup/march.h"

#include "text/each.h"

int march_hexes(const Rulebook *rules, int face)
{
    return rules->march.hexes.at[face - 1];
}

bool march_strains(const Rulebook *rules, int face)
{
    return rules->march.strains.at[face - 1];
}

bool march_strain_tells(const Rulebook *rules, int face)
{
    return face >= rules->march.strained_on;
}

void march_strain(State *state, Unit *unit, int face, bool dropped)
{
    unit->strains += dropped;
    Event *event = state_record(state, EVENT_STRAIN, unit, NULL);
    event->strain.face = face;
    event->strain.dropped = dropped;
    event->strain.size = unit_size(unit);
    event->strain.stands = unit_stands(unit, &state->rules);
}

void march_read_arrival(const Rulebook *rules, GunsMarch *march)
{
    march->bound = MAX(rules->guns.bounds.at[march->arrival_face - 1], rules->guns.earliest);
    march->edge = rules->guns.edges.at[march->arrival_face - 1];
}

static void check_free_to_march(Umpire *umpire, const Battle *battle, const Unit *unit)
{
    const Participant *part = battle_participant(battle, unit);
    const Reserve *reserve = reserves_find(&battle->reserves, unit);
    const Where where = state_where(umpire->state, unit);
    if (where == WHERE_GONE)
        umpire_object_gone(umpire, unit, "leave it out");
    else if (battle_camp(battle, unit->side) == NO_CAMP)
        umpire_object(umpire, unit, "leave it out", "the side of %s is not in this battle",
                      unit->id);
    else if (where == WHERE_HIDDEN)
        umpire_object(umpire, unit, "call on its pile instead", "the card of %s is face down",
                      unit->id);
    else if (reserve && !reserve->pile)
        umpire_object(umpire, unit, "a force tries once",
                      "%s has already tried to march to the guns", unit->id);
    else if (part && (unit->markers > 0 || unit->hits != part->hits_before || part->fired_in >= 0))
        umpire_object(umpire, unit, "leave it out", "%s is already fighting", unit->id);
}

void march_to_the_guns(Umpire *umpire, const GPtrArray *units, GunsMarch march)
{
    State *state = umpire->state;
    march.hexes = march.face ? march_hexes(&state->rules, march.face) : 0;
    Battle *battle = state_open_battle(state);
    if (march.distance > state->rules.guns.within)
        umpire_object(umpire, NULL, "it takes no part in this battle",
                      "the guns are heard within %d hexes, not at %d", state->rules.guns.within,
                      march.distance);
    FOR_EACH (Unit, unit, units) {
        check_free_to_march(umpire, battle, unit);
        battle_withdraw(battle, unit);
        Reserve *reserve = reserves_hold(&battle->reserves, unit, NULL);
        reserve->stage = march.bound > 0 ? STAGE_ON_THE_ROAD : STAGE_TOO_LATE;
        reserve->bound = march.bound;
        reserve->edge = march.edge;
        state_record(state, EVENT_GUNS, unit, NULL)->guns = march;
    }
}
