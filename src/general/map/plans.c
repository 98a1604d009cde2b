#include "general/map/phase.h"

#include "base/each.h"
#include "base/text.h"
#include "general/map/map_view.h"
#include "general/map/strategy.h"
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
static bool write_plans(View *view, int wanted)
{
    const Force *headquarters = mobilization_headquarters(view->state, view->camp);
    if (!headquarters ||
        view->state->campaign->camps[view->camp].side->general.temper == TEMPER_IDLE)
        return false;
    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_auto(Theatre) theatre = map_view(view->state, view->camp, forces);
    Task goals[D6];
    const int count =
        strategy_plans(&theatre, map_view_location(view->state, headquarters->at), goals, wanted);
    g_autoptr(GPtrArray) names = strings_new();
    for (int i = 0; count > 0 && i < wanted; i++) {
        char *name = NULL;
        for (int copy = 1; !name || text_index(name, strings_items(names)) >= 0; copy++) {
            g_free(name);
            name = plan_name(view->state, goals[i % count], copy);
        }
        g_ptr_array_add(names, name);
        VIEW_STEP(view, STEP_WRITE_PLAN, .camp = view->camp, .task = goals[i % count],
                  .name = name);
    }
    return count > 0;
}

static void choose_plan(View *view)
{
    const Mobilization *mobilization = &view->state->campaign->camps[view->camp].mobilization;
    const bool first = mobilization_plan_is_due(view->state, view->camp);
    if (!first && !mobilization_may_replan(mobilization))
        return;
    const int lacking = CLAMP(view->state->rules.mobilization.plans, 1, D6) -
                        (first ? mobilization_choices(mobilization) : 0);
    if (lacking <= 0 || write_plans(view, lacking))
        VIEW_STEP(view, STEP_ROLL_PLAN, .camp = view->camp);
}

/* Returns whether any force has marched. */
static bool follow_plan(View *view)
{
    bool moved = false;
    FOR_EACH (Force, force, view->state->roster->forces) {
        HaltReason reason;
        g_autoptr(GArray) route = forces_camp(view->state, force) == view->camp &&
                                          !view->state->campaign->over &&
                                          orders_are_due(view->state, force)
                                      ? orders_stretch(view->state, force, &reason)
                                      : hexes_new();
        if (route->len > 0)
            VIEW_STEP(view, STEP_MOVE, force, .route = route);
        moved |= route->len > 0;
    }
    return moved;
}

void plans_play(View *view)
{
    choose_plan(view);
    if (view->camp != view->state->campaign->attacker && mobilization_reaction_is_due(view->state))
        VIEW_STEP(view, STEP_REACTION);
    FOR_EACH (Force, force, view->state->roster->forces)
        if (forces_camp(view->state, force) == view->camp && force->duty == DUTY_AWAITS_DIE &&
            force_can_fight(force, &view->state->rules))
            VIEW_STEP(view, STEP_EFFICIENCY, force);
    while (follow_plan(view))
        continue;
}
