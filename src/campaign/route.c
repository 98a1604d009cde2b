#include "campaign/route.h"

#include "campaign/forces.h"
#include "campaign/rivers.h"
#include "campaign/stacking.h"
#include "text/each.h"

/* A step costs so much more than a river that the river only breaks ties. */
enum { STEP = 1000, RIVER = 1 };

typedef struct {
    Hex hex;
    Hex previous;
    gint64 cost;
    gint64 hope;     /* the cost, with the least that the rest can be */
    double off_line; /* from the straight way, which breaks the remaining ties */
} Visit;

typedef struct {
    const State *state;
    const Force *force;
    Hex from, to;
    Heed heed;
    GHashTable *obstacles; /* Hex -> its extra cost, or -1 if it is barred */
    GHashTable *previous;  /* Hex -> the one before, for those that are settled */
    GSequence *frontier;   /* Visit */
} Search;

static int by_hope(gconstpointer one, gconstpointer other, G_GNUC_UNUSED gpointer unused)
{
    const Visit *a = one;
    const Visit *b = other;
    if (a->hope != b->hope)
        return a->hope < b->hope ? -1 : 1;
    if (a->off_line != b->off_line)
        return a->off_line < b->off_line ? -1 : 1;
    return a->hex != b->hex ? a->hex - b->hex : a->previous - b->previous;
}

static void find_obstacles(const Search *search)
{
    const State *state = search->state;
    if (!search->force)
        return;
    FOR_EACH (const Force, other, state->roster->forces) {
        if (other->id == search->force->id || other->at == search->to ||
            !force_can_fight(other, &state->rules))
            continue;
        if (other->side != search->force->side && search->heed & HEED_ENEMY)
            g_hash_table_insert(search->obstacles, GINT_TO_POINTER(other->at), GINT_TO_POINTER(-1));
        else if (search->heed & HEED_DELAYS &&
                 !g_hash_table_contains(search->obstacles, GINT_TO_POINTER(other->at)) &&
                 !stacking_allows(state, search->force, other->at))
            g_hash_table_insert(search->obstacles, GINT_TO_POINTER(other->at),
                                GINT_TO_POINTER(HEX_SIDES * STEP));
    }
}

/* -1 if it may not be taken. */
static gint64 step_cost(const Search *search, Hex from, Hex to)
{
    const State *state = search->state;
    const int obstacle =
        GPOINTER_TO_INT(g_hash_table_lookup(search->obstacles, GINT_TO_POINTER(to)));
    if (obstacle < 0 || !hexmap_is_passable(state->campaign->map, to) ||
        (search->heed & HEED_FLOODS && rivers_flooded(state, from, to)))
        return -1;
    if (!rivers_delay(state, from, to))
        return STEP + obstacle;
    const int lost = search->force && search->heed & HEED_DELAYS
                         ? state->rules.rivers.delay * forces_speed(state, search->force)
                         : 0;
    return (gint64)(1 + lost) * STEP + obstacle + RIVER;
}

static void reach(const Search *search, Hex hex, Hex previous, gint64 cost, double off_line)
{
    const HexMap *map = search->state->campaign->map;
    const Point at = hexmap_middle(map, hex);
    const Visit visit = {
        hex, previous, cost, cost + (gint64)STEP * hexmap_distance(map, hex, search->to),
        off_line + point_distance(hexmap_middle(map, search->from), at) +
            point_distance(at, hexmap_middle(map, search->to)) -
            point_distance(hexmap_middle(map, search->from), hexmap_middle(map, search->to))};
    g_sequence_insert_sorted(search->frontier, g_memdup2(&visit, sizeof visit), by_hope, NULL);
}

