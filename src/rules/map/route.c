#include "rules/map/route.h"

#include "base/each.h"
#include "rules/common/knowledge.h"
#include "rules/map/fog.h"
#include "rules/map/forces.h"
#include "rules/map/going.h"
#include "rules/map/neutrals.h"
#include "rules/map/stacking.h"

/* A step costs so much more than a river that the river only breaks ties. */
enum { STEP = OPEN_HEX, RIVER = 1 };

/* A way that must cross neutral ground spends as little time there as it can. */
enum { NEUTRAL_STEP = 2 * STEP };
enum { USUAL_FRONTIER = 128, SETTLED = 1 - NO_HEX };

typedef struct {
    Hex hex;
    Hex previous;
    gint64 cost;
    gint64 estimate; /* the cost so far, plus the least that the rest can cost */
    gint64 off_line; /* from the straight way, which breaks the remaining ties */
} Visit;

typedef struct {
    const State *state;
    const Force *force;
    Hex from, to;
    RouteAvoid avoid;
    bool ends_in_neutral;
    int least;        /* that a step can cost */
    int *previous;    /* by Hex: 0 until it is settled, and then SETTLED + the hex before */
    int straight;     /* the line from end to end */
    GArray *frontier; /* Visit, as a binary heap with the best first */
    GArray *detours;  /* Visit: those that cannot be on the shortest way yet hoped for */
} Search;

static bool is_better(const Visit *a, const Visit *b)
{
    if (a->estimate != b->estimate)
        return a->estimate < b->estimate;
    if (a->off_line != b->off_line)
        return a->off_line < b->off_line;
    return a->hex != b->hex ? a->hex < b->hex : a->previous < b->previous;
}

