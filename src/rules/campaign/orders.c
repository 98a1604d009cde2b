#include "rules/campaign/orders.h"

#include "base/each.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/movement.h"
#include "rules/common/knowledge.h"
#include "rules/map/contact.h"
#include "rules/map/fog.h"
#include "rules/map/forces.h"
#include "rules/map/going.h"
#include "rules/map/neutrals.h"
#include "rules/map/route.h"
#include "rules/map/stacking.h"
#include "rules/setup/forced_march.h"

void orders_give(State *state, Force *force, const GArray *waypoints)
{
    forces_cancel_order(force);
    guint first = 0;
    while (first < waypoints->len && hexes_at(waypoints, first) == force->at)
        first++;
    for (; first < waypoints->len; first++)
        g_array_append_val(force->order.waypoints, g_array_index(waypoints, Hex, first));
    for (guint i = 0; i < force->order.waypoints->len; i++)
        force->order.trespasses |=
            neutrals_ground(state, hexes_at(force->order.waypoints, i)) != NULL;
    force->order.from_turn = state->campaign->turn;
}

void orders_issue(State *state, Force *force, const GArray *waypoints, OrderManner manner)
{
    force->duty = DUTY_NONE;
    orders_give(state, force, waypoints);
    const Hex goal = force_has_order(force) ? hexes_at(waypoints, waypoints->len - 1) : NO_HEX;
    force->order.forced = manner.forced;
    force->order.intercepts = manner.intercepts;
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_ORDER, force,
                               .order = {goal, NULL, false, manner.forced, manner.intercepts}});
}

Hex orders_whereabouts(const State *state, const Force *force, const Force *target)
{
    if (target->side != force->side)
        return knowledge_last_seen(state, target);
    return force_can_fight(target, &state->rules) ? target->at : NO_HEX;
}

/* It does not follow on to neutral ground, but waits for its target to come out. */
static void track(const State *state, Force *force)
{
    const Force *target = force->order.target;
    const Hex goal = orders_whereabouts(state, force, target);
    if (target == force || goal == NO_HEX || (force->order.joins && target->side != force->side)) {
        forces_cancel_order(force);
        return;
    }
    g_array_set_size(force->order.waypoints, 0);
    if (goal != force->at && !neutrals_ground(state, goal))
        g_array_append_val(force->order.waypoints, goal);
}

void orders_follow(State *state, Force *force, Force *target, OrderManner manner)
{
    force->duty = DUTY_NONE;
    forces_cancel_order(force);
    force->order = (Order){force->order.waypoints, target, manner.joins, .forced = manner.forced,
                           .from_turn = state->campaign->turn};
    state_record_campaign(state,
                          (CampaignEvent){CAMPAIGN_ORDER, force,
                                          .order = {orders_whereabouts(state, force, target),
                                                    target, manner.joins, manner.forced, false}});
    track(state, force);
}

void orders_track(State *state)
{
    FOR_EACH (Force, force, state->roster->forces)
        if (force->order.target)
            track(state, force);
}

bool orders_are_due(const State *state, const Force *force)
{
    return force_has_order(force) && force->order.from_turn <= state->campaign->turn &&
           force->moved == 0 && force_can_fight(force, &state->rules) &&
           !(force->order.by_plan && contact_is_at(state, force->at));
}

bool orders_join_at(const Force *force, Hex hex)
{
    return force->order.joins && force->order.target->at == hex;
}

static GArray *way_to(const State *state, const Force *force, Hex from, guint waypoint)
{
    return route_find(state, force, from, hexes_at(force->order.waypoints, waypoint),
                      AVOID_ENEMY | AVOID_DELAYS);
}

bool orders_can_be_followed(const State *state, const Force *force)
{
    g_assert(force_has_order(force));
    g_autoptr(GArray) way = way_to(state, force, force->at, 0);
    return way != NULL;
}

/* The route through its waypoints, for `most` steps, but never past the enemy. */
static GArray *plot(const State *state, const Force *force, guint most)
{
    GArray *route = hexes_new();
    Hex at = force->at;
    for (guint i = 0; i < force->order.waypoints->len && route->len < most &&
                      (i == 0 || !fog_sees_enemy_at(state, at, forces_camp(state, force)));
         i++) {
        g_autoptr(GArray) way = way_to(state, force, at, i);
        if (!way)
            break;
        g_array_append_vals(route, way->data, MIN(way->len, most - route->len));
        at = hexes_at(force->order.waypoints, i);
    }
    return route;
}

