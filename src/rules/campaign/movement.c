#include "rules/campaign/movement.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/mobilization.h"
#include "rules/map/contact.h"
#include "rules/map/fog.h"
#include "rules/map/forces.h"
#include "rules/map/going.h"
#include "rules/map/men.h"
#include "rules/map/neutrals.h"
#include "rules/map/route.h"
#include "rules/map/stacking.h"
#include "rules/setup/forced_march.h"

int movement_left(const State *state, const Force *force)
{
    return forces_speed(state, force) * OPEN_HEX - force->spent;
}

static int allowance(const State *state, const Force *force, int extra)
{
    return MAX(movement_left(state, force), 0) + extra * OPEN_HEX;
}

guint movement_reach(const State *state, const Force *force, const GArray *route, int extra)
{
    return going_spend(state, force->at, route, 0, &(int){allowance(state, force, extra)});
}

/* A march that goes too far by a ruling leaves nothing owing. */
static void spend(const State *state, Force *force, const GArray *route, int extra)
{
    const int allowed = allowance(state, force, extra);
    int left = allowed;
    const guint steps = going_spend(state, force->at, route, 0, &left);
    force->moved += (int)route->len;
    force->spent += allowed - left;
    force->owed = steps == route->len ? MAX(-left, 0) : 0;
}

static bool has_lately_forced(const State *state, const Force *force)
{
    return force->forced_in > 0 && force->forced_in >= state->campaign->turn - 1;
}

static void add_forcing_breaches(const State *state, const Force *force, GPtrArray *faults)
{
    const int turn = state->campaign->turn;
    if (!state->rules.movement.forced)
        g_ptr_array_add(faults, g_strdup("this campaign has no forced marches (movement.forced)"));
    if (has_lately_forced(state, force))
        g_ptr_array_add(faults, g_strdup_printf("%s forced a march %s turn", force->id,
                                                force->forced_in == turn ? "this" : "last"));
}

bool movement_may_be_forced(const State *state, const Force *force)
{
    return state->rules.movement.forced && !has_lately_forced(state, force);
}

int movement_roll_forced_march(Umpire *umpire, const Force *force)
{
    const int face = umpire_die(umpire, ROLL_FORCED_MARCH, force->id, D6);
    return face ? forced_march_hexes(&umpire->state->rules, face) : 0;
}

void movement_force_march(Umpire *umpire, Force *force)
{
    g_autoptr(GPtrArray) faults = strings_new();
    add_forcing_breaches(umpire->state, force, faults);
    FOR_EACH (const char, fault, faults)
        umpire_object(umpire, NULL, "it may move as usual", "%s", fault);
    force->forced_in = umpire->state->campaign->turn;
}

static void check_steps(Umpire *umpire, const Force *force, const GArray *route, bool avoids_floods)
{
    const State *state = umpire->state;
    const HexMap *map = state->campaign->map;
    bool flooded = false;
    const char *trespass = NULL;
    for (guint i = 0; i < route->len; i++) {
        const Hex from = i > 0 ? hexes_at(route, i - 1) : force->at;
        const Hex to = hexes_at(route, i);
        if (from != NO_HEX && hexmap_distance(map, from, to) != 1)
            umpire_object(umpire, NULL, "give each hex on the way", "%s is not next to %s",
                          hexmap_name(map, to), hexmap_name(map, from));
        if (!going_allows(state, from, to))
            umpire_object(umpire, NULL, "go round", "no force can enter %s%s", hexmap_name(map, to),
                          hexmap_is_passable(map, to) && state->rules.movement.ground
                              ? " but by its road"
                              : "");
        if (i + 1 < route->len && fog_sees_enemy_at(state, to, forces_camp(state, force)))
            umpire_object(umpire, NULL, "go round, or stop there", "the enemy is in the way at %s",
                          hexmap_name(map, to));
        trespass = trespass ? trespass : neutrals_trespass(state, from, to);
        if (avoids_floods && !flooded && from != NO_HEX && going_is_flooded(state, from, to)) {
            flooded = true;
            umpire_object(umpire, NULL, "wait for it to clear",
                          "in bad weather no force enters or leaves a river hex, as from %s to %s",
                          hexmap_name(map, from), hexmap_name(map, to));
        }
    }
    if (!force->order.trespasses)
        neutrals_check(umpire, trespass);
}

