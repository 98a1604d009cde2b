#include "general/steps/map_step.h"

#include "rules/campaign/activation.h"
#include "rules/campaign/capture.h"
#include "rules/campaign/combat.h"
#include "rules/campaign/evasion.h"
#include "rules/campaign/food.h"
#include "rules/campaign/mobilization.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/phases.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/reinforcements.h"
#include "rules/campaign/siege.h"
#include "rules/map/forces.h"
#include "rules/map/organise.h"
#include "rules/map/route.h"
#include "rules/setup/forced_march.h"
#include "rules/turn/turn.h"

bool map_step_is_secret(MapStep step)
{
    return step.kind < STEP_REFUSE;
}

static void march(Umpire *umpire, Force *force, const GArray *way)
{
    g_autoptr(GArray) route = g_array_append_vals(hexes_new(), way->data, way->len);
    evasion_march_past(umpire, force, route, evasion_intercept);
    movement_march(umpire, force, (March){route, 0, CAUSE_MARCH, false});
}

static void force_march(Umpire *umpire, Force *force, const GArray *way)
{
    State *state = umpire->state;
    const int face = umpire_die(umpire, ROLL_FORCED_MARCH, force->id, D6);
    const int extra = forced_march_hexes(&state->rules, face);
    g_autoptr(GArray) route =
        g_array_append_vals(hexes_new(), way->data, movement_reach(state, force, way, extra));
    evasion_march_past(umpire, force, route, evasion_intercept);
    movement_force_march(umpire, force);
    movement_march(umpire, force, (March){route, extra, CAUSE_FORCED_MARCH, false});
    forced_march_strain_all(umpire, force, face);
}

static void write_plan(State *state, MapStep step)
{
    CampaignPlan *plan = campaign_write_plan(&state->campaign->camps[step.camp].mobilization,
                                             state_keep(state, step.name));
    plan->partial = true;
    campaign_plan_add_column(plan, g_ptr_array_new(),
                             g_array_append_val(hexes_new(), step.task.goal));
}

static void fight(Umpire *umpire, const Force *force, const Force *enemy)
{
    FightResult result = {0};
    const int face = combat_roll(umpire, force, &result);
    g_autoptr(GArray) way = route_homeward(
        umpire->state, forces_camp(umpire->state, force) == result.withdraws ? force : enemy, 1);
    combat_fight(umpire, force->at, result, face, way ? hexes_at(way, 0) : SURRENDERS);
}

static void storm(Umpire *umpire, const Force *force)
{
    SiegeResult result = {0};
    const int face = siege_roll(umpire, force, &result);
    siege_resolve(umpire, force->at, &result, face);
}

static void detach(State *state, MapStep step)
{
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    organise_detach(
        state, step.force,
        (Detachment){.units = units, .men = step.count, .food = step.food, .leader = UNSTATED});
}

// NOLINTNEXTLINE(readability-function-size): one case for each kind of step
void map_step_take(Umpire *umpire, MapStep step)
{
    State *state = umpire->state;
    switch (step.kind) {
    /* Nothing follows from these, and they are most of a simulation's steps. */
    case STEP_PHASE:
        phases_begin(umpire, step.camp);
        return;
    case STEP_ACTIVATE:
        activation_roll(umpire, step.force);
        return;
    case STEP_OPERATION:
        phases_set_operation(state, step.camp, step.operation);
        return;
    case STEP_TASK:
        phases_give_task(state, step.force, step.task);
        return;
    case STEP_RECRUITS:
        reinforcements_send_recruits(umpire, step.town, step.force);
        return;
    case STEP_WRITE_PLAN:
        write_plan(state, step);
        return;

    case STEP_MOVE:
        march(umpire, step.force, step.route);
        break;
    case STEP_FORCED_MARCH:
        force_march(umpire, step.force, step.route);
        break;
    case STEP_DETACH:
        detach(state, step);
        break;
    case STEP_JOIN:
        organise_join(umpire, step.force, step.other);
        break;
    case STEP_SUPPLY:
        food_supply(umpire, step.town, step.force, step.count);
        break;
    case STEP_ROLL_PLAN:
        mobilization_roll_plan(umpire, step.camp, false);
        break;
    case STEP_REACTION:
        mobilization_roll_reaction(umpire);
        break;
    case STEP_EFFICIENCY:
        mobilization_roll_efficiency(umpire, step.force);
        break;
    case STEP_REFUSE:
        (state->rules.combat.on ? combat_refuse : evasion_escape)(umpire, step.force,
                                                                  hexes_at(step.route, 0));
        break;
    case STEP_RETREAT:
        movement_retreat(umpire, step.force, step.route);
        break;
    case STEP_SURRENDER:
        combat_surrender(umpire, step.force, state->rules.movement.retreat);
        break;
    case STEP_FIGHT:
        fight(umpire, step.force, step.other);
        break;
    case STEP_SIEGE:
        storm(umpire, step.force);
        break;
    case STEP_CAPTURE:
        capture_roll(umpire);
        break;
    case STEP_POLITICS:
        politics_resolve(umpire);
        break;
    }
    turn_settle(state);
}
