#include "campaign/orders.h"

#include "campaign/forces.h"
#include "campaign/movement.h"
#include "campaign/rivers.h"
#include "campaign/route.h"
#include "campaign/stacking.h"

void orders_give(State *state, Force *force, const GArray *waypoints)
{
    forces_cancel_order(force);
    guint first = 0;
    while (first < waypoints->len && hexes_at(waypoints, first) == force->at)
        first++;
    for (; first < waypoints->len; first++)
        g_array_append_val(force->order.waypoints, g_array_index(waypoints, Hex, first));
    force->order.from_turn = state->campaign->turn;
}

bool orders_are_due(const State *state, const Force *force)
{
    return force_has_order(force) && force->order.from_turn <= state->campaign->turn &&
           force->moved == 0 && force_can_fight(force, &state->rules);
}

static GArray *way_to(const State *state, const Force *force, Hex from, guint waypoint)
{
    return route_find(state, force, from, hexes_at(force->order.waypoints, waypoint),
                      HEED_ENEMY | HEED_DELAYS);
}

bool orders_can_be_followed(const State *state, const Force *force)
{
    g_autoptr(GArray) way = way_to(state, force, force->at, 0);
    return way != NULL;
}

/* Through its waypoints as far as its move goes, but never past the enemy. */
static GArray *plot(const State *state, const Force *force)
{
    const guint most = (guint)MIN(movement_left(state, force),
                                  force->order.pace > 0 ? force->order.pace : G_MAXINT);
    GArray *route = hexes_new();
    Hex at = force->at;
    for (guint i = 0; i < force->order.waypoints->len && route->len < most &&
                      (i == 0 || !forces_enemy_at(state, at, forces_camp(state, force)));
         i++) {
        g_autoptr(GArray) way = way_to(state, force, at, i);
        if (!way)
            break;
        g_array_append_vals(route, way->data, MIN(way->len, most - route->len));
        at = hexes_at(force->order.waypoints, i);
    }
    return route;
}

GArray *orders_stretch(const State *state, const Force *force, char **why)
{
    g_autoptr(GPtrArray) hindrances = movement_hindrances(state, force);
    GArray *route = hindrances->len > 0 ? hexes_new() : plot(state, force);
    const char *obstacle = "finds no way";
    for (guint i = 0; i < route->len; i++)
        if (rivers_flooded(state, i > 0 ? hexes_at(route, i - 1) : force->at, hexes_at(route, i))) {
            g_array_set_size(route, i);
            obstacle = "waits for the river to fall";
        }
    while (route->len > 0 && !stacking_allows(state, force, hexes_at(route, route->len - 1))) {
        g_array_set_size(route, route->len - 1);
        obstacle = "waits for room, since the next hex is full";
    }
    *why = NULL;
    if (route->len == 0)
        *why = hindrances->len > 0 ? g_strdup(hindrances->pdata[0])
                                   : g_strjoin(" ", force->id, obstacle, NULL);
    return route;
}