/* A*. False if there is no way. */
static bool explore(const Search *search)
{
    reach(search, search->from, NO_HEX, 0, 0);
    while (!g_sequence_is_empty(search->frontier)) {
        GSequenceIter *first = g_sequence_get_begin_iter(search->frontier);
        const Visit visit = *(const Visit *)g_sequence_get(first);
        g_sequence_remove(first);
        if (g_hash_table_contains(search->previous, GINT_TO_POINTER(visit.hex)))
            continue;
        g_hash_table_insert(search->previous, GINT_TO_POINTER(visit.hex),
                            GINT_TO_POINTER(visit.previous));
        if (visit.hex == search->to)
            return true;
        for (int side = 0; side < HEX_SIDES; side++) {
            const Hex next = hexmap_neighbour(search->state->campaign->map, visit.hex, side);
            const gint64 cost =
                next == NO_HEX || g_hash_table_contains(search->previous, GINT_TO_POINTER(next))
                    ? -1
                    : step_cost(search, visit.hex, next);
            if (cost >= 0)
                reach(search, next, visit.hex, visit.cost + cost, visit.off_line);
        }
    }
    return false;
}

GArray *route_find(const State *state, const Force *force, Hex from, Hex to, Heed heed)
{
    g_autoptr(GHashTable) obstacles = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) previous = g_hash_table_new(NULL, NULL);
    g_autoptr(GSequence) frontier = g_sequence_new(g_free);
    const Search search = {state, force, from, to, heed, obstacles, previous, frontier};
    find_obstacles(&search);
    if (from == NO_HEX || to == NO_HEX || !hexmap_is_passable(state->campaign->map, to) ||
        !explore(&search))
        return NULL;
    GArray *route = hexes_new();
    for (Hex hex = to; hex != from;
         hex = GPOINTER_TO_INT(g_hash_table_lookup(previous, GINT_TO_POINTER(hex))))
        g_array_prepend_val(route, hex);
    return route;
}

/* The later tries break a rule, so that the refusal can say which. */
GArray *route_within(const State *state, const Force *force, Hex to, int most)
{
    static const Heed tries[] = {HEED_ENEMY | HEED_FLOODS | HEED_DELAYS, HEED_ENEMY | HEED_FLOODS,
                                 HEED_ENEMY, HEED_NOTHING};
    g_autoptr(GArray) best = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(tries); i++) {
        g_autoptr(GArray) route = route_find(state, force, force->at, to, tries[i]);
        if (route && (int)route->len <= most)
            return g_steal_pointer(&route);
        if (route && (!best || (tries[i] & HEED_ENEMY && route->len < best->len))) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&route);
        }
    }
    return g_steal_pointer(&best);
}

/* With no home, it keeps away from the enemy's. */
static double distance_from_home(const State *state, int camp, Hex hex)
{
    const Campaign *campaign = state->campaign;
    const bool has_home = campaign->camps[camp].home != NO_HEX;
    const Hex home = campaign->camps[has_home ? camp : !camp].home;
    return home == NO_HEX
               ? 0
               : (has_home ? 1 : -1) * point_distance(hexmap_middle(campaign->map, hex),
                                                      hexmap_middle(campaign->map, home));
}

GArray *route_homeward(const State *state, const Force *force, int distance)
{
    const HexMap *map = state->campaign->map;
    const int camp = forces_camp(state, force);
    g_autoptr(GArray) best = NULL;
    double nearest = 0;
    for (int i = 0; camp != NO_CAMP && i < (2 * distance + 1) * (2 * distance + 1); i++) {
        const Hex hex = hexmap_hex(map, force->at / map->rows - distance + i / (2 * distance + 1),
                                   force->at % map->rows - distance + i % (2 * distance + 1));
        if (hex == NO_HEX || hexmap_distance(map, force->at, hex) != distance ||
            (best && distance_from_home(state, camp, hex) >= nearest) ||
            forces_enemy_at(state, hex, camp) || !stacking_allows(state, force, hex))
            continue;
        g_autoptr(GArray) route = route_find(state, force, force->at, hex, HEED_ENEMY);
        if (!route || (int)route->len != distance)
            continue;
        g_clear_pointer(&best, g_array_unref);
        best = g_steal_pointer(&route);
        nearest = distance_from_home(state, camp, hex);
    }
    return g_steal_pointer(&best);
}
