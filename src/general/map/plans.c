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

/* Whether so many hold the goal that his whole army would not stand against them. Without this, a
 * side that must attack would be beaten at one town again and again, to its last man. */
static bool is_beyond_him(const View *view, const Theatre *theatre, Task goal)
{
    const Location at = map_view_location(view->state, goal.goal);
    return goal.kind != TASK_GUARD && !mobilization_plan_is_due(view->state, view->camp) &&
           theatre_friends(theatre, at, G_MAXINT) <
               temper_to_stand(theatre->rules, theatre->temper, theatre_defenders(theatre, at));
}

/* The goals of those operations (Operation) that can still be carried out, which are all that is
 * left in the array; or else those that a rule of thumb finds. Returns how many. */
static int find_goals(const View *view, Hex from, GArray *operations, Task *goals, int wanted)
{
    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_auto(Theatre) theatre = map_view(view->state, view->camp, forces);
    int count = 0;
    while ((guint)count < operations->len) {
        theatre_find_effort(&theatre, g_array_index(operations, Operation, count));
        const Task goal = {theatre.effort.kind, theatre.effort.at.hex};
        if (goal.kind == TASK_NONE || count == wanted || is_beyond_him(view, &theatre, goal))
            g_array_remove_index(operations, (guint)count);
        else
            goals[count++] = goal;
    }
    const int found =
        count > 0 ? 0
                  : strategy_plans(&theatre, map_view_location(view->state, from), goals, wanted);
    for (int i = 0; i < found; i++)
        if (!is_beyond_him(view, &theatre, goals[i]))
            goals[count++] = goals[i];
    return count;
}

/* If he has too few goals, the best are written twice. */
static void write_plans(View *view, const Task *goals, int count, int wanted)
{
    g_autoptr(GPtrArray) names = strings_new();
    for (int i = 0; i < wanted; i++) {
        char *name = NULL;
        for (int copy = 1; !name || text_index(name, strings_items(names)) >= 0; copy++) {
            g_free(name);
            name = plan_name(view->state, goals[i % count], copy);
        }
        g_ptr_array_add(names, name);
        VIEW_STEP(view, STEP_WRITE_PLAN, .camp = view->camp, .task = goals[i % count],
                  .name = name);
    }
}

static const Belligerent *own_side(const View *view)
{
    return &view->state->campaign->camps[view->camp];
}

/* From 0, among those that it was rolled among. */
static int place_of_plan(const Mobilization *mobilization)
{
    int place = 0;
    while (mobilization_choice(mobilization, place + 1) != mobilization->plan)
        place++;
    return place;
}

/* Whether the goal is to guard a place that the army's present plan takes it to. */
static bool stands_by_plan(const Mobilization *mobilization, const Force *headquarters, Task goal)
{
    const GPtrArray *columns = mobilization->plan->columns;
    return goal.kind == TASK_GUARD && columns->len == 1 &&
           hexes_has(((const PlanColumn *)columns->pdata[0])->route, goal.goal) &&
           (headquarters->at == goal.goal || !mobilization->stopped);
}

/* An army that is to stand where it has gathered needs no new plan. */
static void choose_plan(View *view, const GArray *best)
{
    const Mobilization *mobilization = &own_side(view)->mobilization;
    const bool first = mobilization_plan_is_due(view->state, view->camp);
    const Force *headquarters = mobilization_headquarters(view->state, view->camp);
    const int lacking = CLAMP(view->state->rules.mobilization.plans, 1, D6) -
                        (first ? mobilization_choices(mobilization) : 0);
    if (first && lacking <= 0)
        VIEW_STEP(view, STEP_ROLL_PLAN, .camp = view->camp);
    if (lacking <= 0 || !(first || mobilization_may_replan(mobilization)) || !headquarters ||
        view_side(view)->general.temper == TEMPER_IDLE)
        return;
    g_autoptr(GArray) operations = g_array_append_vals(
        g_array_new(FALSE, FALSE, sizeof(Operation)),
        best ? best->data : (const void *)&own_side(view)->operation, best ? best->len : 1);
    Task goals[D6];
    const int count = find_goals(view, headquarters->at, operations, goals, lacking);
    const bool stays = count > 0 && !first && stands_by_plan(mobilization, headquarters, goals[0]);
    if (count > 0 && !stays) {
        write_plans(view, goals, count, lacking);
        VIEW_STEP(view, STEP_ROLL_PLAN, .camp = view->camp);
    }
    if (!best)
        return;
    const guint place = stays || operations->len == 0
                            ? 0
                            : (guint)(place_of_plan(&own_side(view)->mobilization) % count);
    VIEW_STEP(view, STEP_OPERATION, .camp = view->camp,
              .operation = operations->len > 0 ? g_array_index(operations, Operation, place)
                                               : g_array_index(best, Operation, 0));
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

void plans_play(View *view, const GArray *best)
{
    choose_plan(view, best);
    if (view->camp != view->state->campaign->attacker && mobilization_reaction_is_due(view->state))
        VIEW_STEP(view, STEP_REACTION);
    FOR_EACH (Force, force, view->state->roster->forces)
        if (forces_camp(view->state, force) == view->camp && force->duty == DUTY_AWAITS_DIE &&
            force_can_fight(force, &view->state->rules))
            VIEW_STEP(view, STEP_EFFICIENCY, force);
    while (follow_plan(view))
        continue;
}
