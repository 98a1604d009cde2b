#include "rules/turn/marches.h"

#include "base/each.h"
#include "rules/campaign/evasion.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/orders.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/organise.h"
#include "rules/turn/turn.h"

typedef struct {
    Umpire *umpire;
    Watch *watch;
    const TurnObserver *observer;
    bool met_enemy;
} Marches;

/* False unless its order is for a forced march, and it has made one. */
static bool force_march(Marches *marches, Force *force)
{
    State *state = marches->umpire->state;
    const TurnObserver *observer = marches->observer;
    g_autoptr(GArray) route =
        force->order.forced && observer->force_march && orders_are_due(state, force)
            ? orders_forced_stretch(state, force)
            : NULL;
    if (!route || !observer->force_march(observer->context, force, route))
        return false;
    marches->met_enemy |= forces_enemy_at(state, force->at, forces_camp(state, force));
    if (marches->watch)
        watch_march(marches->watch, force, g_array_set_size(route, (guint)force->moved));
    return true;
}

/* Returns whether it has marched, or joined its target. */
static bool follow_order(Marches *marches, Force *force)
{
    State *state = marches->umpire->state;
    if (force_march(marches, force))
        return true;
    HaltReason reason;
    g_autoptr(GArray) route =
        orders_are_due(state, force) ? orders_stretch(state, force, &reason) : hexes_new();
    Interceptor *intercept = marches->observer->intercept;
    evasion_march_past(marches->umpire, force, route, intercept ? intercept : evasion_intercept);
    const Hex end = route->len > 0 ? hexes_at(route, route->len - 1) : force->at;
    Force *into = orders_join_at(force, end) && orders_have_room(state, force, end) &&
                          !contact_is_at(state, end)
                      ? force->order.target
                      : NULL;
    if (route->len == 0 && !into)
        return false;
    if (route->len > 0) {
        if (!movement_march(marches->umpire, force,
                            (March){route, 0, CAUSE_MARCH, orders_join_at(force, end)}))
            into = NULL;
        marches->met_enemy |= forces_enemy_at(state, force->at, forces_camp(state, force));
    }
    if (marches->watch)
        watch_march(marches->watch, force, route);
    if (into)
        organise_join(marches->umpire, force, into);
    if (marches->observer->marched)
        marches->observer->marched(marches->observer->context, force, route, into);
    turn_settle(state);
    return true;
}

/* Those who follow a friend march after the rest, to where he has gone. */
static bool follow_orders(Marches *marches, int camp)
{
    const State *state = marches->umpire->state;
    bool moved = false;
    for (int followers = 0; followers <= 1; followers++)
        FOR_EACH (Force, force, state->roster->forces) {
            const Force *target = force->order.target;
            if (!state->campaign->over && (target || force_has_order(force)) &&
                forces_camp(state, force) == camp &&
                (target && target->side == force->side) == followers)
                moved |= follow_order(marches, force);
        }
    return moved;
}

int marches_sieges_on_offer(const State *state)
{
    g_autoptr(GArray) contacts = contact_hexes(state);
    int count = 0;
    for (guint i = 0; i < contacts->len; i++)
        count += turn_offers_siege(state, hexes_at(contacts, i));
    return count;
}

/* One side's marches. False if its combats come next. */
static bool play_phase(Marches *marches, int camp)
{
    const State *state = marches->umpire->state;
    const int offered = marches_sieges_on_offer(state);
    bool moved = false;
    while (follow_orders(marches, camp))
        moved = true;
    return !moved || (!marches->met_enemy && marches_sieges_on_offer(state) <= offered);
}

bool marches_play(Umpire *umpire, Watch *watch, const TurnObserver *observer)
{
    const State *state = umpire->state;
    const int first = contact_first_mover(state);
    const bool was_over = state->campaign->over;
    Marches marches = {umpire, watch, observer, false};
    if (contact_follows_movement(state))
        return play_phase(&marches, first) && play_phase(&marches, !first) &&
               state->campaign->over == was_over;
    /* A force may be waiting for another of either side to move, so repeat until none moves. */
    while (follow_orders(&marches, first) || follow_orders(&marches, !first))
        continue;
    return !marches.met_enemy && state->campaign->over == was_over;
}

bool marches_play_phase(Umpire *umpire, int camp, Watch *watch, const TurnObserver *observer)
{
    return play_phase(&(Marches){umpire, watch, observer, false}, camp);
}
