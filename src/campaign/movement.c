#include "campaign/movement.h"

#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/men.h"
#include "campaign/mobilization.h"
#include "campaign/rivers.h"
#include "campaign/route.h"
#include "campaign/stacking.h"
#include "text/each.h"
#include "text/plain.h"

int movement_left(const State *state, const Force *force)
{
    const int left = forces_speed(state, force) - force->moved;
    return MAX(left, 0);
}

static bool has_fixed_guns(const State *state, const Force *force)
{
    FOR_EACH (const Unit, unit, force->units)
        if (unit->garrison && unit_is_battery(unit) && !unit_is_destroyed(unit, &state->rules))
            return true;
    return false;
}

/* What it would leave in a town that its side has taken is too few. */
static bool would_bare_a_town(const State *state, const Force *force)
{
    const Place *town = hexmap_town(state->campaign->map, force->at);
    const int left = forces_men_at(state, force->at, forces_camp(state, force)) -
                     MAX(force_men(force, &state->rules), 0);
    return state->rules.occupation.on && town && town->holder == force->side && town->owner &&
           town->owner != force->side && left < state->rules.occupation.men;
}

static char *held_by_enemy(const State *state, const Force *force)
{
    const Place *town = hexmap_town(state->campaign->map, force->at);
    if (!contact_is_at(state, force->at))
        return NULL;
    if (!contact_is_siege(state, force->at))
        return g_strdup_printf("%s is in contact with the enemy", force->id);
    return force->side == town->holder ? g_strdup_printf("%s is besieged", force->id) : NULL;
}

GPtrArray *movement_hindrances(const State *state, const Force *force)
{
    GPtrArray *why = plain_strings();
    const Rulebook *rules = &state->rules;
    char *held = held_by_enemy(state, force);
    if (held)
        g_ptr_array_add(why, held);
    if (rules->activation.on && force->activation != ACTIVATION_PASSED)
        g_ptr_array_add(why, g_strdup_printf(force->activation == ACTIVATION_FAILED
                                                 ? "%s failed to activate"
                                                 : "%s has not rolled to activate",
                                             force->id));
    if (force->halted_until > state->campaign->turn && force->arrived_in < state->campaign->turn)
        g_ptr_array_add(why, g_strdup_printf("%s loses this move for crossing a river", force->id));
    if (has_fixed_guns(state, force))
        g_ptr_array_add(
            why,
            g_strdup_printf("%s has guns that never leave its town: detach its men", force->id));
    if (would_bare_a_town(state, force))
        g_ptr_array_add(why, g_strdup_printf("%s must leave %d men in %s: detach them", force->id,
                                             rules->occupation.men,
                                             hexmap_name(state->campaign->map, force->at)));
    return why;
}

static void add_forcing_faults(const State *state, const Force *force, GPtrArray *faults)
{
    const int turn = state->campaign->turn;
    if (!state->rules.movement.forced)
        g_ptr_array_add(faults, g_strdup("this campaign has no forced marches (movement.forced)"));
    if (force->forced_in > 0 && force->forced_in >= turn - 1)
        g_ptr_array_add(faults, g_strdup_printf("%s forced a march %s turn", force->id,
                                                force->forced_in == turn ? "this" : "last"));
}

void movement_force_march(Umpire *umpire, Force *force)
{
    g_autoptr(GPtrArray) faults = plain_strings();
    add_forcing_faults(umpire->state, force, faults);
    FOR_EACH (const char, fault, faults)
        umpire_object(umpire, NULL, "it may move as usual", "%s", fault);
    force->forced_in = umpire->state->campaign->turn;
}

static void check_steps(Umpire *umpire, const Force *force, const GArray *route, bool heeds_floods)
{
    const State *state = umpire->state;
    const HexMap *map = state->campaign->map;
    bool flooded = false;
    for (guint i = 0; i < route->len; i++) {
        const Hex from = i > 0 ? hexes_at(route, i - 1) : force->at;
        const Hex to = hexes_at(route, i);
        if (from != NO_HEX && hexmap_distance(map, from, to) != 1)
            umpire_object(umpire, NULL, "give each hex on the way", "%s is not next to %s",
                          hexmap_name(map, to), hexmap_name(map, from));
        if (!hexmap_is_passable(map, to))
            umpire_object(umpire, NULL, "go round", "no force can enter %s", hexmap_name(map, to));
        if (i + 1 < route->len && forces_enemy_at(state, to, forces_camp(state, force)))
            umpire_object(umpire, NULL, "go round, or stop there", "the enemy is in the way at %s",
                          hexmap_name(map, to));
        if (heeds_floods && !flooded && from != NO_HEX && rivers_flooded(state, from, to)) {
            flooded = true;
            umpire_object(umpire, NULL, "wait for it to clear",
                          "in bad weather no force enters or leaves a river hex, as from %s to %s",
                          hexmap_name(map, from), hexmap_name(map, to));
        }
    }
}

