#include "rules/table/route.h"

#include "rules/table/line.h"

#include <math.h>

enum { DIAGONAL = 142, FAR = G_MAXUINT16, GOALS_ACROSS = 18 };

static const Spot NEIGHBOURS[] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                  {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
enum { STRAIGHT_NEIGHBOURS = 4 };

bool route_is_dry(const Field *field, Spot from, Spot to)
{
    const Line line = line_between(from, to);
    for (int step = 0; step <= line.steps;) {
        const int dry_for = field_at(field, line_at(line, step))->dry_for;
        if (dry_for == 0)
            return false;
        step += dry_for;
    }
    return true;
}

/* The length of a step in choosing a route. It does not depend on the rules, so that a plan's
 * routes serve every game. */
static int step_length(const Square *square, size_t neighbour)
{
    return (neighbour < STRAIGHT_NEIGHBOURS ? 2 : 3) * (square->slow ? 2 : 1);
}

static guint16 *distances_new(const Field *field, Spot goal)
{
    const int size = field_size(field);
    guint16 *distances = g_new(guint16, (gsize)size);
    g_autofree int *queue = g_new(int, (gsize)size);
    g_autofree bool *queued = g_new0(bool, (gsize)size);
    for (int i = 0; i < size; i++)
        distances[i] = FAR;
    distances[queue[0] = field_index(field, goal)] = 0;
    for (int head = 0, count = 1; count > 0; head = (head + 1) % size, count--) {
        const int index = queue[head];
        const Spot spot = field_spot(field, index);
        queued[index] = false;
        for (size_t i = 0; i < G_N_ELEMENTS(NEIGHBOURS); i++) {
            const Spot next = {spot.x + NEIGHBOURS[i].x, spot.y + NEIGHBOURS[i].y};
            const int there = field_index(field, next);
            const int length = distances[index] + step_length(&field->squares[index], i);
            if (!field_has(field, next) || length >= distances[there] ||
                !square_bears(&field->squares[there]))
                continue;
            distances[there] = (guint16)length;
            if (!queued[there])
                queue[(head + count++) % size] = there;
            queued[there] = true;
        }
    }
    return distances;
}

/* A point of a coarse grid from which the goal is in a dry line, so that few routes are needed. */
static Spot stand_in_for(const Field *field, Spot goal)
{
    const int pitch = MAX(MAX(field->width, field->depth) / GOALS_ACROSS, 1);
    const Spot nearest = {(goal.x + pitch / 2) / pitch * pitch,
                          (goal.y + pitch / 2) / pitch * pitch};
    for (int i = -1; i < (int)G_N_ELEMENTS(NEIGHBOURS); i++) {
        const Spot step = i < 0 ? (Spot){0, 0} : NEIGHBOURS[i];
        const Spot point = {nearest.x + pitch * step.x, nearest.y + pitch * step.y};
        if (field_has(field, point) && route_is_dry(field, point, goal))
            return point;
    }
    return goal;
}

/* By square. They are kept in the field; two threads may both work them out. */
static const guint16 *distances_to(const Field *field, Spot goal)
{
    const Spot point = stand_in_for(field, goal);
    guint16 **kept = &field->routes[field_index(field, point)];
    if (!g_atomic_pointer_get(kept)) {
        guint16 *distances = distances_new(field, point);
        if (!g_atomic_pointer_compare_and_exchange(kept, NULL, distances))
            g_free(distances);
    }
    return g_atomic_pointer_get(kept);
}

bool route_exists(const Field *field, Spot from, Spot to)
{
    to = field_nearest_room(field, to);
    return field_at(field, from)->bank == field_at(field, to)->bank ||
           distances_to(field, to)[field_index(field, from)] < FAR;
}

void way_begin(Way *way, Spot from, int inches)
{
    way->allowance = INCH * inches;
    way->last = way->cost[0] = way->crosses_at = 0;
    way->at[0] = from;
    way->crossing = NO_CROSSING;
    way->plain = true;
}

/* False if the allowance is spent. */
static bool add_step(Way *way, const Field *field, const Rulebook *rules, Spot to, int length)
{
    const Square *square = field_at(field, to);
    const int cost = way->cost[way->last] + (square->slow ? length * rules->table.slow : length);
    if (cost > way->allowance || way->last == WAY_LONGEST ||
        !spot_within(way->at[0], to, way->allowance / INCH))
        return false;
    way->at[++way->last] = to;
    way->cost[way->last] = cost;
    way->plain &= !square->slow;
    if (square->crossing && way->crossing == NO_CROSSING) {
        way->crossing = square->crossing - 1;
        way->crosses_at = way->last;
    }
    return true;
}

void way_go_straight(Way *way, const Field *field, const Rulebook *rules, Spot goal)
{
    const Spot from = way->at[way->last];
    const Spot to = field_clamp(field, goal);
    const Line line = line_between(from, to);
    const int length = (int)(INCH * sqrtf((float)spot_square(from, to))) / MAX(line.steps, 1);
    way->plain &= way->last == 0;
    for (int step = 1; step <= line.steps; step++)
        if (!field_at(field, line_at(line, step))->bank ||
            !add_step(way, field, rules, line_at(line, step), length))
            return;
}

/* The neighbour that is on the shortest way; of several, the nearest to the goal. */
static size_t next_toward(const Field *field, const guint16 *distances, Spot from, Spot goal)
{
    size_t best = 0;
    gint64 least = G_MAXINT64;
    for (size_t i = 0; i < G_N_ELEMENTS(NEIGHBOURS); i++) {
        const Spot next = {from.x + NEIGHBOURS[i].x, from.y + NEIGHBOURS[i].y};
        if (!field_has(field, next))
            continue;
        const int length =
            distances[field_index(field, next)] + step_length(field_at(field, next), i);
        const gint64 rank = (gint64)length << 24 | spot_square(next, goal);
        best = rank < least ? i : best;
        least = MIN(least, rank);
    }
    return best;
}

void way_go(Way *way, const Field *field, const Rulebook *rules, Spot goal)
{
    goal = field_nearest_room(field, goal);
    Spot at = way->at[way->last];
    const guint16 *distances = route_is_dry(field, at, goal) ? NULL : distances_to(field, goal);
    while (distances && distances[field_index(field, at)] > 0 &&
           distances[field_index(field, at)] < FAR) {
        const size_t next = next_toward(field, distances, at, goal);
        const bool was_crossing = field_at(field, at)->crossing;
        at = (Spot){at.x + NEIGHBOURS[next].x, at.y + NEIGHBOURS[next].y};
        way->plain = false;
        if (!add_step(way, field, rules, at, next < STRAIGHT_NEIGHBOURS ? INCH : DIAGONAL))
            return;
        if (was_crossing && route_is_dry(field, at, goal))
            break;
    }
    way_go_straight(way, field, rules, goal);
}
