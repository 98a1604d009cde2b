#include "general/planning.h"

#include "base/each.h"
#include "base/text.h"
#include "general/map_survey.h"
#include "general/strategy/strategy.h"
#include "rules/campaign/mobilization.h"
#include "rules/campaign/orders.h"
#include "rules/map/forces.h"

static char *plan_name(const State *state, Task task, int copy)
{
    const char *verb = task.kind == TASK_GUARD  ? "Cover"
                       : task.kind == TASK_TAKE ? "March on"
                                                : "Seek the enemy near";
    const Place *nearest = hexmap_nearest_place(state->campaign->map, task.goal);
    const char *place = nearest ? nearest->name : hexmap_name(state->campaign->map, task.goal);
    return copy > 1 ? g_strdup_printf("%s %s (%d)", verb, place, copy)
                    : g_strjoin(" ", verb, place, NULL);
}

/* If he finds too few goals, the best are written twice. False if he finds none. */
static bool write_plans(Clerk *clerk, int camp, int wanted)
{
    const State *state = clerk->umpire->state;
    const Force *headquarters = mobilization_headquarters(state, camp);
    if (!headquarters || state->campaign->camps[camp].side->general.temper == TEMPER_IDLE)
        return false;
    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_auto(Theatre) theatre = map_survey(state, camp, forces);
    Task goals[D6];
    const int count =
        strategy_plans(&theatre, map_survey_location(state, headquarters->at), goals, wanted);
    g_autoptr(GPtrArray) names = strings_new();
    for (int i = 0; count > 0 && i < wanted; i++) {
        char *name = NULL;
        for (int copy = 1; !name || text_index(name, strings_items(names)) >= 0; copy++) {
            g_free(name);
            name = plan_name(state, goals[i % count], copy);
        }
        g_ptr_array_add(names, name);
        CLERK_STEP(clerk, STEP_WRITE_PLAN, .camp = camp, .task = goals[i % count], .name = name);
    }
    return count > 0;
}

static void choose_plan(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    const Mobilization *mobilization = &state->campaign->camps[camp].mobilization;
    const bool first = mobilization_plan_is_due(state, camp);
    if (!first && !mobilization_may_replan(mobilization))
        return;
    const int lacking = CLAMP(state->rules.mobilization.plans, 1, D6) -
                        (first ? mobilization_choices(mobilization) : 0);
    if (lacking <= 0 || write_plans(clerk, camp, lacking))
        CLERK_STEP(clerk, STEP_ROLL_PLAN, .camp = camp);
}

/* Returns whether any force has marched. */
static bool follow_plan(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    bool moved = false;
    FOR_EACH (Force, force, state->roster->forces) {
        HaltReason reason;
        g_autoptr(GArray) route = forces_camp(state, force) == camp && !state->campaign->over &&
                                          orders_are_due(state, force)
                                      ? orders_stretch(state, force, &reason)
                                      : hexes_new();
        if (route->len > 0)
            CLERK_STEP(clerk, STEP_MOVE, force, .route = route);
        moved |= route->len > 0;
    }
    return moved;
}

void planning_play(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    choose_plan(clerk, camp);
    if (camp != state->campaign->attacker && mobilization_reaction_is_due(state))
        CLERK_STEP(clerk, STEP_REACTION);
    FOR_EACH (Force, force, state->roster->forces)
        if (forces_camp(state, force) == camp && force->duty == DUTY_AWAITS_DIE &&
            force_can_fight(force, &state->rules))
            CLERK_STEP(clerk, STEP_EFFICIENCY, force);
    while (follow_plan(clerk, camp))
        continue;
}
