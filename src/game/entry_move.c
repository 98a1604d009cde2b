/* move, march, order, and retreat on a map. */
#include "game/entries.h"

#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/movement.h"
#include "campaign/orders.h"
#include "campaign/organise.h"
#include "campaign/route.h"
#include "game/atlas.h"
#include "game/strain.h"
#include "setup/march.h"
#include "text/each.h"

/* The force, where it is going, and the way. */
typedef struct {
    Force *force;
    const Word *where;
    GArray *waypoints; /* Hex, ending with the goal if that is known */
} Errand;

static void errand_clear(Errand *errand)
{
    g_clear_pointer(&errand->waypoints, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Errand, errand_clear)

static GArray *read_waypoints(Entry *entry, const Word *where)
{
    GArray *waypoints = atlas_hexes(entry, entry_option(entry, "via"));
    const Hex goal = atlas_hex(entry, where);
    return goal == NO_HEX ? g_array_set_size(waypoints, 0) : g_array_append_val(waypoints, goal);
}

static Errand read_errand(Entry *entry)
{
    const Word *who = entry_need(entry, "a force");
    Errand errand = {atlas_force(entry, who), who ? entry_need(entry, "a place or a hex") : NULL,
                     NULL};
    errand.waypoints = read_waypoints(entry, errand.where);
    return errand;
}

/* Where there is no way at all it goes straight there, so that the rule is named, or overruled. */
static GArray *find_way(const State *state, const Force *force, const GArray *waypoints, int most)
{
    GArray *route = hexes_new();
    Force scout = *force;
    for (guint i = 0; i < waypoints->len; i++) {
        const Hex next = hexes_at(waypoints, i);
        g_autoptr(GArray) way = hexmap_distance(state->campaign->map, scout.at, next) == 1
                                    ? NULL
                                    : route_within(state, &scout, next, most - (int)route->len);
        if (way)
            g_array_append_vals(route, way->data, way->len);
        else
            g_array_append_val(route, next);
        scout.at = next;
    }
    return route;
}

static void store_way(Entry *entry, const Force *force, const GArray *route)
{
    entry_store(entry, " %s", force->id);
    atlas_store_hex(entry, " ", route->len > 0 ? hexes_at(route, route->len - 1) : force->at);
    atlas_store_hexes(entry, " via=", route, MAX(route->len, 1) - 1);
}

/* The moves that `next` stored need no second look, which would mean finding their way again. */
static void check_plan(Entry *entry, const Force *force, const GArray *route)
{
    if (force->duty < DUTY_MUSTERS || entry->nested ||
        (entry->mode == ENTRY_REPLAY && !entry->anyway))
        return;
    g_autofree char *why = NULL;
    g_autoptr(GArray) planned = route && orders_are_due(entry->state, force)
                                    ? orders_stretch(entry->state, force, &why)
                                    : hexes_new();
    if (!route || planned->len == 0 || route->len == 0 ||
        hexes_at(planned, planned->len - 1) != hexes_at(route, route->len - 1))
        umpire_object(&entry->umpire, NULL, "next moves it",
                      "%s follows its side's plan to the letter", force->id);
}

static void join_there(Entry *entry, Force *force, Force *into)
{
    if (!into || into == force)
        return;
    if (into->side == force->side)
        organise_join(&entry->umpire, force, into);
    else
        entry_unfit(entry, entry_tail(entry), "name a force of its own side",
                    "%s is an enemy of %s", into->id, force->id);
    entry_store(entry, " join=%s", into->id);
}

void entry_move(Entry *entry)
{
    if (!atlas_open(entry, true, NULL))
        return;
    g_auto(Errand) errand = read_errand(entry);
    Force *into = atlas_force(entry, entry_option(entry, "join"));
    if (!entry_ready(entry) || !errand.force || !errand.where || errand.waypoints->len == 0)
        return;
    g_autoptr(GArray) route = find_way(entry->state, errand.force, errand.waypoints,
                                       movement_left(entry->state, errand.force));
    if (route->len == 0)
        entry_unfit(entry, errand.where->at, "name another place", "%s is there already",
                    errand.force->id);
    check_plan(entry, errand.force, route);
    store_way(entry, errand.force, route);
    movement_march(&entry->umpire, errand.force, (March){route, 0, CAUSE_MARCH, into != NULL});
    join_there(entry, errand.force, into);
}

static int longest_forced_march(const Rulebook *rules)
{
    int longest = 0;
    for (int face = 1; face <= D6; face++)
        longest = MAX(longest, march_hexes(rules, face));
    return longest;
}

void entry_march(Entry *entry)
{
    if (!atlas_open(entry, true, NULL))
        return;
    State *state = entry->state;
    g_auto(Errand) errand = read_errand(entry);
    Force *force = errand.force;
    Throw die = throws_read(entry, entry_next(entry), D6);
    g_auto(Strain) strain = strain_read(entry);
    Force *into = atlas_force(entry, entry_option(entry, "join"));
    if (!entry_ready(entry) || !force || errand.waypoints->len == 0)
        return;
    const int extra = throws_need(entry, &die, D6, force->id, "a forced march")
                          ? march_hexes(&state->rules, die.face)
                          : 0;
    const int usual = movement_left(state, force);
    g_autoptr(GArray) route = find_way(state, force, errand.waypoints, usual + extra);

    /* A goal that a better die would have reached is marched toward. */
    const bool falls_short = (int)route->len > usual + extra &&
                             (int)route->len <= usual + longest_forced_march(&state->rules) &&
                             entry->mode == ENTRY_LIVE && !entry->anyway;
    if (falls_short)
        g_array_set_size(route, (guint)(usual + extra));
    check_plan(entry, force, NULL);
    store_way(entry, force, route);
    throws_store(entry, " ", die);
    movement_force_march(&entry->umpire, force);
    movement_march(&entry->umpire, force,
                   (March){route, extra, CAUSE_FORCED_MARCH, into && !falls_short});
    if (route->len == 0)
        state_report(state, EVENT_HALT, force)->text = "the forced march gains no ground";
    g_autoptr(GPtrArray) units = force_survivors(force, &state->rules);
    strain_apply(entry, &strain, units, die);
    join_there(entry, force, falls_short ? NULL : into);
}

void entry_order(Entry *entry)
{
    if (!atlas_open(entry, true, NULL))
        return;
    State *state = entry->state;
    const bool cancels = !hexmap_named(state->campaign->map, "none") && entry_flag(entry, "none");
    g_auto(Errand) errand =
        cancels ? (Errand){atlas_force(entry, entry_need(entry, "a force")), NULL, hexes_new()}
                : read_errand(entry);
    Force *force = errand.force;
    if (!entry_ready(entry) || !force || (!cancels && errand.waypoints->len == 0))
        return;
    forces_check_in_play(&entry->umpire, force);
    check_plan(entry, force, NULL);
    for (guint i = 0; i < errand.waypoints->len; i++)
        if (!hexmap_is_passable(state->campaign->map, hexes_at(errand.waypoints, i)))
            entry_unfit(entry, entry_tail(entry), "give a hex of open ground",
                        "no force can enter %s",
                        hexmap_name(state->campaign->map, hexes_at(errand.waypoints, i)));
    force->duty = DUTY_NONE;
    orders_give(state, force, errand.waypoints);
    state_report(state, EVENT_ORDER, force)->to =
        force_has_order(force) ? hexes_at(errand.waypoints, errand.waypoints->len - 1) : NO_HEX;
    if (cancels)
        entry_store(entry, " %s none", force->id);
    else
        store_way(entry, force, errand.waypoints);
}

static bool must_retreat(G_GNUC_UNUSED const State *state, const Force *force)
{
    return force->must_retreat;
}

static void retreat_one(Entry *entry, Force *force, const GArray *waypoints)
{
    const State *state = entry->state;
    const HexMap *map = state->campaign->map;
    const int hexes = state->rules.movement.retreat;
    g_autoptr(GArray) route = waypoints->len > 0 ? find_way(state, force, waypoints, hexes) : NULL;
    if (!route && entry->mode == ENTRY_LIVE)
        route = route_homeward(state, force, hexes);
    if (!route || route->len == 0) {
        entry_unfit(entry, entry_tail(entry),
                    "name a hex and add anyway, or take it off the map with set FORCE at=none",
                    "%s has nowhere to retreat to", force->id);
        return;
    }
    const Hex end = hexes_at(route, route->len - 1);
    if (!force->must_retreat && !contact_may_break_off(state, force))
        umpire_object(&entry->umpire, NULL, "move it instead", "%s has lost no battle", force->id);
    if (hexmap_distance(map, force->at, end) != hexes || (int)route->len != hexes)
        umpire_object(&entry->umpire, NULL, "leave the place out to have one chosen",
                      "a retreat is %d hex%s, and %s is %u away", hexes, hexes == 1 ? "" : "es",
                      hexmap_name(map, end), route->len);
    if (forces_enemy_at(state, end, forces_camp(state, force)))
        umpire_object(&entry->umpire, NULL, "retreat to a free hex", "the enemy is at %s",
                      hexmap_name(map, end));
    store_way(entry, force, route);
    movement_retreat(&entry->umpire, force, route);
}

void entry_retreat_on_map(Entry *entry)
{
    g_autoptr(GPtrArray) forces =
        atlas_forces(entry, entry_need(entry, "a force or a side"), must_retreat);
    const Word *where = entry_next(entry);
    g_autoptr(GArray) waypoints = read_waypoints(entry, where);
    if (!entry_ready(entry) || (where && waypoints->len == 0))
        return;
    FOR_EACH (Force, force, forces) {
        entry_store(entry, "%s", force_at == 0 ? "" : " then retreat");
        retreat_one(entry, force, waypoints);
        if (entry->ruled && force_at + 1 < forces->len)
            entry_store(entry, " anyway");
    }
}
