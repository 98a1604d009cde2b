#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_dice.h"
#include "entry/common/parse_strain.h"
#include "entry/common/parse_units.h"
#include "entry/common/rehearsal.h"
#include "entry/setup/setup_entries.h"
#include "rules/campaign/movement.h"
#include "rules/setup/arrivals.h"
#include "rules/setup/forced_march.h"

enum { FARTHEST = 999, LATEST_BOUND = 999 };

#define FALLS_SHORT "none" /* the value of bound= for a march that falls short */

typedef struct {
    GivenDie march, arrival;
    const Word *bound, *edge; /* the result, if it is stated */
    int stated_bound;
    int distance; /* or 0 */
} GivenMarch;

static int read_bound(Entry *entry, const Word *option)
{
    return option && text_same(option->value, FALLS_SHORT)
               ? 0
               : entry_number(entry, option, 1, LATEST_BOUND, 0);
}

static bool has_distance(Entry *entry, GunsMarch march)
{
    if (!march.distance)
        entry_mismatch(entry, entry_tail(entry), "add the hexes, as in distance=2",
                       "guns needs the distance");
    return march.distance > 0;
}

static void add_to_query(Entry *entry, GivenMarch given, const GPtrArray *units, GunsMarch march)
{
    if (has_distance(entry, march))
        forced_march_to_guns(&entry->umpire, units, march);
    entry->query->distance = march.distance;
    rehearsal_add_face(entry, given.march.face);
    rehearsal_add_face(entry, given.arrival.face);
}

/* False if a die or the distance is missing. */
static bool work_out(Entry *entry, GivenMarch *given, const char *whose, GunsMarch *march)
{
    if (!has_distance(entry, *march))
        return false;
    given->arrival.program |= given->march.program && !given->arrival.at.text;
    entry_offer_die(entry, ROLL_GUNS, given->march);
    entry_offer_die(entry, ROLL_ARRIVAL, given->arrival);
    const bool whole = forced_march_roll_to_guns(&entry->umpire, whose, march);
    if (whole)
        report_spare_die(entry, entry_withdraw_die(entry, ROLL_ARRIVAL, NULL));
    given->march = entry_last_roll(entry, ROLL_GUNS).given.die;
    given->arrival = entry_last_roll(entry, ROLL_ARRIVAL).given.die;
    return whole;
}

/* A stated result stands in place of the one that was worked out. */
static void take_result(Entry *entry, GivenMarch given, int bound, bool worked_out,
                        GunsMarch *march)
{
    g_autofree char *edge = given.edge ? text_clean(given.edge->value) : NULL;
    if (worked_out && given.bound && bound != march->bound)
        entry_contradiction(entry, given.bound,
                            march->bound ? "the dice bring it on in bound %d"
                                         : "the dice leave it short",
                            march->bound);
    else if (worked_out && edge && march->edge && !text_same(edge, march->edge))
        entry_contradiction(entry, given.edge, "the dice bring it on at the %s edge", march->edge);
    march->bound = given.bound ? bound : march->bound;
    march->edge = edge && *edge ? state_keep(entry->state, edge) : march->edge;
    if (march->bound == 0)
        march->edge = NULL;
    else if (!march->edge)
        march->edge = entry->state->rules.guns.edges.at[0];
}

static void store_march(Entry *entry, GivenMarch given, GunsMarch march)
{
    if (march.distance)
        entry_store(entry, " distance=%d", march.distance);
    store_die(entry, " ", given.march);
    store_die(entry, " ", given.arrival);
    if (march.bound) {
        entry_store(entry, " bound=%d", march.bound);
        entry_store_name(entry, " edge=", march.edge);
    } else {
        entry_store(entry, " bound=" FALLS_SHORT);
    }
}

/* The force on the map that `who` names; NULL if none, or if no battle is open on the map. */
static Force *find_force(const Entry *entry, const Word *who)
{
    const Battle *battle = state_open_battle(entry->state);
    g_autoptr(GArray) found = who && battle && battle->hex != NO_HEX
                                  ? roster_find(entry->state->roster, who->text, WHO_ANY)
                                  : NULL;
    const Who one = found && found->len == 1 ? g_array_index(found, Who, 0) : (Who){0};
    return one.kind == WHO_FORCE && one.force->at != NO_HEX ? one.force : NULL;
}

/* `force` is NULL for units that are not a force on the map. */
static void march_to_guns(Entry *entry, Force *force, const GPtrArray *units, GivenMarch given,
                          const GivenStrain *strain)
{
    GunsMarch march = {.distance = given.distance};
    g_autoptr(GArray) route = force ? movement_try_for_guns(&entry->umpire, force) : NULL;
    march.distance = route && !march.distance ? (int)route->len : march.distance;
    if (entry->query) {
        add_to_query(entry, given, units, march);
        return;
    }
    const bool by_dice = given.march.at.text || !given.bound;
    const bool worked_out =
        by_dice && work_out(entry, &given, ((const Unit *)units->pdata[0])->id, &march);
    if (!worked_out && !given.bound)
        return;
    take_result(entry, given, given.stated_bound, worked_out, &march);
    if (force)
        entry_store(entry, " %s", force->id);
    else
        entry_store_units(entry, " ", units);
    if (route && march.bound)
        movement_to_the_guns(entry->state, force, route);
    store_march(entry, given, march);
    forced_march_to_guns(&entry->umpire, units, march);
    apply_strain(entry, strain, units, given.march);
    arrivals_bring(entry->state);
}

static void apply_guns(Entry *entry)
{
    const Word *who = entry_need(entry, "a force, formation or unit");
    Force *force = find_force(entry, who);
    g_autoptr(GPtrArray) units = force ? force_survivors(force, &entry->state->rules)
                                       : parse_members(entry, who, unit_survives, "left");
    GivenMarch given = {.bound = entry_option(entry, "bound"), .edge = entry_option(entry, "edge")};
    given.march = parse_die(entry, entry_next_word(entry), D6);
    given.arrival = parse_die(entry, entry_next_word(entry), D6);
    given.distance = entry_number(entry, entry_option(entry, "distance"), 1, FARTHEST, 0);
    given.stated_bound = read_bound(entry, given.bound);
    g_auto(GivenStrain) strain = parse_strain(entry);
    if (!entry_ready_in_battle(entry) || units->len == 0)
        return;

    march_to_guns(entry, force, units, given, &strain);
}

void entry_roll_for_guns(Entry *entry, Force *force)
{
    g_autoptr(GPtrArray) units = force_survivors(force, &entry->state->rules);
    g_auto(GivenStrain) strain = {NULL, parse_dice(entry, NULL, NOWHERE, D6), g_ptr_array_new()};
    march_to_guns(entry, force, units, (GivenMarch){0}, &strain);
}

const EntryKind ENTRY_GUNS = {
    .word = "guns",
    .apply = apply_guns,
    .topic = ODDS_FOR_GUNS,
    .keys = NAMES("distance", "strain", "strained", "bound", "edge"),
    .usage = "guns WHO [distance=N] D6 [D6] [strain=D6,...]",
    .summary = "March to the sound of the guns",
    .details =
        "WHO leaves the table and tries a forced march. The first die is the march, and the\n"
        "second, if it gets there, gives its edge and bound.\n"
        "  distance= in hexes; for a force on a map it is known\n"
        "  strain=   a die for each brigade, if the march strains\n"
        "  bound=, edge=, strained=   the results, in place of the dice",
    .example = "guns \"Cavalry Division\" distance=2 4 6 strain=4,3",
};