static void travel(State *state, Force *force, const GArray *route, Cause cause)
{
    Hex crossed = NO_HEX;
    for (guint i = 0; i < route->len && force->at != NO_HEX; i++)
        if (going_crosses_river(state, i > 0 ? hexes_at(route, i - 1) : force->at,
                                hexes_at(route, i)))
            crossed = hexes_at(route, i);
    const Hex from = force->at;
    const guint waypoints = force->order.waypoints->len;
    forces_go(state, force, route, cause);
    if (force->order.waypoints->len == waypoints)
        route_skip_waypoints(state, force, from, route);
    if (crossed != NO_HEX && state->rules.rivers.delay > 0) {
        force->halted_until = state->campaign->turn + 1 + state->rules.rivers.delay;
        state_record_campaign(state,
                              (CampaignEvent){CAMPAIGN_CROSSING, force, .crossing = {crossed}});
    }
    invasion_watch_march(state, force, route);
    fog_watch_march(state, force, route);
    if (cause == CAUSE_GUNS || !forces_enemy_at(state, force->at, forces_camp(state, force)))
        return;
    FOR_EACH (Force, there, state->roster->forces)
        if (there->at == force->at && !there->order.by_plan)
            forces_cancel_order(there);
    state_record_campaign(state, (CampaignEvent){CAMPAIGN_MEETING, force, .meeting = {force->at}});
}

bool movement_march(Umpire *umpire, Force *force, March march)
{
    State *state = umpire->state;
    const int steps = (int)march.route->len;
    const int allowed = (int)movement_reach(state, force, march.route, march.extra);
    forces_check_in_play(umpire, force);
    g_autoptr(GPtrArray) hindrances = halts_in_words(state, force);
    FOR_EACH (const char, why, hindrances)
        umpire_object(umpire, NULL,
                      halts_forbid(state, force, HALT_BESIEGED)
                          ? "it can make a sortie, with battle NAME at=WHERE or resolve at=WHERE"
                          : "halfbound status says what is due",
                      "%s", why);
    if (steps == 0)
        return true;
    const Hex end = hexes_at(march.route, march.route->len - 1);
    if (steps > allowed)
        umpire_object(umpire, NULL, "order sets it on its way, turn by turn",
                      "%s is %d hex%s off, and %s can move %d in this turn",
                      hexmap_name(state->campaign->map, end), steps, steps == 1 ? "" : "es",
                      force->id, allowed);
    check_steps(umpire, force, march.route, true);
    stacking_check(umpire, force, end, march.joining);
    g_autoptr(GArray) made = g_array_append_vals(hexes_new(), march.route->data,
                                                 fog_steps_to_contact(state, force, march.route));
    spend(state, force, made, march.extra);
    travel(state, force, made, march.cause);
    return made->len == march.route->len;
}

void movement_step_out(State *state, Force *force, Hex hex)
{
    g_autoptr(GArray) route = g_array_append_val(hexes_new(), hex);
    spend(state, force, route, 0);
    travel(state, force, route, CAUSE_MARCH);
}

void movement_put(State *state, Force *force, Hex hex)
{
    const Hex from = force->at;
    g_autoptr(GArray) route = g_array_append_val(hexes_new(), hex);
    forces_put(state, force, hex, CAUSE_SET);
    route_skip_waypoints(state, force, from, route);
}

static void check_conquers_nothing(Umpire *umpire, const Force *force, const GArray *route)
{
    const State *state = umpire->state;
    const HexMap *map = state->campaign->map;
    guint step = 0;
    while (step < route->len && !route_is_enemy_town(state, force, hexes_at(route, step)))
        step++;
    if (step == route->len)
        return;

    g_autoptr(GArray) refuges = route_refuges(state, force, (int)route->len);
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < refuges->len; i++)
        g_ptr_array_add(names, g_strdup(hexmap_name(map, hexes_at(refuges, i))));
    g_autofree char *list = text_list(strings_items(names), "or");
    g_autofree char *remedy =
        names->len > 0
            ? g_strconcat("it may go to ", list, NULL)
            : g_strdup("it has nowhere to go: give none as the place, and it surrenders");
    umpire_object(umpire, NULL, remedy, "the enemy holds %s, and a retreat conquers nothing",
                  hexmap_name(map, hexes_at(route, step)));
}

