#include "campaign/contact.h"

#include "campaign/forces.h"
#include "campaign/politics.h"
#include "text/each.h"

bool contact_is_at(const State *state, Hex hex)
{
    return forces_enemy_at(state, hex, 0) && forces_enemy_at(state, hex, 1);
}

/* Hex -> a bit for each camp that is there. */
static GHashTable *survey(const State *state)
{
    GHashTable *camps = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Force, force, state->roster->forces)
        if (force_can_fight(force, &state->rules) && forces_camp(state, force) != NO_CAMP)
            g_hash_table_insert(camps, GINT_TO_POINTER(force->at),
                                GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(
                                                    camps, GINT_TO_POINTER(force->at))) |
                                                1 << forces_camp(state, force)));
    return camps;
}

enum { BOTH_CAMPS = 3 };

GArray *contact_hexes(const State *state)
{
    GArray *hexes = hexes_new();
    g_autoptr(GHashTable) camps = survey(state);
    FOR_EACH (const Force, force, state->roster->forces)
        if (GPOINTER_TO_INT(g_hash_table_lookup(camps, GINT_TO_POINTER(force->at))) == BOTH_CAMPS) {
            g_array_append_val(hexes, force->at);
            g_hash_table_remove(camps, GINT_TO_POINTER(force->at));
        }
    return hexes;
}

bool contact_is_relief(const State *state, Hex hex)
{
    const Place *town = hexmap_town(state->campaign->map, hex);
    g_autoptr(GPtrArray) forces = forces_at(state, hex, NO_CAMP);
    FOR_EACH (const Force, force, forces)
        if (town && town->besieged && force->side == town->holder &&
            force->arrived_in == state->campaign->turn && force->moved > 0 &&
            force->fought_in != state->campaign->turn)
            return true;
    return false;
}

bool contact_is_siege(const State *state, Hex hex)
{
    const Place *town = hexmap_town(state->campaign->map, hex);
    return state->rules.siege.on && town &&
           campaign_camp(state->campaign, town->holder) != NO_CAMP && contact_is_at(state, hex) &&
           !contact_is_relief(state, hex);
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

BattleType contact_type(const State *state, Hex hex)
{
    const Force *first = first_comer(state, hex, contact_defender(state, hex));
    const int turn = state->campaign->turn;
    if (!first || first->arrived_in == turn)
        return BATTLE_ENCOUNTER;
    return turn - 1 - first->arrived_in >= state->rules.movement.fortify ? BATTLE_FORTIFIED
                                                                         : BATTLE_POSITION;
}

bool contact_can_stand(const State *state, Hex hex)
{
    g_autoptr(GPtrArray) forces = forces_at(state, hex, NO_CAMP);
    bool fought = true;
    FOR_EACH (const Force, force, forces) {
        if (force->must_retreat)
            return false;
        fought &= force->fought_in == state->campaign->turn;
    }
    return fought || contact_is_siege(state, hex);
}

bool contact_may_break_off(const State *state, const Force *force)
{
    FOR_EACH (const Force, beaten, state->roster->forces)
        if (beaten->at == force->at && beaten->must_retreat)
            return false;
    return force->fought_in > 0 && force->fought_in >= force->arrived_in &&
           contact_is_at(state, force->at);
}

void contact_fought(State *state, Hex hex)
{
    FOR_EACH (Force, force, state->roster->forces)
        if (force->at == hex)
            force->fought_in = state->campaign->turn;
}

void contact_give_town(State *state, Place *town, const Side *side)
{
    politics_town_falls(state, town, side);
    town->holder = side;
    town->recruits_to = NULL;
    Tiding *tiding = state_report(state, EVENT_TAKEN, NULL);
    tiding->side = side;
    tiding->to = town->hex;
}

/* Not while its own neutral army is in it, nor by a force that was there when it was set. */
static bool can_be_taken(const State *state, const Place *town)
{
    bool newcomer = false;
    FOR_EACH (const Force, force, state->roster->forces) {
        if (force->at == town->hex && force->side == town->holder && force->side->neutral)
            return false;
        newcomer |= force->at == town->hex && force->arrival >= town->decreed;
    }
    return newcomer;
}

void contact_settle_towns(State *state)
{
    const Campaign *campaign = state->campaign;
    g_autoptr(GHashTable) camps = survey(state);
    FOR_EACH (Place, town, campaign->map->places) {
        const int there = GPOINTER_TO_INT(g_hash_table_lookup(camps, GINT_TO_POINTER(town->hex)));
        town->besieged = town->besieged && there == BOTH_CAMPS;
        town->decreed = there == BOTH_CAMPS ? 0 : town->decreed;
        if (town->town && there != 0 && there != BOTH_CAMPS &&
            town->holder != campaign->camps[there >> 1].side && can_be_taken(state, town))
            contact_give_town(state, town, campaign->camps[there >> 1].side);
    }
    FOR_EACH (Force, force, state->roster->forces) {
        const bool in_contact =
            GPOINTER_TO_INT(g_hash_table_lookup(camps, GINT_TO_POINTER(force->at))) == BOTH_CAMPS;
        force->must_retreat = force->must_retreat && in_contact;
    }
}
