#include "campaign/siege.h"

#include "campaign/combat.h"
#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/men.h"

bool siege_can_be_pressed(const Rulebook *rules, gint64 besieger, gint64 defender)
{
    return besieger >= rules->siege.odds * defender;
}

static bool is_strong_enough(const State *state, Hex hex)
{
    const int defender = contact_defender(state, hex);
    return siege_can_be_pressed(&state->rules, combat_strength(state, hex, !defender),
                                combat_strength(state, hex, defender));
}

bool siege_is_due(const State *state, Hex hex)
{
    return contact_is_siege(state, hex) &&
           hexmap_town(state->campaign->map, hex)->assaulted_in != state->campaign->turn &&
           is_strong_enough(state, hex);
}

SiegeResult siege_result(const Rulebook *rules, int face)
{
    return (SiegeResult){rules->siege.defender.at[face - 1], rules->siege.besieger.at[face - 1],
                         rules->siege.times.at[face - 1]};
}

SiegeLosses siege_losses(SiegeResult result, int defenders, int besiegers)
{
    const int fallen = rulebook_share(defenders, result.defender);
    const gint64 cost = rulebook_share(besiegers, result.besieger) + (gint64)result.times * fallen;
    return (SiegeLosses){fallen, (int)MIN(cost, besiegers)};
}

void siege_resolve(Umpire *umpire, Hex hex, const SiegeResult *result, int face)
{
    const bool pressed = result != NULL;
    State *state = umpire->state;
    Place *town = hexmap_town(state->campaign->map, hex);
    const int defender = contact_defender(state, hex);
    if (town->assaulted_in == state->campaign->turn)
        umpire_object(umpire, NULL, "it rolls again after next",
                      "the siege of %s has been rolled for in this turn", town->name);
    if (pressed && !is_strong_enough(state, hex))
        umpire_object(umpire, NULL, "leave out the die", "under %d to 1 a siege is a stalemate",
                      state->rules.siege.odds);
    town->besieged = true;
    town->assaulted_in = pressed ? state->campaign->turn : town->assaulted_in;
    Tiding *tiding = state_report(state, EVENT_SIEGE, NULL);
    tiding->to = hex;
    tiding->face = face;
    tiding->cause = pressed ? CAUSE_SIEGE : CAUSE_NONE;
    tiding->side = state->campaign->camps[!defender].side;
    tiding->before = (int)MIN(combat_strength(state, hex, !defender) / 100, G_MAXINT);
    tiding->after = (int)MIN(combat_strength(state, hex, defender) / 100, G_MAXINT);
    if (!pressed)
        return;

    const int defenders = forces_men_at(state, hex, defender);
    const SiegeLosses losses =
        siege_losses(*result, defenders, forces_men_at(state, hex, !defender));
    if (losses.defender >= defenders)
        combat_risk_capture(state, hex, defender);
    g_autoptr(GPtrArray) inside = forces_at(state, hex, defender);
    g_autoptr(GPtrArray) outside = forces_at(state, hex, !defender);
    men_lose(state, inside, losses.defender, CAUSE_SIEGE);
    men_lose(state, outside, losses.besieger, CAUSE_SIEGE);
}
