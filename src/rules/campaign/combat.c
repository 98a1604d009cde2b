#include "rules/campaign/combat.h"

#include "base/each.h"
#include "rules/campaign/capture.h"
#include "rules/campaign/food.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/siege.h"
#include "rules/map/contact.h"
#include "rules/map/fog.h"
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
    const int overrun = contact_overrun(state, hex);
    const int stronger =
        strengths[0] == strengths[1] ? mover(state, hex, named) : strengths[1] > strengths[0];
    const int larger = overrun == NO_CAMP ? stronger : !overrun;
    const bool long_odds =
        overrun != NO_CAMP || strengths[larger] >= rules->combat.odds * strengths[!larger];
    const bool smaller_holds =
        overrun == NO_CAMP &&
        (long_odds ? &rules->combat.long_holds : &rules->combat.close_holds)->at[face - 1];
    FightResult result = {.withdraws = smaller_holds ? larger : !larger};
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

bool combat_is_possible(const State *state, Hex hex)
{
    return state->rules.combat.on && contact_has_men(state, hex) &&
           !contact_is_relief(state, hex) && !contact_is_siege(state, hex);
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
    if (!contact_has_men(state, force->at) && contact_overrun(state, force->at) == NO_CAMP)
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

void combat_check_battle(Umpire *umpire, Hex hex)
{
    const State *state = umpire->state;
    const int smaller = contact_overrun(state, hex);
    if (smaller != NO_CAMP)
        umpire_object(umpire, NULL, "resolve at=WHERE sweeps the smaller side aside",
                      "a strength of %d against %d is no battle",
                      strength_of_stack(state, hex, !smaller),
                      strength_of_stack(state, hex, smaller));
}

void combat_surrender(Umpire *umpire, Force *force, int hexes)
{
    State *state = umpire->state;
    g_autoptr(GArray) way = route_homeward(state, force, hexes);
    if (!forces_enemy_at(state, force->at, forces_camp(state, force)))
        umpire_object(umpire, NULL, "set FORCE at=none takes it off the map",
                      "%s has no enemy to surrender to", force->id);
    else if (way)
        umpire_object(umpire, NULL, "leave the place out to have one chosen",
                      "%s need not surrender, for it can reach %s", force->id,
                      hexmap_name(state->campaign->map, hexes_at(way, way->len - 1)));
    men_lose_guns(state, force, false, CAUSE_SURRENDER);
    men_lose_from(state, force, MAX(force_men(force, &state->rules), 0), CAUSE_SURRENDER);
    FOR_EACH (Unit, unit, force->units)
        unit->lost = true;
    roster_note_force(state->roster, force);
    food_record(state, force, -force->food, CAUSE_SURRENDER);
    force->food = 0;
    forces_put(state, force, NO_HEX, CAUSE_SURRENDER);
    capture_with(state, force);
}

static void withdraw(Umpire *umpire, Force *force, Hex to)
{
    g_autoptr(GArray) route = g_array_append_val(hexes_new(), to);
    if (to == SURRENDERS)
        combat_surrender(umpire, force, 1);
    else
        movement_withdraw(umpire, force, route);
}

static void record_fight(State *state, Hex hex, int beaten, int face, bool overrun)
{
    int (*const strength)(const State *, Hex, int) = overrun ? strength_of_stack : strength_in_men;
    state_record_campaign(state, (CampaignEvent){CAMPAIGN_FIGHT,
                                                 .side = state->campaign->camps[!beaten].side,
                                                 .fight = {hex, face, strength(state, hex, !beaten),
                                                           strength(state, hex, beaten), overrun}});
}

/* The camp that is too weak to cost the other more than it loses itself; or NO_CAMP. The table's
 * losses are shares of each side, so a string of such attacks would otherwise ruin any army. */
static int pinprick_by(const State *state, Hex hex, int overrun)
{
    const gint64 odds = state->rules.combat.pinprick;
    const int attacker = !contact_defender(state, hex);
    if (odds == 0 || overrun != NO_CAMP)
        return odds == 0 ? NO_CAMP : overrun;
    return has_moved(state, hex, attacker) &&
                   odds * strength_at(state, hex, attacker) <= strength_at(state, hex, !attacker)
               ? attacker
               : NO_CAMP;
}

/* Both sides' losses are worked out before either is taken. A unit that is overrun and has no count
 * of men is worn as by that share of its boxes. */
static void take_losses(State *state, Hex hex, FightResult result, int overrun)
{
    int lost[CAMPS];
    for (int camp = 0; camp < CAMPS; camp++)
        lost[camp] = strength_limit_loss(
            state, hex, camp, rulebook_share(forces_men_at(state, hex, camp), result.losses[camp]));
    if (overrun != NO_CAMP &&
        forces_men_at(state, hex, overrun) <= state->rules.combat.refuse_least)
        lost[overrun] = forces_men_at(state, hex, overrun);
    const int weak = pinprick_by(state, hex, overrun);
    if (weak != NO_CAMP && forces_men_at(state, hex, weak) > 0)
        lost[!weak] = MIN(lost[!weak], lost[weak]);
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GPtrArray) forces = forces_at(state, hex, camp);
        men_lose(state, forces, lost[camp], CAUSE_FIGHT);
        FOR_EACH (const Force, force, forces)
            FOR_EACH (Unit, unit, force->units)
                if (camp == overrun && unit->men == UNSTATED)
                    aftermath_wear(
                        state, unit,
                        rulebook_share(rulebook_boxes(&state->rules), result.losses[camp]));
    }
}

void combat_fight(Umpire *umpire, Hex hex, FightResult result, int face, Hex to)
{
    g_assert(contact_is_at(umpire->state, hex));
    State *state = umpire->state;
    Campaign *campaign = state->campaign;
    const int beaten = result.withdraws;
    const int overrun = contact_overrun(state, hex);
    if (overrun == !beaten)
        umpire_object(umpire, NULL, "have the smaller side withdraw",
                      "at %d to 1 the smaller side never holds the field",
                      state->rules.combat.overrun);
    if (to >= 0 && fog_sees_enemy_at(state, to, beaten))
        umpire_object(umpire, NULL, "withdraw to a free hex", "the enemy is at %s",
                      hexmap_name(campaign->map, to));
    record_fight(state, hex, beaten, face, overrun == beaten);

    contact_fought(state, hex, !contact_defender(state, hex));
    capture_risk(state, hex, beaten);
    campaign->camps[!beaten].won = true;
    politics_after_fight(state, hex, !beaten);
    take_losses(state, hex, result, overrun);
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
    if (way_out && to != SURRENDERS && fog_sees_enemy_at(state, to, forces_camp(state, force)))
        umpire_object(umpire, NULL, "leave out to=", "the enemy is at %s, and another hex is free",
                      hexmap_name(state->campaign->map, to));
    if (forces_camp(state, force) == contact_first_mover(state) &&
        forces_camp(state, force) == contact_defender(state, force->at))
        force->spent_in = state->campaign->turn;
    const int men = MAX(force_men(force, rules), 0);
    const int price =
        MIN(MAX(rulebook_share(men, rules->combat.refuse), rules->combat.refuse_least), men);
    men_lose_from(state, force,
                  contact_is_at(state, force->at)
                      ? strength_limit_loss(state, force->at, forces_camp(state, force), price)
                      : price,
                  CAUSE_REFUSAL);
    if (force_can_fight(force, rules))
        withdraw(umpire, force, to);
}
