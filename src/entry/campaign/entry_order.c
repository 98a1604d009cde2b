#include "base/each.h"
#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/parse_places.h"
#include "rules/campaign/orders.h"
#include "rules/map/forces.h"
#include "rules/map/neutrals.h"
#include "rules/turn/forecasts.h"

/* Where the forces are to go. With neither waypoints nor a target, their orders are cancelled. */
typedef struct {
    GArray *waypoints; /* Hex */
    Force *target;
    OrderManner manner;
    Position at;
} Goal;

static void goal_clear(Goal *goal)
{
    g_array_unref(goal->waypoints);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Goal, goal_clear)

/* False if there is none. */
static bool read_goal(Entry *entry, Goal *goal)
{
    const Word *join = entry_option(entry, "join");
    const Word *word = join ? join : entry_option(entry, "follow");
    if (word) {
        Force *sighted = join ? NULL : roster_sighted(entry->state->roster, word->value);
        *goal = (Goal){goal->waypoints,
                       sighted ? sighted : parse_force(entry, word),
                       {.joins = join != NULL},
                       word->at};
        return goal->target != NULL;
    }
    word = entry_need(entry, "a place or a hex, follow=FORCE or join=FORCE");
    g_array_unref(goal->waypoints);
    *goal = (Goal){parse_waypoints(entry, word), .at = word ? word->at : NOWHERE};
    return goal->waypoints->len > 0;
}

static void order_after(Entry *entry, Force *force, const Goal *goal)
{
    Force *target = goal->target;
    if (target == force || (goal->manner.joins && target->side != force->side) ||
        orders_whereabouts(entry->state, force, target) == NO_HEX) {
        entry_mismatch(entry, goal->at,
                       goal->manner.joins ? "name another force of its own side"
                                          : "name another force that is at war",
                       "%s cannot %s %s", force->id, goal->manner.joins ? "join" : "follow",
                       target->id);
        return;
    }
    if (goal->manner.joins && (force->alone || target->alone))
        umpire_object(&entry->umpire, NULL, "have it follow instead", "%s joins nobody",
                      (force->alone ? force : target)->name);
    OrderManner manner = goal->manner;
    manner.joins &= !force->alone && !target->alone;
    orders_follow(entry->state, force, target, manner);
    entry_store(entry, " %s %s=%s", force->id, goal->manner.joins ? "join" : "follow", target->id);
}

static void order_to(Entry *entry, Force *force, const Goal *goal)
{
    State *state = entry->state;
    const char *trespass = NULL;
    for (guint i = 0; i < goal->waypoints->len; i++) {
        const Hex hex = hexes_at(goal->waypoints, i);
        if (!hexmap_is_passable(state->campaign->map, hex))
            entry_mismatch(entry, entry_tail(entry), "give a hex of open ground",
                           "no force can enter %s", hexmap_name(state->campaign->map, hex));
        trespass =
            trespass || hex == force->at ? trespass : neutrals_trespass(state, force->at, hex);
    }
    neutrals_check(&entry->umpire, trespass);
    orders_issue(state, force, goal->waypoints, goal->manner);
    if (goal->waypoints->len == 0)
        entry_store(entry, " %s %s", force->id, goal->manner.intercepts ? "intercept" : "none");
    else
        store_way(entry, force, goal->waypoints);
}

/* The order stands even if it cannot be met now, since the map may change. */
static void forecast(Entry *entry, const Force *force, Position at)
{
    g_autofree char *obstacle = order_forecast(entry->state, force);
    if (!obstacle)
        return;
    faults_warn(entry->faults, at, "as things stand this order cannot be met: %s", obstacle);
    faults_help(entry->faults, "it stands until the way is clear; order %s none cancels it",
                force->id);
}

static void apply_order(Entry *entry)
{
    if (!entry_needs_map(entry, true, NULL))
        return;
    const HexMap *map = entry->state->campaign->map;
    const bool intercepts = !hexmap_named(map, "intercept") && entry_flag(entry, "intercept");
    const bool cancels = intercepts || (!hexmap_named(map, "none") && entry_flag(entry, "none"));
    const Word *who = entry_need(entry, "a force");
    g_autoptr(GPtrArray) forces = parse_force_list(entry, who);
    g_auto(Goal) goal = {.waypoints = hexes_new()};
    const bool has_goal = cancels || (who && read_goal(entry, &goal));
    const Word *forced = cancels ? NULL : entry_option(entry, "forced");
    if (forced)
        value_switch(entry_value(forced), &goal.manner.forced, entry->faults);
    goal.manner.intercepts = intercepts;
    if (!entry_ready(entry) || !has_goal)
        return;
    if (goal.manner.forced && !entry->state->rules.movement.forced)
        entry_mismatch(entry, forced->at, "rule movement.forced=yes allows them",
                       "this campaign has no forced marches");
    if (intercepts && entry->state->rules.movement.intercept == 0)
        entry_mismatch(entry, entry_tail(entry), "rule movement.intercept=4 allows it",
                       "this campaign has no interception");
    FOR_EACH (Force, force, forces) {
        if (force_at > 0)
            entry_store_next(entry, entry->kind->word);
        forces_check_in_play(&entry->umpire, force);
        entry_check_plan(entry, force, NULL);
        (goal.target ? order_after : order_to)(entry, force, &goal);
        entry_store(entry, "%s", goal.manner.forced ? " forced=yes" : "");
    }
    FOR_EACH (const Force, force, forces)
        if (entry->mode == ENTRY_LIVE && !entry_failed(entry))
            forecast(entry, force, goal.at);
}

const EntryKind ENTRY_ORDER = {
    .word = "order",
    .apply = apply_order,
    .notes_changes = true,
    .keys = NAMES("via", "follow", "join", "forced"),
    .usage = "order FORCE,... WHERE [via=WHERE,...], or order FORCE,... "
             "follow=ID|join=ID|intercept|none",
    .summary = "Give forces a standing order",
    .details =
        "Each marches at each next in which it can, until it arrives or meets the enemy. You are\n"
        "told its way, and when it should arrive.\n"
        "  follow=   pursues an enemy, or keeps with a friend, wherever he goes\n"
        "  join=     marches to a friend, wherever he goes, and joins him\n"
        "  forced=yes   forces the march whenever it may, with the program's dice\n"
        "  intercept   stands, and tries to meet any enemy who marches past",
    .example = "order FR2 Leipzig",
};