bool orders_have_room(const State *state, const Force *force, Hex hex)
{
    g_autoptr(GPtrArray) breaches =
        stacking_breaches(state, force, hex, orders_join_at(force, hex));
    return breaches->len == 0;
}

GArray *orders_whole_way(const State *state, const Force *force)
{
    GArray *route = plot(state, force, G_MAXUINT);
    const GArray *waypoints = force->order.waypoints;
    const Hex end = route->len > 0 ? hexes_at(route, route->len - 1) : force->at;
    if (waypoints->len > 0 && end != hexes_at(waypoints, waypoints->len - 1) &&
        (route->len == 0 || !fog_sees_enemy_at(state, end, forces_camp(state, force))))
        g_clear_pointer(&route, g_array_unref);
    return route;
}

static GArray *stretch_with(const State *state, const Force *force, int extra, HaltReason *reason)
{
    if (halts_find(state, force, reason))
        return hexes_new();
    const int farthest =
        MAX(movement_left(state, force) + extra * OPEN_HEX, 0) / going_least_cost(state) + 1;
    GArray *route = plot(
        state, force, (guint)MIN(farthest, force->order.pace > 0 ? force->order.pace : G_MAXINT));
    g_array_set_size(route, movement_reach(state, force, route, extra));
    *reason = HALT_NO_WAY;
    for (guint i = 0; i < route->len; i++) {
        const Hex from = i > 0 ? hexes_at(route, i - 1) : force->at;
        const bool flooded = going_is_flooded(state, from, hexes_at(route, i));
        /* Its goal may have become neutral since the order was given. */
        if (flooded ||
            (!force->order.trespasses && neutrals_trespass(state, from, hexes_at(route, i)))) {
            g_array_set_size(route, i);
            *reason = flooded ? HALT_FLOOD : HALT_NO_WAY;
        }
    }
    while (route->len > 0 && !orders_have_room(state, force, hexes_at(route, route->len - 1))) {
        g_array_set_size(route, route->len - 1);
        *reason = HALT_NO_ROOM;
    }
    return route;
}

GArray *orders_stretch(const State *state, const Force *force, HaltReason *reason)
{
    return stretch_with(state, force, 0, reason);
}

GArray *orders_forced_stretch(const State *state, const Force *force)
{
    if (!movement_may_be_forced(state, force))
        return NULL;
    HaltReason reason;
    g_autoptr(GArray) route =
        stretch_with(state, force, forced_march_longest(&state->rules), &reason);
    for (guint i = 0; i < route->len; i++)
        if (!stacking_allows(state, force, hexes_at(route, i)))
            return NULL;
    return movement_reach(state, force, route, 0) < route->len ? g_steal_pointer(&route) : NULL;
}

void orders_check_plan(Umpire *umpire, const Force *force, const GArray *route)
{
    if (force->duty < DUTY_MUSTERS)
        return;
    HaltReason reason;
    g_autoptr(GArray) planned = route && orders_are_due(umpire->state, force)
                                    ? orders_stretch(umpire->state, force, &reason)
                                    : hexes_new();
    if (!route || planned->len == 0 || route->len == 0 ||
        hexes_at(planned, planned->len - 1) != hexes_at(route, route->len - 1))
        umpire_object(umpire, NULL, "next moves it", "%s follows its side's plan to the letter",
                      force->id);
}

bool orders_are_waiting(const State *state, int camp)
{
    FOR_EACH (const Force, force, state->roster->forces) {
        HaltReason reason;
        g_autoptr(GArray) route = forces_camp(state, force) == camp && orders_are_due(state, force)
                                      ? orders_stretch(state, force, &reason)
                                      : NULL;
        if (route && route->len > 0)
            return true;
    }
    return false;
}

bool orders_are_halted(const State *state, const Force *force, HaltReason *reason)
{
    g_autoptr(GArray) route =
        orders_are_due(state, force) ? orders_stretch(state, force, reason) : NULL;
    /* One that follows a friend has done enough when it is as near as there is room for. */
    return route && route->len == 0 &&
           !(*reason == HALT_NO_ROOM && force->order.target && !force->order.joins &&
             force->order.target->side == force->side);
}

void orders_record_halts(State *state)
{
    HaltReason reason;
    for (int phase = 0; state->keeps_events && phase < CAMPS; phase++)
        FOR_EACH (const Force, force, state->roster->forces)
            if (forces_camp(state, force) == (phase ^ contact_first_mover(state)) &&
                orders_are_halted(state, force, &reason))
                state_record_campaign(
                    state,
                    (CampaignEvent){CAMPAIGN_HALT, force, .halt = halt_for(state, force, reason)});
}