static void frontier_add(GArray *frontier, Visit visit)
{
    guint at = frontier->len;
    Visit *heap = &g_array_index(g_array_append_val(frontier, visit), Visit, 0);
    for (; at > 0 && is_better(&visit, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = visit;
}

static Visit frontier_take(GArray *frontier)
{
    Visit *heap = &g_array_index(frontier, Visit, 0);
    const Visit best = heap[0];
    const guint last = frontier->len - 1;
    guint at = 0;
    for (guint child = 1; child < last; at = child, child = 2 * at + 1) {
        child += child + 1 < last && is_better(&heap[child + 1], &heap[child]);
        if (!is_better(&heap[child], &heap[last]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = heap[last];
    g_array_set_size(frontier, last);
    return best;
}

/* What the forces in the hex add to its cost, or -1 if they bar it. */
static int obstacle_at(const Search *search, Hex hex)
{
    const State *state = search->state;
    if (!search->force || hex == search->to)
        return 0;
    bool occupied = false;
    const GPtrArray *stack = roster_forces_at(state->roster, hex);
    FOR_EACH (const Force, other, stack) {
        const bool enemy = other->side != search->force->side;
        if (other->id == search->force->id || !force_can_fight(other, &state->rules) ||
            (enemy && !knowledge_in_sight(state, other)))
            continue;
        if (enemy && search->avoid & AVOID_ENEMY)
            return -1;
        occupied = true;
    }
    return occupied && search->avoid & AVOID_DELAYS && !stacking_allows(state, search->force, hex)
               ? HEX_SIDES * STEP
               : 0;
}

bool route_is_enemy_town(const State *state, const Force *force, Hex hex)
{
    const Place *town = hexmap_town(state->campaign->map, hex);
    const int camp = forces_camp(state, force);
    return town && camp != NO_CAMP &&
           knowledge_holder(state, camp, town) == state->campaign->camps[!camp].side;
}

/* The cost of a step between neighbours; -1 if it may not be taken. */
static gint64 step_cost(const Search *search, Hex from, Hex to)
{
    const State *state = search->state;
    int obstacle = obstacle_at(search, to);
    if (obstacle < 0 || !going_allows(state, from, to) ||
        (search->avoid & AVOID_FLOODS && going_is_flooded(state, from, to)) ||
        (search->avoid & AVOID_CONQUEST && route_is_enemy_town(state, search->force, to)))
        return -1;
    if (search->avoid & AVOID_ENEMY && neutrals_ground(state, to)) {
        const bool on_the_way =
            search->ends_in_neutral && (to == search->to || !hexmap_town(state->campaign->map, to));
        if (!on_the_way && neutrals_trespass(state, from, to))
            return -1;
        obstacle += NEUTRAL_STEP;
    }
    obstacle += search->avoid & AVOID_DELAYS ? going_cost(state, from, to) : STEP;
    if (!going_crosses_river(state, from, to))
        return obstacle;
    const int lost = search->force && search->avoid & AVOID_DELAYS
                         ? state->rules.rivers.delay * forces_speed(state, search->force)
                         : 0;
    return (gint64)lost * STEP + obstacle + RIVER;
}

/* `visit.off_line` is still that of the hex before. */
static void reach(const Search *search, Visit visit)
{
    const HexMap *map = search->state->campaign->map;
    visit.off_line += hexmap_straight_line(map, search->from, visit.hex) +
                      hexmap_straight_line(map, visit.hex, search->to) - search->straight;
    frontier_add(search->frontier, visit);
}

static void step_to(const Search *search, Visit visit)
{
    const gint64 cost =
        search->previous[visit.hex] ? -1 : step_cost(search, visit.previous, visit.hex);
    visit.cost += cost;
    visit.estimate =
        visit.cost + (gint64)search->least *
                         hexmap_distance(search->state->campaign->map, visit.hex, search->to);
    if (cost >= 0)
        reach(search, visit);
}

/* Most ways need no step that does not bring them nearer, so those are looked at only once the
 * frontier has nothing better than a step's loss. */
static void take_detours(const Search *search, gint64 *hoped_for)
{
    const GArray *frontier = search->frontier;
    if (frontier->len > 0 &&
        g_array_index(frontier, Visit, 0).estimate < *hoped_for + search->least)
        return;
    for (guint i = 0; i < search->detours->len; i++)
        step_to(search, g_array_index(search->detours, Visit, i));
    g_array_set_size(search->detours, 0);
    *hoped_for = frontier->len > 0 ? g_array_index(frontier, Visit, 0).estimate : 0;
}

/* Whether no step leads into the goal. To find that out by searching would take the whole map. */
static bool is_walled_in(const Search *search)
{
    for (int side = 0; side < HEX_SIDES; side++) {
        const Hex next = hexmap_neighbour(search->state->campaign->map, search->to, side);
        if (next != NO_HEX && (next == search->from || obstacle_at(search, next) >= 0))
            return false;
    }
    return search->from != search->to;
}

/* An A* search. False if there is no way. */
static bool explore(const Search *search)
{
    const HexMap *map = search->state->campaign->map;
    gint64 hoped_for = (gint64)search->least * hexmap_distance(map, search->from, search->to);
    reach(search, (Visit){search->from, NO_HEX, 0, hoped_for, 0});
    for (; search->frontier->len > 0; take_detours(search, &hoped_for)) {
        const Visit visit = frontier_take(search->frontier);
        if (search->previous[visit.hex])
            continue;
        search->previous[visit.hex] = SETTLED + visit.previous;
        if (visit.hex == search->to)
            return true;

        const int distance = hexmap_distance(map, visit.hex, search->to);
        for (int side = 0; side < HEX_SIDES; side++) {
            const Visit next = {hexmap_neighbour(map, visit.hex, side), visit.hex, visit.cost, 0,
                                visit.off_line};
            if (next.hex == NO_HEX || search->previous[next.hex])
                continue;
            if (hexmap_distance(map, next.hex, search->to) < distance)
                step_to(search, next);
            else
                g_array_append_val(search->detours, next);
        }
    }
    return false;
}

GArray *route_find(const State *state, const Force *force, Hex from, Hex to, RouteAvoid avoid)
{
    const HexMap *map = state->campaign->map;
    g_autofree int *previous = g_new0(int, (gsize)map->columns *(gsize)map->rows);
    g_autoptr(GArray) frontier = g_array_sized_new(FALSE, FALSE, sizeof(Visit), USUAL_FRONTIER);
    g_autoptr(GArray) detours = g_array_sized_new(FALSE, FALSE, sizeof(Visit), USUAL_FRONTIER);
    const Search search = {state,
                           force,
                           from,
                           to,
                           avoid,
                           neutrals_ground(state, to) != NULL,
                           avoid & AVOID_DELAYS ? going_least_cost(state) : STEP,
                           previous,
                           hexmap_straight_line(map, from, to),
                           frontier,
                           detours};

    if (from == NO_HEX || to == NO_HEX || !hexmap_is_passable(state->campaign->map, to) ||
        is_walled_in(&search) || !explore(&search))
        return NULL;
    GArray *route = hexes_new();
    for (Hex hex = to; hex != from; hex = previous[hex] - SETTLED)
        g_array_prepend_val(route, hex);
    return route;
}

/* The later tries allow routes that break a rule, so that the refusal can name that rule. */
GArray *route_within(const State *state, const Force *force, Hex to, int most)
{
    static const RouteAvoid tries[] = {AVOID_ENEMY | AVOID_FLOODS | AVOID_DELAYS,
                                       AVOID_ENEMY | AVOID_FLOODS, AVOID_ENEMY, AVOID_NOTHING};
    g_autoptr(GArray) best = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(tries); i++) {
        g_autoptr(GArray) route = route_find(state, force, force->at, to, tries[i]);
        if (route && going_spend(state, force->at, route, 0, &(int){most}) == route->len)
            return g_steal_pointer(&route);
        if (route && (!best || (tries[i] & AVOID_ENEMY && route->len < best->len))) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&route);
        }
    }
    return g_steal_pointer(&best);
}

/* Less is better. A camp with no home gets minus the distance from the enemy's home. */
static int distance_from_home(const State *state, int camp, Hex hex)
{
    const Campaign *campaign = state->campaign;
    const bool has_home = campaign->camps[camp].home != NO_HEX;
    const Hex home = campaign->camps[has_home ? camp : !camp].home;
    return home == NO_HEX ? 0
                          : (has_home ? 1 : -1) * hexmap_straight_line(campaign->map, hex, home);
}

/* NULL unless it may fall back to the hex in so many steps. */
static GArray *way_back(const State *state, const Force *force, Hex hex, int distance)
{
    if (fog_sees_enemy_at(state, hex, forces_camp(state, force)) ||
        neutrals_trespass(state, force->at, hex) || !stacking_allows(state, force, hex))
        return NULL;
    g_autoptr(GArray) route =
        route_find(state, force, force->at, hex, AVOID_ENEMY | AVOID_CONQUEST);
    return route && (int)route->len == distance ? g_steal_pointer(&route) : NULL;
}

/* The hexes that are so far off, nearest its side's home first. */
static GArray *ring_around(const State *state, const Force *force, int distance)
{
    const HexMap *map = state->campaign->map;
    const int camp = forces_camp(state, force);
    const int side = 2 * distance + 1;
    GArray *ring = hexes_new();
    for (int i = 0; camp != NO_CAMP && i < side * side; i++) {
        const Hex hex = hexmap_hex(map, force->at / map->rows - distance + i / side,
                                   force->at % map->rows - distance + i % side);
        if (hex == NO_HEX || hexmap_distance(map, force->at, hex) != distance)
            continue;
        guint place = ring->len;
        while (place > 0 && distance_from_home(state, camp, hexes_at(ring, place - 1)) >
                                distance_from_home(state, camp, hex))
            place--;
        g_array_insert_val(ring, place, hex);
    }
    return ring;
}

GArray *route_refuges(const State *state, const Force *force, int distance)
{
    GArray *ring = ring_around(state, force, distance);
    for (guint i = ring->len; i-- > 0;) {
        g_autoptr(GArray) way = way_back(state, force, hexes_at(ring, i), distance);
        if (!way)
            g_array_remove_index(ring, i);
    }
    return ring;
}

GArray *route_homeward(const State *state, const Force *force, int distance)
{
    g_autoptr(GArray) ring = ring_around(state, force, distance);
    GArray *way = NULL;
    for (guint i = 0; !way && i < ring->len; i++)
        way = way_back(state, force, hexes_at(ring, i), distance);
    return way;
}

/* A waypoint that lies on the way to an earlier one is passed twice, and the first time is not an
 * arrival. */
void route_skip_waypoints(const State *state, Force *force, Hex from, const GArray *route)
{
    GArray *waypoints = force->order.waypoints;
    for (guint i = waypoints->len; i-- > 1;) {
        if (!hexes_has(route, hexes_at(waypoints, i)))
            continue;
        g_autoptr(GArray) way =
            route_find(state, force, from, hexes_at(waypoints, 0), AVOID_ENEMY | AVOID_DELAYS);
        if (way && hexes_has(way, hexes_at(waypoints, i)))
            continue;
        g_array_remove_range(waypoints, 0, i + 1);
        return;
    }
}
