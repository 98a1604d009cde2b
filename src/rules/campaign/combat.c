#include "rules/campaign/combat.h"

#include "base/each.h"
#include "rules/campaign/capture.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/siege.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"
#include "rules/map/route.h"
#include "rules/map/strength.h"

static bool has_moved(const State *state, Hex hex, int camp)
{
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->at == hex && force->moved > 0 && forces_camp(state, force) == camp)
            return true;
    return false;
}

static int mover(const State *state, Hex hex, int named)
{
    const int attacker = !contact_defender(state, hex);
    return has_moved(state, hex, attacker) ? attacker : named;
}

static FightResult table_line(const State *state, Hex hex, int named, int face)
{
    const Rulebook *rules = &state->rules;
    const gint64 strengths[CAMPS] = {strength_at(state, hex, 0), strength_at(state, hex, 1)};
    const int larger =
        strengths[0] == strengths[1] ? mover(state, hex, named) : strengths[1] > strengths[0];
    const bool long_odds = strengths[larger] >= rules->combat.odds * strengths[!larger];
    FightResult result = {
        .withdraws =
            (long_odds ? &rules->combat.long_holds : &rules->combat.close_holds)->at[face - 1]
                ? larger
                : !larger};
    result.losses[larger] =
        (long_odds ? &rules->combat.long_larger : &rules->combat.close_larger)->at[face - 1];
    result.losses[!larger] =
        (long_odds ? &rules->combat.long_smaller : &rules->combat.close_smaller)->at[face - 1];
    return result;
}

int combat_roll(Umpire *umpire, const Force *force, FightResult *result)
{
    const int face = umpire_die(umpire, ROLL_FIGHT, force->id, D6);
    if (face)
        *result = table_line(umpire->state, force->at, forces_camp(umpire->state, force), face);
    return face;
}

void combat_check(Umpire *umpire, const Force *force)
{
    const State *state = umpire->state;
    const Place *town = hexmap_town(state->campaign->map, force->at);
    forces_check_in_play(umpire, force);
    if (state_open_battle(state) && state_open_battle(state)->hex == force->at)
        umpire_object(umpire, NULL, "finish it with end",
                      "this contact is being fought on the table");
    else if (contact_is_relief(state, force->at))
        umpire_object(umpire, NULL, "open it with battle NAME at=WHERE",
                      "the relief of %s is fought on the table", town->name);
    if (forces_men_at(state, force->at, 0) == 0 || forces_men_at(state, force->at, 1) == 0)
        umpire_object(umpire, NULL, "give each force its men with set FORCE men=N",
                      "combat on paper counts men, and one side here has none stated");
    g_autoptr(GPtrArray) beaten = contact_retreats_due(state, force->at);
    FOR_EACH (const Force, there, beaten)
        umpire_object(umpire, NULL, "give retreat", "%s has lost a battle, and must retreat",
                      there->id);
}

void combat_check_open_ground(Umpire *umpire, Hex hex)
{
    if (contact_is_siege(umpire->state, hex))
        umpire_object(umpire, NULL, "give siege, or fight it on the table with battle",
                      "%s is a town, and is besieged rather than fought for in the open",
                      hexmap_name(umpire->state->campaign->map, hex));
}

static void withdraw(Umpire *umpire, Force *force, Hex to)
{
    g_autoptr(GArray) route = g_array_append_val(hexes_new(), to);
    movement_withdraw(umpire, force, route);
}

void combat_fight(Umpire *umpire, Hex hex, FightResult result, int face, Hex to)
{
    g_assert(contact_is_at(umpire->state, hex));
    State *state = umpire->state;
    Campaign *campaign = state->campaign;
    const int beaten = result.withdraws;
    if (to != NO_HEX && forces_enemy_at(state, to, beaten))
        umpire_object(umpire, NULL, "withdraw to a free hex", "the enemy is at %s",
                      hexmap_name(campaign->map, to));
    state_record_campaign(state,
                          (CampaignEvent){CAMPAIGN_FIGHT, .side = campaign->camps[!beaten].side,
                                          .fight = {hex, face, strength_in_men(state, hex, !beaten),
                                                    strength_in_men(state, hex, beaten)}});

    contact_fought(state, hex, !contact_defender(state, hex));
    capture_risk(state, hex, beaten);
    campaign->camps[!beaten].won = true;
    politics_after_fight(state, hexmap_name(campaign->map, hex), !beaten);
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
        men_lose(state, forces,
                 rulebook_share(forces_men_at(state, hex, camp), result.losses[camp]), CAUSE_FIGHT);
    }
    g_autoptr(GPtrArray) left = forces_at(state, hex, beaten);
    if (to != NO_HEX)
        FOR_EACH (Force, force, left)
            withdraw(umpire, force, to);
}

void combat_refuse(Umpire *umpire, Force *force, Hex to)
{
    State *state = umpire->state;
    const Rulebook *rules = &state->rules;
    const Place *town = hexmap_town(state->campaign->map, force->at);
    g_autoptr(GArray) way_out = route_homeward(state, force, 1);
    const bool stalemate = contact_is_siege(state, force->at) && !siege_is_due(state, force->at);
    if (town && town->holder == force->side && (town->besieged || stalemate))
        umpire_object(umpire, NULL, "it holds out, or is relieved",
                      "%s is besieged, and cannot leave", force->id);
    if (way_out && forces_enemy_at(state, to, forces_camp(state, force)))
        umpire_object(umpire, NULL, "leave out to=", "the enemy is at %s, and another hex is free",
                      hexmap_name(state->campaign->map, to));
    if (forces_camp(state, force) == contact_first_mover(state) &&
        forces_camp(state, force) == contact_defender(state, force->at))
        force->spent_in = state->campaign->turn;
    const int men = MAX(force_men(force, rules), 0);
    men_lose_from(
        state, force,
        MIN(MAX(rulebook_share(men, rules->combat.refuse), rules->combat.refuse_least), men),
        CAUSE_REFUSAL);
    if (force_can_fight(force, rules))
        withdraw(umpire, force, to);
}
