#include "general/map/phase.h"

#include "base/each.h"
#include "general/map/housekeeping.h"
#include "general/map/map_view.h"
#include "general/map/strategy.h"
#include "rules/battle/generals.h"
#include "rules/campaign/capture.h"
#include "rules/campaign/orders.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/route.h"
#include "rules/map/strength.h"

/* Its strain takes a turn of rest to mend, so a march is forced only this far from any enemy, or to
 * catch one. */
enum { HEXES_CLEAR = 4 };

/* As much of its way as it could march by the rules of a standing order. NULL if it is to be
 * forced, and cannot be. */
static GArray *stretch_toward(const State *state, const Force *force, Hex goal, int most,
                              bool forced)
{
    g_autoptr(GArray) waypoints = g_array_append_val(hexes_new(), goal);
    Force ordered = *force;
    ordered.order = (Order){waypoints, .pace = most};
    HaltReason reason;
    return forced ? orders_forced_stretch(state, &ordered)
                  : orders_stretch(state, &ordered, &reason);
}

static bool should_hurry(const Theatre *theatre, const Column *column, Disposition disposition)
{
    const int hexes = location_distance(column->at, disposition.goal) - disposition.standoff;
    if (!theatre->rules->movement.forced || !temper_thinks(theatre->temper))
        return false;
    if (disposition.kind == TASK_ATTACK && disposition.standoff == 0 && hexes <= HEXES_CLEAR)
        return hexes > column->reach;
    if (hexes <= column->reach + 1)
        return false;
    FOR_EACH_FOE (foe, theatre)
        if (disposition.kind != TASK_WITHDRAW && !foe->left &&
            location_distance(foe->at, column->at) <= HEXES_CLEAR)
            return false;
    return true;
}

static void step_outside(View *view, Force *force)
{
    g_autoptr(GArray) way = route_homeward(view->state, force, 1);
    g_autoptr(GArray) route =
        way ? stretch_toward(view->state, force, hexes_at(way, 0), 1, false) : hexes_new();
    if (route->len > 0)
        VIEW_STEP(view, STEP_MOVE, force, .route = route);
}

/* Whether the route would take the force halfway back along a march that it has lately made. What
 * calls it back is often gone in a turn or two. */
static bool doubles_back(const State *state, const Force *force, const GArray *route)
{
    enum { LEAST_TURNS = 3 };
    const HexMap *map = state->campaign->map;
    const int patience =
        MAX(state->rules.strategy.review / MAX(state->rules.movement.foot, 1), LEAST_TURNS);
    return force->set_out_from != NO_HEX && state->campaign->turn - force->arrived_in <= patience &&
           2 * hexmap_distance(map, hexes_at(route, route->len - 1), force->set_out_from) <=
               hexmap_distance(map, force->at, force->set_out_from);
}

static void march(View *view, Force *force, Disposition disposition, bool hurries)
{
    const int most = disposition.standoff > 0 ? hexmap_distance(view->state->campaign->map,
                                                                force->at, disposition.goal.hex) -
                                                    disposition.standoff
                                              : G_MAXINT;
    if (force->at == disposition.goal.hex && disposition.standoff > 0)
        step_outside(view, force);
    force = view_force(view, force);
    if (most <= 0 || force->at == disposition.goal.hex)
        return;
    g_autoptr(GArray) forced =
        hurries ? stretch_toward(view->state, force, disposition.goal.hex, most, true) : NULL;
    g_autoptr(GArray) route =
        forced ? g_array_ref(forced)
               : stretch_toward(view->state, force, disposition.goal.hex, most, false);
    if (route->len > 0 && (disposition.urgent || !doubles_back(view->state, force, route)))
        VIEW_STEP(view, forced ? STEP_FORCED_MARCH : STEP_MOVE, force, .route = route);
}

static int by_strength(gconstpointer one, gconstpointer other, gpointer theatre)
{
    const Column *columns = ((const Theatre *)theatre)->columns;
    return columns[*(const int *)other].strength - columns[*(const int *)one].strength;
}

/* A sortie that would risk a prize leader wants so many times the usual strength. */
enum { PRIZE_MARGIN = 3 };

/* He will not be shut in by a force that he could beat: he orders a sortie, which is fought on the
 * table. */
static void sally(View *view)
{
    FOR_EACH (Force, force, view->state->roster->forces) {
        const State *state = view->state;
        const Side *side = view_side(view);
        const Place *town =
            force->side == side ? hexmap_town(state->campaign->map, force->at) : NULL;
        if (!town || !town->besieged || town->holder != side ||
            !contact_is_siege(state, town->hex) ||
            !forces_is_field_army(state, force, view->camp) || force->task.kind == TASK_GARRISON ||
            force->fought_in == state->campaign->turn)
            continue;
        const int besiegers = strength_of_stack(state, town->hex, !view->camp);
        const int wanted =
            MAX(temper_to_attack(&state->rules, side->general.temper, besiegers), besiegers);
        const int margin = capture_prize(state, town->hex, view->camp) ? PRIZE_MARGIN : 1;
        if (strength_of_stack(state, town->hex, view->camp) / margin >= wanted)
            VIEW_STEP(view, STEP_TASK, force, .task = {TASK_SALLY, town->hex});
    }
}

/* The strongest march first, so that it is they who find room in a battle. */
static void manoeuvre(View *view)
{
    housekeeping_garrison(view);
    g_autoptr(GPtrArray) forces = g_ptr_array_new();
    g_auto(Theatre) theatre = map_view(view->state, view->camp, forces);
    g_autofree Disposition *dispositions = strategy_dispose(&theatre);
    g_autoptr(GArray) marching = g_array_new(FALSE, FALSE, sizeof(int));
    FOR_EACH (Force, force, forces) {
        const Task task = {dispositions[force_at].kind, dispositions[force_at].goal.hex};
        if (force->task.kind != TASK_GARRISON &&
            (task.kind != force->task.kind || task.goal != force->task.goal))
            VIEW_STEP(view, STEP_TASK, force, .task = task);
        if (task.kind != TASK_NONE && theatre.columns[force_at].reach > 0)
            g_array_append_val(marching, force_at);
    }
    housekeeping_fit_out(view);
    g_array_sort_with_data(marching, by_strength, &theatre);
    for (guint i = 0; i < marching->len && !view->state->campaign->over; i++) {
        const int index = g_array_index(marching, int, i);
        Force *force = view_force(view, forces->pdata[index]);
        Force *surplus = force_can_fight(force, &view->state->rules)
                             ? housekeeping_split(view, force, dispositions[index].surplus)
                             : NULL;
        if (surplus && surplus->at == dispositions[index].goal.hex)
            step_outside(view, surplus);
        force = view_force(view, force);
        if (force_can_fight(force, &view->state->rules))
            march(view, force, dispositions[index],
                  should_hurry(&theatre, &theatre.columns[index], dispositions[index]));
    }
    if (view->state->campaign->over)
        return;
    sally(view);
    housekeeping_recruit(view);
}

void map_phase_play(View *view, const GArray *best)
{
    VIEW_STEP(view, STEP_PHASE, .camp = view->camp);
    if (view->state->rules.mobilization.on) {
        plans_play(view, best);
        return;
    }
    const Temper temper = view_side(view)->general.temper;
    if (best) {
        const int pick = generals_pick(&view->state->rules, temper,
                                       view->state->campaign->camps[view->camp].course_die);
        VIEW_STEP(view, STEP_OPERATION, .camp = view->camp,
                  .operation = g_array_index(best, Operation, MIN((guint)pick, best->len - 1)));
    }
    if (temper != TEMPER_IDLE)
        manoeuvre(view);
}
