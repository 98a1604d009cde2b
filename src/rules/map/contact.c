#include "rules/map/contact.h"

#include "base/each.h"
#include "rules/map/forces.h"
#include "rules/map/strength.h"

bool contact_is_at(const State *state, Hex hex)
{
    return forces_enemy_at(state, hex, 0) && forces_enemy_at(state, hex, 1);
}

bool contact_has_men(const State *state, Hex hex)
{
    return forces_men_at(state, hex, 0) > 0 && forces_men_at(state, hex, 1) > 0;
}

int contact_camps_at(const State *state, Hex hex)
{
    int camps = 0;
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, force, stack)
        if (forces_camp(state, force) != NO_CAMP && force_can_fight(force, &state->rules))
            camps |= 1 << forces_camp(state, force);
    return camps;
}

GArray *contact_hexes(const State *state)
{
    GArray *hexes = hexes_new();
    FOR_EACH (const Force, force, state->roster->forces) {
        const GPtrArray *stack = roster_forces_at(state->roster, force->at);
        if (stack->len > 1 && stack->pdata[0] == force &&
            contact_camps_at(state, force->at) == BOTH_CAMPS)
            g_array_append_val(hexes, force->at);
    }
    return hexes;
}

/* NULL if the camp is not there. */
static const Force *first_comer(const State *state, Hex hex, int camp)
{
    const Force *first = NULL;
    g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
    FOR_EACH (const Force, force, forces)
        first = !first || force->arrival < first->arrival ? force : first;
    return first;
}

static bool came_after_the_enemy(const State *state, const Force *force)
{
    const Force *enemy = first_comer(state, force->at, forces_camp(state, force) == 0);
    return !enemy || enemy->arrival < force->arrival;
}

bool contact_is_sortie(const State *state, Hex hex)
{
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, force, stack)
        if (force->sallied_in == state->campaign->turn && force->fought_in != force->sallied_in)
            return true;
    return false;
}

/* A force that came before the besiegers is one of the garrison. */
bool contact_is_relief(const State *state, Hex hex)
{
    const Place *town = hexmap_town(state->campaign->map, hex);
    if (!town || !(town->invested || town->besieged))
        return false;
    if (contact_is_sortie(state, hex))
        return true;
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, force, stack)
        if (force->side == town->holder && force->arrived_in == state->campaign->turn &&
            force->moved > 0 && force->fought_in != state->campaign->turn &&
            force_can_fight(force, &state->rules) && came_after_the_enemy(state, force))
            return true;
    return false;
}

bool contact_may_be_siege(const State *state, const Place *town)
{
    return state->rules.siege.on && town && town->town &&
           (town->fortress || !state->campaign->map->has_fortresses);
}

bool contact_is_siege(const State *state, Hex hex)
{
    const Place *town = hexmap_town(state->campaign->map, hex);
    return contact_may_be_siege(state, town) &&
           campaign_camp(state->campaign, town->holder) != NO_CAMP && contact_is_at(state, hex) &&
           !contact_is_relief(state, hex);
}

int contact_defender(const State *state, Hex hex)
{
    const Place *town = hexmap_town(state->campaign->map, hex);
    if (contact_is_siege(state, hex))
        return campaign_camp(state->campaign, town->holder);
    if (contact_is_relief(state, hex))
        return !campaign_camp(state->campaign, town->holder);
    const Force *one = first_comer(state, hex, 0);
    const Force *other = first_comer(state, hex, 1);
    return one && (!other || one->arrival < other->arrival) ? 0 : 1;
}

int contact_garrison(const State *state, Hex hex)
{
    const Place *town = hexmap_town(state->campaign->map, hex);
    const int holder = town ? campaign_camp(state->campaign, town->holder) : NO_CAMP;
    return holder != NO_CAMP && contact_may_be_siege(state, town) ? holder
                                                                  : contact_defender(state, hex);
}

BattleType contact_type(const State *state, Hex hex)
{
    const Force *first = first_comer(state, hex, contact_defender(state, hex));
    const int turn = state->campaign->turn;
    if (!first || first->arrived_in == turn)
        return BATTLE_ENCOUNTER;
    return turn - 1 - first->arrived_in >= state->rules.movement.fortify ? BATTLE_FORTIFIED
                                                                         : BATTLE_POSITION;
}

int contact_overrun(const State *state, Hex hex)
{
    const gint64 odds = state->rules.combat.overrun;
    if (odds == 0 || !contact_is_at(state, hex) || contact_is_siege(state, hex) ||
        contact_is_relief(state, hex))
        return NO_CAMP;
    const int strengths[CAMPS] = {strength_of_stack(state, hex, 0),
                                  strength_of_stack(state, hex, 1)};
    const int smaller = strengths[1] < strengths[0];
    /* Guns count for much in a strength, but not with a handful to serve them. */
    const gint64 men = forces_men_at(state, hex, smaller);
    const bool handful = men > 0 && men <= state->rules.combat.refuse_least &&
                         forces_men_at(state, hex, !smaller) >= odds * men;
    return handful || strengths[!smaller] >= odds * strengths[smaller] ? smaller : NO_CAMP;
}

GPtrArray *contact_retreats_due(const State *state, Hex hex)
{
    GPtrArray *beaten = forces_at(state, hex, NO_CAMP);
    for (guint i = beaten->len; i-- > 0;)
        if (!((const Force *)beaten->pdata[i])->must_retreat)
            g_ptr_array_remove_index(beaten, i);
    return beaten;
}

bool contact_can_stand(const State *state, Hex hex)
{
    g_autoptr(GPtrArray) beaten = contact_retreats_due(state, hex);
    g_autoptr(GPtrArray) forces = forces_at(state, hex, NO_CAMP);
    bool fought = true;
    FOR_EACH (const Force, force, forces)
        fought &= force->fought_in == state->campaign->turn;
    return beaten->len == 0 && (fought || contact_is_siege(state, hex));
}

static bool has_fought_here(const Force *force)
{
    return force->fought_in > 0 && force->arrival == force->fought_as;
}

bool contact_may_break_off(const State *state, const Force *force)
{
    g_autoptr(GPtrArray) beaten = contact_retreats_due(state, force->at);
    const Force *enemy = first_comer(state, force->at, forces_camp(state, force) == 0);
    return beaten->len == 0 && has_fought_here(force) && enemy && has_fought_here(enemy) &&
           contact_is_at(state, force->at);
}

bool contact_follows_movement(const State *state)
{
    return state->rules.combat.on || state->rules.siege.on;
}

int contact_first_mover(const State *state)
{
    return MAX(state->campaign->initiative, 0);
}

void contact_fought(State *state, Hex hex, int attacker)
{
    FOR_EACH (Force, force, state->roster->forces) {
        if (force->at != hex)
            continue;
        force->fought_in = state->campaign->turn;
        force->fought_as = force->arrival;
        if (forces_camp(state, force) == attacker ||
            forces_camp(state, force) == contact_first_mover(state))
            force->spent_in = state->campaign->turn;
    }
}

void contact_drop_retreats(State *state)
{
    FOR_EACH (Force, force, state->roster->forces)
        if (force->must_retreat && !contact_is_at(state, force->at))
            force->must_retreat = false;
}