void movement_withdraw(Umpire *umpire, Force *force, const GArray *route)
{
    g_assert(route->len > 0);
    State *state = umpire->state;
    check_steps(umpire, force, route, false);
    check_conquers_nothing(umpire, force, route);
    stacking_check(umpire, force, hexes_at(route, route->len - 1), false);
    force->repulsed = force->duty != DUTY_NONE;
    men_lose_guns(state, force, true, CAUSE_RETREAT);
    travel(state, force, route, CAUSE_RETREAT);
}

void movement_retreat(Umpire *umpire, Force *force, const GArray *route)
{
    const State *state = umpire->state;
    const HexMap *map = state->campaign->map;
    const int hexes = state->rules.movement.retreat;
    g_assert(route->len > 0);
    const Hex end = hexes_at(route, route->len - 1);
    if (!force->must_retreat && !contact_may_break_off(state, force))
        umpire_object(umpire, NULL, "move it instead", "%s has lost no battle", force->id);
    if (hexmap_distance(map, force->at, end) != hexes || (int)route->len != hexes)
        umpire_object(umpire, NULL, "leave the place out to have one chosen",
                      "a retreat is %d hex%s, and %s is %u away", hexes, hexes == 1 ? "" : "es",
                      hexmap_name(map, end), route->len);
    if (fog_sees_enemy_at(state, end, forces_camp(state, force)))
        umpire_object(umpire, NULL, "retreat to a free hex", "the enemy is at %s",
                      hexmap_name(map, end));
    movement_withdraw(umpire, force, route);
}

/* For stacking, a force that comes to the guns counts as joining the army that is there. */
static GPtrArray *guns_breaches(const State *state, const Force *force, Hex hex, GArray **route)
{
    GPtrArray *faults = halts_in_words(state, force);
    add_forcing_breaches(state, force, faults);
    g_autoptr(GPtrArray) stacking = stacking_breaches(state, force, hex, true);
    FOR_EACH (const char, fault, stacking)
        g_ptr_array_add(faults, g_strdup(fault));
    *route = route_find(state, force, force->at, hex, AVOID_ENEMY | AVOID_FLOODS);
    if (!*route)
        g_ptr_array_add(
            faults, g_strdup_printf("%s has no way there, for the enemy or the rivers", force->id));
    return faults;
}

GArray *movement_way_to_guns(const State *state, const Force *force, Hex hex)
{
    const int within = state->rules.guns.within;
    if (!force_can_fight(force, &state->rules) || force->at == hex ||
        !movement_may_be_forced(state, force) ||
        hexmap_distance(state->campaign->map, force->at, hex) > within)
        return NULL;
    g_autoptr(GArray) route = NULL;
    g_autoptr(GPtrArray) faults = guns_breaches(state, force, hex, &route);
    return route && faults->len == 0 && (int)route->len <= within ? g_steal_pointer(&route) : NULL;
}

GArray *movement_try_for_guns(Umpire *umpire, Force *force)
{
    GArray *route = NULL;
    const Hex hex = state_open_battle(umpire->state)->hex;
    g_autoptr(GPtrArray) faults = guns_breaches(umpire->state, force, hex, &route);
    forces_check_in_play(umpire, force);
    FOR_EACH (const char, fault, faults)
        umpire_object(umpire, NULL, "it takes no part in this battle", "%s", fault);
    force->forced_in = umpire->state->campaign->turn;
    route = route ? route : route_find(umpire->state, NULL, force->at, hex, AVOID_NOTHING);
    return route ? route : g_array_append_val(hexes_new(), hex);
}

void movement_to_the_guns(State *state, Force *force, const GArray *route)
{
    force->moved += (int)route->len;
    force->spent += (int)route->len * OPEN_HEX;
    if (route->len > 0)
        travel(state, force, route, CAUSE_GUNS);
}