static void travel(State *state, Force *force, const GArray *route, Cause cause)
{
    Hex crossed = NO_HEX;
    for (guint i = 0; i < route->len && force->at != NO_HEX; i++)
        if (rivers_delay(state, i > 0 ? hexes_at(route, i - 1) : force->at, hexes_at(route, i)))
            crossed = hexes_at(route, i);
    forces_go(state, force, route, cause);
    if (crossed != NO_HEX && state->rules.rivers.delay > 0) {
        force->halted_until = state->campaign->turn + 1 + state->rules.rivers.delay;
        state_report(state, EVENT_CROSSING, force)->to = crossed;
    }
    mobilization_sight(state, force, route);
    if (cause == CAUSE_GUNS || !forces_enemy_at(state, force->at, forces_camp(state, force)))
        return;
    FOR_EACH (Force, there, state->roster->forces)
        if (there->at == force->at)
            forces_cancel_order(there);
    state_report(state, EVENT_MEETING, force)->to = force->at;
}

void movement_march(Umpire *umpire, Force *force, March march)
{
    State *state = umpire->state;
    const int steps = (int)march.route->len;
    const int allowed = movement_left(state, force) + march.extra;
    forces_check_in_play(umpire, force);
    g_autoptr(GPtrArray) hindrances = movement_hindrances(state, force);
    FOR_EACH (const char, why, hindrances)
        umpire_object(umpire, NULL, "halfbound status says what is due", "%s", why);
    if (steps == 0)
        return;
    const Hex end = hexes_at(march.route, march.route->len - 1);
    if (steps > allowed)
        umpire_object(umpire, NULL, "order sets it on its way, turn by turn",
                      "%s is %d hex%s off, and %s can move %d in this turn",
                      hexmap_name(state->campaign->map, end), steps, steps == 1 ? "" : "es",
                      force->id, allowed);
    check_steps(umpire, force, march.route, true);
    stacking_check(umpire, force, end, march.joining);
    force->moved += steps;
    travel(state, force, march.route, march.cause);
}

void movement_retreat(Umpire *umpire, Force *force, const GArray *route)
{
    State *state = umpire->state;
    check_steps(umpire, force, route, false);
    stacking_check(umpire, force, hexes_at(route, route->len - 1), false);
    men_spike_guns(state, force, true, CAUSE_RETREAT);
    travel(state, force, route, CAUSE_RETREAT);
}

/* Those who come to the guns count as part of the army that is there. */
GPtrArray *movement_guns_faults(const State *state, const Force *force, GArray **route)
{
    const Hex hex = state_open_battle(state)->hex;
    GPtrArray *faults = movement_hindrances(state, force);
    add_forcing_faults(state, force, faults);
    g_autoptr(GPtrArray) stacking = stacking_faults(state, force, hex, true);
    FOR_EACH (const char, fault, stacking)
        g_ptr_array_add(faults, g_strdup(fault));
    *route = route_find(state, force, force->at, hex, HEED_ENEMY | HEED_FLOODS);
    if (!*route)
        g_ptr_array_add(
            faults, g_strdup_printf("%s has no way there, for the enemy or the rivers", force->id));
    return faults;
}

GArray *movement_heed_the_guns(Umpire *umpire, Force *force)
{
    GArray *route = NULL;
    const Hex hex = state_open_battle(umpire->state)->hex;
    g_autoptr(GPtrArray) faults = movement_guns_faults(umpire->state, force, &route);
    forces_check_in_play(umpire, force);
    FOR_EACH (const char, fault, faults)
        umpire_object(umpire, NULL, "it takes no part in this battle", "%s", fault);
    force->forced_in = umpire->state->campaign->turn;
    route = route ? route : route_find(umpire->state, NULL, force->at, hex, HEED_NOTHING);
    return route ? route : g_array_append_val(hexes_new(), hex);
}

void movement_to_the_guns(State *state, Force *force, const GArray *route)
{
    force->moved += (int)route->len;
    if (route->len > 0)
        travel(state, force, route, CAUSE_GUNS);
}
