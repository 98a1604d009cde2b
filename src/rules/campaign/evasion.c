#include "rules/campaign/evasion.h"

#include "base/each.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/movement.h"
#include "rules/map/fog.h"
#include "rules/map/forces.h"
#include "rules/map/going.h"
#include "rules/map/neutrals.h"
#include "rules/map/route.h"
#include "rules/map/stacking.h"
#include "rules/map/strength.h"

/* What keeps the force from intercepting in the hex, to follow its id; or NULL. */
static const char *hindrance_to(const State *state, const Force *force, Hex hex)
{
    const int turn = state->campaign->turn;
    HaltReason reason;
    if (state->rules.movement.intercept == 0)
        return "cannot intercept in this campaign (movement.intercept)";
    if (!force_can_fight(force, &state->rules) || halts_find(state, force, &reason))
        return "cannot march now";
    if (force->arrived_in > 0 && force->arrived_in >= turn - 1)
        return "has marched in this turn or the last";
    if (force->intercepted_in == turn)
        return "has tried already in this turn";
    const bool can_enter =
        hexmap_distance(state->campaign->map, force->at, hex) == 1 &&
        going_allows(state, force->at, hex) && !going_is_flooded(state, force->at, hex) &&
        !neutrals_trespass(state, force->at, hex) && !route_is_enemy_town(state, force, hex) &&
        stacking_allows(state, force, hex) &&
        !forces_enemy_at(state, hex, forces_camp(state, force));
    return can_enter ? NULL : "intercepts only in a free hex next to its own";
}

/* Returns the roll, whose result is whether the die reaches `needs`. A 6 always does. */
static Roll roll_for(Umpire *umpire, RollKind kind, const Force *force, int needs)
{
    int results[D6];
    for (int face = 1; face <= D6; face++)
        results[face - 1] = face >= MIN(needs, D6);
    Roll roll = {kind, force->id, D6, .results = results};
    umpire_roll(umpire, &roll);
    roll.results = NULL;
    return roll;
}

void evasion_intercept(Umpire *umpire, Force *force, Hex hex)
{
    State *state = umpire->state;
    const char *hindrance = hindrance_to(state, force, hex);
    forces_check_in_play(umpire, force);
    if (hindrance)
        umpire_object(umpire, NULL, "move it in its own turn", "%s %s", force->id, hindrance);
    const Roll roll = roll_for(umpire, ROLL_INTERCEPTION, force, state->rules.movement.intercept);
    if (!roll.face && !roll.stated)
        return;
    force->intercepted_in = state->campaign->turn;
    state_record_campaign(state, (CampaignEvent){CAMPAIGN_INTERCEPTION, force,
                                                 .attempt = {hex, roll.face, roll.result}});
    if (roll.result)
        movement_step_out(state, force, hex);
}

/* A general tries it with a force that guards nothing, against an enemy who looks no stronger. */
static bool is_willing(const State *state, const Force *force, const Force *marcher)
{
    const General general = force->side->general;
    if (!general.appointed)
        return force->order.intercepts;
    return general.temper != TEMPER_IDLE && !force->garrison && !force_prize(force) &&
           !force->order.by_plan && force->task.kind != TASK_GARRISON &&
           force->task.kind != TASK_GUARD && force->task.kind != TASK_WITHDRAW &&
           strength_weight(state, force) >=
               sightings_count(state, marcher, marcher->at, false).weight;
}

bool evasion_march_past(Umpire *umpire, const Force *marcher, GArray *route, Interceptor *intercept)
{
    const State *state = umpire->state;
    if (state->rules.movement.intercept == 0 || state->viewer)
        return true;
    const guint steps = fog_steps_to_contact(state, marcher, route);
    for (guint step = 0; step + 1 < steps; step++) {
        const Hex hex = hexes_at(route, step);
        FOR_EACH (Force, force, state->roster->forces) {
            if (force->at == NO_HEX || forces_camp(state, force) != !forces_camp(state, marcher) ||
                hexmap_distance(state->campaign->map, force->at, hex) != 1 ||
                hexes_has(route, force->at) || !is_willing(state, force, marcher) ||
                hindrance_to(state, force, hex) || !stacking_allows(state, marcher, hex))
                continue;
            intercept(umpire, force, hex);
            if (force->at == hex) {
                g_array_set_size(route, step + 1);
                return false;
            }
        }
    }
    return true;
}

bool evasion_may_escape(const State *state, const Force *force)
{
    const int turn = state->campaign->turn;
    return force->caught_in != turn && force->fought_in != turn && !force->must_retreat &&
           !halts_forbid(state, force, HALT_BESIEGED);
}

void evasion_escape(Umpire *umpire, Force *force, Hex to)
{
    State *state = umpire->state;
    const Rulebook *rules = &state->rules;
    forces_check_in_play(umpire, force);
    umpire_check_no_battle(umpire);
    if (!evasion_may_escape(state, force))
        umpire_object(umpire, NULL, "halfbound status says what is due there",
                      force->caught_in == state->campaign->turn
                          ? "%s has been caught, and must fight"
                          : "it is too late for %s to refuse battle",
                      force->id);
    if (fog_sees_enemy_at(state, to, forces_camp(state, force)))
        umpire_object(umpire, NULL, "leave out to=", "the enemy is at %s",
                      hexmap_name(state->campaign->map, to));
    const Roll roll = roll_for(umpire, ROLL_ESCAPE, force,
                               rules->movement.escape -
                                   forces_is_mounted(state, force) * rules->movement.escape_horse);
    if (!roll.face && !roll.stated)
        return;
    state_record_campaign(state, (CampaignEvent){CAMPAIGN_ESCAPE, force,
                                                 .attempt = {force->at, roll.face, roll.result}});
    g_autoptr(GArray) route = g_array_append_val(hexes_new(), to);
    if (roll.result)
        movement_withdraw(umpire, force, route);
    else
        force->caught_in = state->campaign->turn;
}
