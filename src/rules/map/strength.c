#include "rules/map/strength.h"

#include "base/each.h"
#include "rules/map/forces.h"

gint64 strength_at(const State *state, Hex hex, int camp)
{
    gint64 strength = forces_men_at(state, hex, camp);
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, force, stack)
        if (forces_camp(state, force) == camp)
            strength += (gint64)MAX(force_guns(force, &state->rules), 0) * state->rules.combat.gun;
    return strength * state->campaign->camps[camp].side->quality;
}

int strength_in_men(const State *state, Hex hex, int camp)
{
    return (int)MIN(strength_at(state, hex, camp) / 100, G_MAXINT);
}

int strength_weight(const State *state, const Force *force)
{
    return force_count(force, &state->rules)->weight;
}

int strength_of_stack(const State *state, Hex hex, int camp)
{
    gint64 strength = 0;
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, force, stack)
        strength += forces_camp(state, force) == camp ? strength_weight(state, force) : 0;
    return (int)MIN(strength * state->campaign->camps[camp].side->quality / 100, G_MAXINT / 4);
}

int strength_of_side(const State *state, int camp)
{
    gint64 strength = 0;
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->at != NO_HEX && forces_camp(state, force) == camp)
            strength += strength_weight(state, force);
    return (int)MIN(strength, G_MAXINT);
}

gint64 strength_on_the_table(const State *state, Hex hex, int camp)
{
    gint64 weight = 0;
    FOR_EACH (const Unit, unit, state->campaign->camps[camp].side->units)
        if (unit->force && unit->force->at != NO_HEX && (hex == NO_HEX || unit->force->at == hex) &&
            !unit->host && !unit_is_destroyed(unit, &state->rules))
            weight += unit_weight(unit, &state->rules);
    return weight;
}

int strength_limit_loss(const State *state, Hex hex, int camp, gint64 men)
{
    const gint64 most =
        (gint64)strength_of_stack(state, hex, !camp) * state->rules.combat.ceiling / 100;
    men = state->rules.combat.ceiling > 0 ? MIN(men, most) : men;
    return (int)MIN(men, forces_men_at(state, hex, camp));
}

bool strength_makes_a_good_battle(const State *state, const int strengths[CAMPS])
{
    enum { LEAST_PERCENT = 10 };
    for (int camp = 0; camp < CAMPS; camp++) {
        const Belligerent *own = &state->campaign->camps[camp];
        if (100 * 100 * (gint64)strengths[camp] <
                LEAST_PERCENT * (gint64)own->first_strength * own->side->quality ||
            2 * strengths[camp] <= strengths[!camp])
            return false;
    }
    return true;
}
