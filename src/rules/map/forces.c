#include "rules/map/forces.h"

#include "base/each.h"

GPtrArray *forces_at(const State *state, Hex hex, int camp)
{
    GPtrArray *forces = g_ptr_array_new();
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (Force, force, stack)
        if ((camp == NO_CAMP || forces_camp(state, force) == camp) &&
            force_can_fight(force, &state->rules))
            g_ptr_array_add(forces, force);
    return forces;
}

int forces_camp(const State *state, const Force *force)
{
    return campaign_camp(state->campaign, force->side);
}

bool forces_enemy_at(const State *state, Hex hex, int camp)
{
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, force, stack)
        if (camp != NO_CAMP && forces_camp(state, force) == !camp &&
            force_can_fight(force, &state->rules))
            return true;
    return false;
}

int forces_men_at(const State *state, Hex hex, int camp)
{
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    gint64 men = 0;
    FOR_EACH (const Force, force, stack)
        if (forces_camp(state, force) == camp && force_can_fight(force, &state->rules))
            men += MAX(force_men(force, &state->rules), 0);
    return (int)MIN(men, G_MAXINT / 2);
}

bool forces_is_mounted(const State *state, const Force *force)
{
    return force_count(force, &state->rules)->mounted;
}

int forces_speed(const State *state, const Force *force)
{
    return forces_is_mounted(state, force) ? state->rules.movement.horse
                                           : state->rules.movement.foot;
}

void forces_cancel_order(Force *force)
{
    g_array_set_size(force->order.waypoints, 0);
    force->order = (Order){force->order.waypoints, .from_turn = force->order.from_turn};
}

void forces_go(State *state, Force *force, const GArray *route, Cause cause)
{
    Campaign *campaign = state->campaign;
    const Hex to = route->len > 0 ? hexes_at(route, route->len - 1) : NO_HEX;
    const Hex *kept = state->keeps_events
                          ? pool_take(state->pool, g_memdup2(route->data, route->len * sizeof(Hex)))
                          : NULL;
    state_record_campaign(
        state,
        (CampaignEvent){CAMPAIGN_MOVE, force, .move = {force->at, to, {kept, route->len}, cause}});
    if (to != force->at) {
        force->arrives_in = 0;
        force->arrived_in = campaign->turn;
        force->set_out_from = cause <= CAUSE_FORCED_MARCH ? force->at : NO_HEX;
        force->came_from = route->len > 1 ? hexes_at(route, route->len - 2) : force->at;
        force->arrival = ++campaign->arrivals;
        force->must_retreat = force->landed = false;
        force->draws = 0;
    }
    roster_move_force(state->roster, force, to);

    GArray *waypoints = force->order.waypoints;
    for (guint i = 0; i < route->len; i++)
        while (waypoints->len > 0 && hexes_at(waypoints, 0) == hexes_at(route, i))
            g_array_remove_index(waypoints, 0);
    if (force->at == NO_HEX || cause == CAUSE_RETREAT)
        forces_cancel_order(force);
    if (to != NO_HEX)
        return;
    FOR_EACH (Unit, unit, force->units)
        unit->strains = 0;
    roster_note_force(state->roster, force);
}

void forces_put(State *state, Force *force, Hex hex, Cause cause)
{
    g_autoptr(GArray) route = g_array_append_vals(hexes_new(), &hex, hex != NO_HEX);
    forces_go(state, force, route, cause);
}

void forces_check_war_goes_on(Umpire *umpire)
{
    if (umpire->state->campaign->over)
        umpire_object(umpire, NULL, "print diary tells its story; undo takes its end back",
                      "the campaign is over");
}

void forces_check_in_play(Umpire *umpire, const Force *force)
{
    forces_check_war_goes_on(umpire);
    if (force->side->neutral)
        umpire_object(umpire, NULL, "it stays where it is until its nation joins the war",
                      "%s is neutral", force->id);
}

bool forces_is_field_army(const State *state, const Force *force, int camp)
{
    return forces_camp(state, force) == camp && !force->garrison &&
           force_can_fight(force, &state->rules);
}
