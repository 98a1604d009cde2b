/* move, march, and retreat on a map. */
#include "base/each.h"
#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_places.h"
#include "entry/common/parse_strain.h"
#include "rules/campaign/combat.h"
#include "rules/campaign/evasion.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/movement.h"
#include "rules/map/going.h"
#include "rules/map/organise.h"
#include "rules/map/route.h"

/* The force, where it is going, and the way. */
typedef struct {
    Force *force;
    const Word *where;
    GArray *waypoints; /* Hex, ending with the goal if that is known */
} MoveWords;

static void move_words_clear(MoveWords *move)
{
    g_clear_pointer(&move->waypoints, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MoveWords, move_words_clear)

static MoveWords read_move_words(Entry *entry)
{
    const Word *who = entry_need(entry, "a force");
    MoveWords move = {parse_force(entry, who), who ? entry_need(entry, "a place or a hex") : NULL,
                      NULL};
    move.waypoints = parse_waypoints(entry, move.where);
    return move;
}

/* The route through the waypoints. One that cannot be reached is added as a single step, so that
 * the march reports the rule that it breaks, or `anyway` overrules it. */
static GArray *find_way(const State *state, const Force *force, const GArray *waypoints, int parts)
{
    GArray *route = hexes_new();
    Force scout = *force;
    for (guint i = 0; i < waypoints->len; i++) {
        const Hex next = hexes_at(waypoints, i);
        g_autoptr(GArray) way = hexmap_distance(state->campaign->map, scout.at, next) == 1
                                    ? NULL
                                    : route_within(state, &scout, next, parts);
        const guint first = route->len;
        if (way)
            g_array_append_vals(route, way->data, way->len);
        else
            g_array_append_val(route, next);
        going_spend(state, force->at, route, first, &parts);
        scout.at = next;
    }
    return route;
}

static void join_there(Entry *entry, Force *force, Force *into)
{
    if (!into || into == force)
        return;
    if (into->side == force->side)
        organise_join(&entry->umpire, force, into);
    else
        entry_mismatch(entry, entry_tail(entry), "name a force of its own side",
                       "%s is an enemy of %s", into->id, force->id);
    entry_store(entry, " join=%s", into->id);
}

/* The tries are stored before the march, so a replay has none to make. False if one has cut it
 * short. */
static bool march_past(Entry *entry, const Force *force, GArray *route)
{
    if (entry->mode != ENTRY_LIVE || !entry->stored || entry->mending)
        return true;
    entry_store_afresh(entry);
    const bool whole = evasion_march_past(&entry->umpire, force, route, entry_roll_interception);
    const bool ruled = entry->ruled;
    entry_store_next(entry, entry->kind->word);
    entry->ruled = ruled;
    return whole;
}

static void apply_move(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    g_auto(MoveWords) move = read_move_words(entry);
    Force *into = parse_force(entry, entry_option(entry, "join"));
    if (!entry_ready(entry) || !move.force || !move.where || move.waypoints->len == 0)
        return;
    g_autoptr(GArray) route =
        find_way(entry->state, move.force, move.waypoints, movement_left(entry->state, move.force));
    if (route->len == 0)
        entry_mismatch(entry, move.where->at, "name another place", "%s is there already",
                       move.force->id);
    entry_check_plan(entry, move.force, route);
    into = march_past(entry, move.force, route) ? into : NULL;
    store_way(entry, move.force, route);
    if (movement_march(&entry->umpire, move.force, (March){route, 0, CAUSE_MARCH, into != NULL}))
        join_there(entry, move.force, into);
}

const EntryKind ENTRY_MOVE = {
    .word = "move",
    .apply = apply_move,
    .notes_changes = true,
    .keys = NAMES("via", "join"),
    .usage = "move FORCE WHERE [via=WHERE,...] [join=FORCE]",
    .summary = "Move a force",
    .details = "WHERE is a place, a hex such as 0812, or a force. The program finds the way.\n"
               "  via=    places to pass through\n"
               "  join=   a force there that it becomes a part of",
    .example = "move FR2 Weimar",
};

static void apply_march(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    State *state = entry->state;
    g_auto(MoveWords) move = read_move_words(entry);
    Force *force = move.force;
    GivenDie die = parse_die(entry, entry_next_word(entry), D6);
    g_auto(GivenStrain) strain = parse_strain(entry);
    Force *into = parse_force(entry, entry_option(entry, "join"));
    if (!entry_ready(entry) || !force || move.waypoints->len == 0)
        return;
    entry_offer_die(entry, ROLL_FORCED_MARCH, die);
    const int extra = movement_roll_forced_march(&entry->umpire, force);
    die = entry_last_roll(entry, ROLL_FORCED_MARCH).given.die;
    g_autoptr(GArray) route =
        find_way(state, force, move.waypoints, movement_left(state, force) + extra * OPEN_HEX);
    const guint reach = movement_reach(state, force, route, extra);
    bool falls_short = route->len > reach && entry->mode == ENTRY_LIVE && !entry->anyway;
    if (falls_short)
        g_array_set_size(route, reach);
    entry_check_plan(entry, force, NULL);
    falls_short |= !march_past(entry, force, route);
    store_way(entry, force, route);
    store_die(entry, " ", die);
    movement_force_march(&entry->umpire, force);
    const bool arrived = movement_march(
        &entry->umpire, force, (March){route, extra, CAUSE_FORCED_MARCH, into && !falls_short});
    if (route->len == 0)
        state_record_campaign(
            state,
            (CampaignEvent){CAMPAIGN_HALT, force, .halt = halt_for(state, force, HALT_NO_GROUND)});
    g_autoptr(GPtrArray) units = force_survivors(force, &state->rules);
    apply_strain(entry, &strain, units, die);
    join_there(entry, force, falls_short || !arrived ? NULL : into);
}

const EntryKind ENTRY_MARCH = {
    .word = "march",
    .apply = apply_march,
    .notes_changes = true,
    .keys = NAMES("via", "join", "strain", "strained"),
    .usage = "march FORCE WHERE D6 [strain=D6,...]",
    .summary = "Make a forced march",
    .details = "The die adds hexes to its move; if they are too few, it goes as far as it can. "
               "It takes\n"
               "via= and join= as move does.\n"
               "  strain=   a die for each brigade, if the march strains",
    .example = "march FR2 Naumburg 3",
};

static bool must_retreat(G_GNUC_UNUSED const State *state, const Force *force)
{
    return force->must_retreat;
}

/* A retreat keeps out of the enemy's towns if it can. */
static GArray *way_of_retreat(const State *state, const Force *force, const GArray *waypoints)
{
    const int hexes = state->rules.movement.retreat;
    g_autoptr(GArray) clear = waypoints->len == 1
                                  ? route_find(state, force, force->at, hexes_at(waypoints, 0),
                                               AVOID_ENEMY | AVOID_CONQUEST)
                                  : NULL;
    return clear && (int)clear->len == hexes ? g_steal_pointer(&clear)
                                             : find_way(state, force, waypoints, hexes * OPEN_HEX);
}

static void retreat_one(Entry *entry, Force *force, const GArray *waypoints, bool surrenders)
{
    const State *state = entry->state;
    const int hexes = state->rules.movement.retreat;
    const bool chooses = waypoints->len == 0 && !surrenders && entry->mode == ENTRY_LIVE;
    g_autoptr(GArray) route = chooses              ? route_homeward(state, force, hexes)
                              : waypoints->len > 0 ? way_of_retreat(state, force, waypoints)
                                                   : NULL;
    if (surrenders || (chooses && !route && force->must_retreat)) {
        entry_store(entry, " %s none", force->id);
        combat_surrender(&entry->umpire, force, hexes);
    } else if (route && route->len > 0) {
        store_way(entry, force, route);
        movement_retreat(&entry->umpire, force, route);
    } else {
        entry_mismatch(entry, entry_tail(entry),
                       "name a hex and add anyway, or give none as the place, and it surrenders",
                       "%s has nowhere to retreat to", force->id);
    }
}

void entry_retreat_on_map(Entry *entry)
{
    g_autoptr(GPtrArray) forces =
        parse_forces(entry, entry_need(entry, "a force or a side"), must_retreat);
    const Word *place = entry_next_word(entry);
    const bool surrenders = names_nowhere(entry, place);
    const Word *where = surrenders ? NULL : place;
    g_autoptr(GArray) waypoints = parse_waypoints(entry, where);
    if (!entry_ready(entry) || (where && waypoints->len == 0))
        return;
    FOR_EACH (Force, force, forces) {
        if (force_at > 0)
            entry_store_next(entry, entry->kind->word);
        retreat_one(entry, force, waypoints, surrenders);
    }
}
