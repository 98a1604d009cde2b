#include "rules/map/strength.h"

#include "base/each.h"
#include "rules/map/forces.h"

gint64 strength_at(const State *state, Hex hex, int camp)
{
    gint64 strength = forces_men_at(state, hex, camp);
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->at == hex && forces_camp(state, force) == camp)
            strength += (gint64)MAX(force_guns(force, &state->rules), 0) * state->rules.combat.gun;
    return strength * state->campaign->camps[camp].side->quality;
}

int strength_in_men(const State *state, Hex hex, int camp)
{
    return (int)MIN(strength_at(state, hex, camp) / 100, G_MAXINT);
}

int strength_weight(const State *state, const Force *force)
{
    const Rulebook *rules = &state->rules;
    gint64 weight = 0;
    FOR_EACH (const Unit, unit, force->units) {
        if (unit_is_destroyed(unit, rules))
            continue;
        weight += unit->men == UNSTATED && unit->guns == UNSTATED
                      ? (gint64)unit_stands(unit, rules) * rules->stands.men_each
                      : MAX(unit->men, 0) + (gint64)MAX(unit->guns, 0) * rules->combat.gun;
    }
    return (int)MIN(weight, MEN_MOST);
}
