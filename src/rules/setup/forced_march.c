#include "rules/setup/forced_march.h"

#include "base/each.h"

int forced_march_hexes(const Rulebook *rules, int face)
{
    g_assert(face >= 1 && face <= D6);
    return rules->march.hexes.at[face - 1];
}

bool forced_march_strains(const Rulebook *rules, int face)
{
    g_assert(face >= 1 && face <= D6);
    return rules->march.strains.at[face - 1];
}

int forced_march_roll_strain(Umpire *umpire, const char *whose, bool *drops)
{
    const int face = umpire_die(umpire, ROLL_STRAIN, whose, D6);
    *drops = face && face >= umpire->state->rules.march.strained_on;
    return face;
}

void forced_march_strain(State *state, Unit *unit, int face, bool dropped)
{
    unit->strains += dropped;
    if (unit->force)
        roster_note_force(state->roster, unit->force);
    Event *event = state_record(state, EVENT_STRAIN, unit, NULL);
    event->strain.face = face;
    event->strain.dropped = dropped;
    event->strain.size = unit_size(unit);
    event->strain.stands = unit_stands(unit, &state->rules);
}

void forced_march_arrival(const Rulebook *rules, GunsMarch *march)
{
    g_assert(march->arrival_face >= 1 && march->arrival_face <= D6);
    march->bound = MAX(rules->guns.bounds.at[march->arrival_face - 1], rules->guns.earliest);
    march->edge = rules->guns.edges.at[march->arrival_face - 1];
}

bool forced_march_roll_to_guns(Umpire *umpire, const char *whose, GunsMarch *march)
{
    const Rulebook *rules = &umpire->state->rules;
    march->face = umpire_die(umpire, ROLL_GUNS, whose, D6);
    if (!march->face || forced_march_hexes(rules, march->face) < march->distance)
        return march->face > 0;
    march->arrival_face = umpire_die(umpire, ROLL_ARRIVAL, whose, D6);
    if (march->arrival_face)
        forced_march_arrival(rules, march);
    return march->arrival_face > 0;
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

void forced_march_to_guns(Umpire *umpire, const GPtrArray *units, GunsMarch march)
{
    State *state = umpire->state;
    march.hexes = march.face ? forced_march_hexes(&state->rules, march.face) : 0;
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
        march.force = unit->force;
        state_record(state, EVENT_GUNS, unit, NULL)->guns = march;
    }
}

void forced_march_strain_all(Umpire *umpire, const Force *force, int face)
{
    State *state = umpire->state;
    FOR_EACH (Unit, unit, force->units) {
        if (unit_is_battery(unit) || unit_is_destroyed(unit, &state->rules) ||
            !forced_march_strains(&state->rules, face))
            continue;
        bool drops = false;
        const int die = forced_march_roll_strain(umpire, unit->id, &drops);
        forced_march_strain(state, unit, die, drops);
    }
}

int forced_march_longest(const Rulebook *rules)
{
    int longest = 0;
    for (int face = 1; face <= D6; face++)
        longest = MAX(longest, forced_march_hexes(rules, face));
    return longest;
}

int forced_march_usual(const Rulebook *rules)
{
    int sum = 0;
    for (int face = 1; face <= D6; face++)
        sum += forced_march_hexes(rules, face);
    return sum / D6;
}
