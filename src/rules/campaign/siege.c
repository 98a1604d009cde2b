#include "rules/campaign/siege.h"

#include "base/each.h"
#include "rules/campaign/capture.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"
#include "rules/map/strength.h"

bool siege_can_be_pressed(const State *state, Hex hex)
{
    const int defender = contact_garrison(state, hex);
    return strength_at(state, hex, !defender) >=
           state->rules.siege.odds * strength_at(state, hex, defender);
}

/* A besieger that has stormed a town in this turn, if that forbids it another; or NULL. */
static const Force *has_stormed(const State *state, Hex hex)
{
    g_autoptr(GPtrArray) outside = forces_at(state, hex, !contact_garrison(state, hex));
    FOR_EACH (const Force, force, outside)
        if (contact_follows_movement(state) && force->stormed_in == state->campaign->turn)
            return force;
    return NULL;
}

bool siege_is_due(const State *state, Hex hex)
{
    return contact_is_siege(state, hex) &&
           hexmap_town(state->campaign->map, hex)->assaulted_in != state->campaign->turn &&
           siege_can_be_pressed(state, hex) && !has_stormed(state, hex);
}

int siege_roll(Umpire *umpire, const Force *force, SiegeResult *result)
{
    const Rulebook *rules = &umpire->state->rules;
    const int face = umpire_die(umpire, ROLL_SIEGE, force->id, D6);
    if (face)
        *result =
            (SiegeResult){rules->siege.defender.at[face - 1], rules->siege.besieger.at[face - 1],
                          rules->siege.times.at[face - 1]};
    return face;
}

void siege_resolve(Umpire *umpire, Hex hex, const SiegeResult *result, int face)
{
    g_assert(hexmap_town(umpire->state->campaign->map, hex));
    const bool pressed = result != NULL;
    State *state = umpire->state;
    Place *town = hexmap_town(state->campaign->map, hex);
    const int defender = contact_garrison(state, hex);
    if (town->assaulted_in == state->campaign->turn)
        umpire_object(umpire, NULL, "it rolls again after next",
                      "the siege of %s has been rolled for in this turn", town->name);
    else if (pressed && has_stormed(state, hex))
        umpire_object(umpire, NULL, "it may storm again after next",
                      "%s has stormed a town in this turn", has_stormed(state, hex)->id);
    if (pressed && !siege_can_be_pressed(state, hex))
        umpire_object(umpire, NULL, "leave out the die", "under %d to 1 a siege is a stalemate",
                      state->rules.siege.odds);
    town->besieged = true;
    town->assaulted_in = pressed ? state->campaign->turn : town->assaulted_in;
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_SIEGE, .side = state->campaign->camps[!defender].side,
                               .siege = {hex, face, pressed, strength_in_men(state, hex, !defender),
                                         strength_in_men(state, hex, defender)}});
    if (!pressed)
        return;

    const int defenders = forces_men_at(state, hex, defender);
    const int besiegers = forces_men_at(state, hex, !defender);
    const int fallen =
        strength_limit_loss(state, hex, defender, rulebook_share(defenders, result->defender));
    const int cost = strength_limit_loss(state, hex, !defender,
                                         rulebook_share(besiegers, result->besieger) +
                                             (gint64)result->times * fallen);
    if (fallen >= defenders)
        capture_risk(state, hex, defender);
    g_autoptr(GPtrArray) inside = forces_at(state, hex, defender);
    g_autoptr(GPtrArray) outside = forces_at(state, hex, !defender);
    FOR_EACH (Force, force, outside)
        force->spent_in = force->stormed_in = state->campaign->turn;
    men_lose(state, inside, fallen, CAUSE_SIEGE);
    men_lose(state, outside, cost, CAUSE_SIEGE);
}

/* The besieger need not roll, but he may have meant to. */
void siege_record_unrolled(State *state)
{
    if (!state->rules.siege.on || !state->keeps_events)
        return;
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; i < contacts->len; i++) {
        if (!siege_is_due(state, hexes_at(contacts, i)))
            continue;
        state_record_campaign(state, (CampaignEvent){CAMPAIGN_SIEGE_UNROLLED,
                                                     .siege = {.town = hexes_at(contacts, i)}});
    }
}
