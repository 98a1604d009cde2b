#include "general/map_phase.h"

#include "base/each.h"
#include "general/contacts.h"
#include "general/map_survey.h"
#include "general/planning.h"
#include "general/quartermaster.h"
#include "general/strategy/strategy.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/orders.h"
#include "rules/map/route.h"
#include "rules/map/stacking.h"
#include "rules/setup/forced_march.h"

/* A march is forced only this far from any enemy, since its strain takes a turn of rest to mend. */
enum { HEXES_CLEAR = 4 };

/* As much of its way as it could march with so many extra hexes, by the rules of a standing order.
 */
static GArray *stretch_toward(const State *state, const Force *force, Hex goal, int most, int extra)
{
    g_autoptr(GArray) waypoints = g_array_append_val(hexes_new(), goal);
    Force ordered = *force;
    ordered.order = (Order){waypoints, .pace = most};
    ordered.moved -= extra;
    HaltReason reason;
    return orders_stretch(state, &ordered, &reason);
}

static bool should_hurry(const Theatre *theatre, const Column *column, Disposition disposition)
{
    if (!theatre->rules->movement.forced || (int)theatre->temper >= THINKING_TEMPERS ||
        location_distance(column->at, disposition.goal) - disposition.standoff <= column->reach + 1)
        return false;
    FOR_EACH_FOE (foe, theatre)
        if (disposition.kind != TASK_WITHDRAW && !foe->left &&
            location_distance(foe->at, column->at) <= HEXES_CLEAR)
            return false;
    return true;
}

/* Wherever the die may leave it. */
static bool has_room_all_along(const State *state, const Force *force, const GArray *route)
{
    for (guint i = 0; i < route->len; i++)
        if (!stacking_allows(state, force, hexes_at(route, i)))
            return false;
    return true;
}

static void step_outside(Clerk *clerk, Force *force)
{
    const State *state = clerk->umpire->state;
    g_autoptr(GArray) way = route_homeward(state, force, 1);
    g_autoptr(GArray) route =
        way ? stretch_toward(state, force, hexes_at(way, 0), 1, 0) : hexes_new();
    if (route->len > 0)
        CLERK_STEP(clerk, STEP_MOVE, force, .route = route);
}

static void march(Clerk *clerk, Force *force, Disposition disposition, bool hurries)
{
    const State *state = clerk->umpire->state;
    const int most = disposition.standoff > 0
                         ? hexmap_distance(state->campaign->map, force->at, disposition.goal.hex) -
                               disposition.standoff
                         : G_MAXINT;
    if (force->at == disposition.goal.hex && disposition.standoff > 0)
        step_outside(clerk, force);
    if (most <= 0 || force->at == disposition.goal.hex)
        return;
    const int extra =
        hurries && movement_may_be_forced(state, force) ? forced_march_longest(&state->rules) : 0;
    g_autoptr(GArray) route = stretch_toward(state, force, disposition.goal.hex, most, extra);
    if ((int)route->len > movement_left(state, force) && has_room_all_along(state, force, route)) {
        CLERK_STEP(clerk, STEP_FORCED_MARCH, force, .route = route);
        return;
    }
    g_autoptr(GArray) usual = extra > 0
                                  ? stretch_toward(state, force, disposition.goal.hex, most, 0)
                                  : g_array_ref(route);
    if (usual->len > 0)
        CLERK_STEP(clerk, STEP_MOVE, force, .route = usual);
}

static int by_strength(gconstpointer one, gconstpointer other, gpointer theatre)
{
    const Column *columns = ((const Theatre *)theatre)->columns;
    return columns[*(const int *)other].strength - columns[*(const int *)one].strength;
}

/* The strongest march first, so that it is they who find room in a battle. */
static void manoeuvre(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    quartermaster_garrison(clerk, camp);
    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_auto(Theatre) theatre = map_survey(state, camp, forces);
    g_autofree Disposition *dispositions = strategy_dispose(&theatre);
    g_autoptr(GArray) marching = g_array_new(FALSE, FALSE, sizeof(int));
    FOR_EACH (Force, force, forces) {
        const Task task = {dispositions[force_at].kind, dispositions[force_at].goal.hex};
        if (force->task.kind != TASK_GARRISON &&
            (task.kind != force->task.kind || task.goal != force->task.goal))
            CLERK_STEP(clerk, STEP_TASK, force, .task = task);
        if (task.kind != TASK_NONE && theatre.columns[force_at].reach > 0)
            g_array_append_val(marching, force_at);
    }
    quartermaster_fit_out(clerk, camp);
    g_array_sort_with_data(marching, by_strength, &theatre);
    for (guint i = 0; i < marching->len && !state->campaign->over; i++) {
        const int index = g_array_index(marching, int, i);
        Force *force = forces->pdata[index];
        Force *surplus = force_can_fight(force, &state->rules)
                             ? quartermaster_split(clerk, force, dispositions[index].surplus)
                             : NULL;
        if (surplus && surplus->at == dispositions[index].goal.hex)
            step_outside(clerk, surplus);
        if (force_can_fight(force, &state->rules))
            march(clerk, force, dispositions[index],
                  should_hurry(&theatre, &theatre.columns[index], dispositions[index]));
    }
    if (state->campaign->over)
        return;
    contacts_sally(clerk, camp);
    quartermaster_recruit(clerk, camp);
}

void map_phase_play(Clerk *clerk, int camp)
{
    const State *state = clerk->umpire->state;
    CLERK_STEP(clerk, STEP_PHASE, .camp = camp);
    if (state->rules.mobilization.on)
        planning_play(clerk, camp);
    else if (state->campaign->camps[camp].side->general.temper != TEMPER_IDLE)
        manoeuvre(clerk, camp);
}
