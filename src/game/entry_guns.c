#include "game/entries.h"

#include "campaign/movement.h"
#include "game/asking.h"
#include "game/naming.h"
#include "game/strain.h"
#include "setup/arrivals.h"
#include "setup/march.h"
#include "text/plain.h"

enum { FARTHEST = 999, LATEST_BOUND = 999 };

#define FALLS_SHORT "none" /* as a bound */

typedef struct {
    Throw march, arrival;
    const Word *bound, *edge; /* the result, if it is stated */
} Given;

static int read_bound(Entry *entry, const Word *option)
{
    return option && plain_same(option->value, FALLS_SHORT)
               ? 0
               : entry_number(entry, option, 1, LATEST_BOUND, 0);
}

static bool has_distance(Entry *entry, GunsMarch march)
{
    if (!march.distance)
        entry_unfit(entry, entry_tail(entry), "add the hexes, as in distance=2",
                    "guns needs the distance");
    return march.distance > 0;
}

static void ask_the_odds(Entry *entry, Given given, const GPtrArray *units, GunsMarch march)
{
    if (has_distance(entry, march))
        march_to_the_guns(&entry->umpire, units, march);
    entry->question->distance = march.distance;
    asking_add_face(entry, given.march.face);
    asking_add_face(entry, given.arrival.face);
}

/* False if a die or the distance is missing. */
static bool work_out(Entry *entry, Given *given, const char *whose, GunsMarch *march)
{
    const Rulebook *rules = &entry->state->rules;
    if (!has_distance(entry, *march))
        return false;
    march->face = throws_need(entry, &given->march, D6, whose, "the march");
    if (!march->face)
        return false;
    if (march_hexes(rules, march->face) < march->distance) {
        throws_report_spare(entry, given->arrival);
        given->arrival = (Throw){0};
        return true;
    }
    given->arrival.program |= given->march.program && !given->arrival.at.text;
    g_autofree char *purpose = g_strconcat("arrival ", whose, NULL);
    march->arrival_face =
        throws_need(entry, &given->arrival, D6, purpose, "it gets there, and its arrival");
    if (march->arrival_face)
        march_read_arrival(rules, march);
    return march->arrival_face > 0;
}

/* A stated result stands in place of the one that was worked out. */
static void take_result(Entry *entry, Given given, int bound, bool worked_out, GunsMarch *march)
{
    g_autofree char *edge = given.edge ? plain_clean(given.edge->value) : NULL;
    if (worked_out && given.bound && bound != march->bound)
        entry_at_odds(entry, given.bound,
                      march->bound ? "the dice bring it on in bound %d" : "the dice leave it short",
                      march->bound);
    else if (worked_out && edge && march->edge && !plain_same(edge, march->edge))
        entry_at_odds(entry, given.edge, "the dice bring it on at the %s edge", march->edge);
    march->bound = given.bound ? bound : march->bound;
    march->edge = edge && *edge ? plain_intern(edge) : march->edge;
    if (march->bound == 0)
        march->edge = NULL;
    else if (!march->edge)
        march->edge = entry->state->rules.guns.edges.at[0];
}

static void store_march(Entry *entry, Given given, GunsMarch march)
{
    if (march.distance)
        entry_store(entry, " distance=%d", march.distance);
    throws_store(entry, " ", given.march);
    throws_store(entry, " ", given.arrival);
    if (march.bound) {
        entry_store(entry, " bound=%d", march.bound);
        entry_store_name(entry, " edge=", march.edge);
    } else {
        entry_store(entry, " bound=" FALLS_SHORT);
    }
}

/* NULL unless the word names a force on the map, and the battle is there too. */
static Force *find_force(const Entry *entry, const Word *who)
{
    const Battle *battle = state_open_battle(entry->state);
    g_autoptr(GArray) found = who && battle && battle->hex != NO_HEX
                                  ? roster_find(entry->state->roster, who->text, WHO_ANY)
                                  : NULL;
    const Who one = found && found->len == 1 ? g_array_index(found, Who, 0) : (Who){0};
    return one.kind == WHO_FORCE && one.force->at != NO_HEX ? one.force : NULL;
}

void entry_guns(Entry *entry)
{
    const Word *who = entry_need(entry, "a force, formation or unit");
    Force *force = find_force(entry, who);
    g_autoptr(GPtrArray) units = force ? force_survivors(force, &entry->state->rules)
                                       : naming_members(entry, who, naming_survives, "left");
    Given given = {.bound = entry_option(entry, "bound"), .edge = entry_option(entry, "edge")};
    given.march = throws_read(entry, entry_next(entry), D6);
    given.arrival = throws_read(entry, entry_next(entry), D6);
    GunsMarch march = {.distance =
                           entry_number(entry, entry_option(entry, "distance"), 1, FARTHEST, 0)};
    const int bound = read_bound(entry, given.bound);
    g_auto(Strain) strain = strain_read(entry);
    if (!entry_ready_in_battle(entry) || units->len == 0)
        return;

    g_autoptr(GArray) route = force ? movement_heed_the_guns(&entry->umpire, force) : NULL;
    march.distance = route && !march.distance ? (int)route->len : march.distance;
    if (entry->question) {
        ask_the_odds(entry, given, units, march);
        return;
    }
    const bool by_dice = given.march.at.text || !given.bound;
    const bool worked_out =
        by_dice && work_out(entry, &given, ((const Unit *)units->pdata[0])->id, &march);
    if (!worked_out && !given.bound)
        return;
    take_result(entry, given, bound, worked_out, &march);
    if (force)
        entry_store(entry, " %s", force->id);
    else
        entry_store_units(entry, " ", units);
    if (route && march.bound)
        movement_to_the_guns(entry->state, force, route);
    store_march(entry, given, march);
    march_to_the_guns(&entry->umpire, units, march);
    strain_apply(entry, &strain, units, given.march);
    arrivals_bring(entry->state);
}
