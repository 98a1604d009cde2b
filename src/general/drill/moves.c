#include "general/drill/moves.h"

#include "rules/table/route.h"

enum { MOST_NEAR = 160, OVER_A_CROSSING = 9, SHORT_OF_A_QUEUE = 2, A_SHUFFLE = 2, BALKED = 3 };

/* The places near the end of a way that a unit tries when that is taken, the nearest first. */
static const Spot SIDESTEPS[] = {{0, 0},  {2, 0},   {-2, 0},  {0, 2},   {0, -2}, {3, 2},  {-3, 2},
                                 {3, -2}, {-3, -2}, {1, 4},   {-1, -4}, {5, 0},  {-5, 0}, {4, 4},
                                 {-4, 4}, {4, -4},  {-4, -4}, {0, 6},   {0, -6}, {7, 1},  {-7, -1}};

/* Another unit, and the square of the distance within which the mover may not halt. */
typedef struct {
    Spot at;
    int square;
} Obstacle;

/* Those that a move might meet, the enemies first. */
typedef struct {
    Obstacle list[MOST_NEAR];
    int enemies, count;
    int width; /* of the mover */
} Obstacles;

static int square_for(Footprint a, Footprint b, int gap)
{
    const int apart = a.width + b.width + 2 * gap;
    return (apart * apart + 3) / 4;
}

/* A unit that is too near an enemy already may move, so long as it comes no nearer. */
static void find_obstacles(const Board *board, const Piece *piece, March march, Obstacles *near)
{
    const Spot from = piece->print.at;
    const int reach = march.inches + WIDEST_UNIT + GAP_CONTACT;
    near->count = 0;
    near->width = piece->print.width;
    FOR_EACH_PIECE (enemy, board, !piece->camp) {
        if (!spot_within(from, enemy->print.at, reach + march.keeps_off) ||
            near->count == MOST_NEAR)
            continue;
        const int wanted = MAX(square_for(piece->print, enemy->print, GAP_CONTACT),
                               piece_is_brigade(enemy) * march.keeps_off * march.keeps_off);
        near->list[near->count++] =
            (Obstacle){enemy->print.at, MIN(wanted, spot_square(from, enemy->print.at))};
    }
    near->enemies = near->count;
    FOR_EACH_PIECE (friend, board, piece->camp)
        if (spot_within(from, friend->print.at, reach) && friend != piece &&
            near->count < MOST_NEAR)
            near->list[near->count++] =
                (Obstacle){friend->print.at, square_for(piece->print, friend->print, GAP_LEAST)};
}

static bool meets(const Obstacle *list, int count, Spot spot)
{
    for (int i = 0; i < count; i++)
        if (spot_square(spot, list[i].at) < list[i].square)
            return true;
    return false;
}

static void take_way(const Board *board, Way *way, March march)
{
    const Field *field = board->field;
    for (int i = 0; spot_is(march.by) && i < 2 * (int)field->crossings->len; i++) {
        const Crossing *crossing = field_crossing(field, i / 2);
        const guint16 bank = field_at(field, way->at[0])->bank;
        if (spot_same(crossing->ends[i % 2], march.by) &&
            field_at(field, crossing->ends[!(i % 2)])->bank == bank &&
            field_at(field, field_nearest_room(field, march.goal))->bank != bank) {
            way_go(way, field, board->rules, march.by);
            if (!spot_same(way->at[way->last], march.by))
                return;
            break;
        }
    }
    (march.straight ? way_go_straight : way_go)(way, field, board->rules, march.goal);
}

/* The index at which the march is to end, if there is room there. */
static int end_of(const Way *way, March march, const Obstacles *near)
{
    int end = 0;
    while (end < way->last && !spot_within(way->at[end], march.goal, march.halts_at) &&
           !meets(near->list, near->enemies, way->at[end + 1]))
        end++;
    return end;
}

/* Whether the allowance lets it leave the way at this index for that spot. */
static bool can_reach(const Board *board, const Way *way, int index, Spot spot)
{
    const Square *square = field_at(board->field, spot);
    if (square->bank != field_at(board->field, way->at[index])->bank ||
        !spot_within(way->at[0], spot, way->allowance / INCH))
        return false;
    return (way->plain && !square->slow) ||
           spot_within(way->at[index], spot,
                       (way->allowance - way->cost[index]) /
                           (INCH * (square->slow ? board->rules->table.slow : 1)));
}

/* The free spot near the end of the way that is most worth going to, and the index from which it
 * is reached. That is 0 if there is none. */
static int find_room(const Board *board, const Way *way, int end, March march,
                     const Obstacles *near, Spot *found)
{
    enum { STEP_BACK = 3 };
    const int good_enough = march.halts_at * march.halts_at;
    for (int index = end; index > 0; index -= STEP_BACK) {
        const Spot on = way->at[index];
        /* On a straight way it must gain ground; on another, the goal's direction means little. */
        int least = way->plain ? spot_square(way->at[0], march.goal) : G_MAXINT;
        *found = NO_SPOT;
        for (size_t i = 0; i < G_N_ELEMENTS(SIDESTEPS) && least > good_enough; i++) {
            const Spot spot = {on.x + SIDESTEPS[i].x, on.y + SIDESTEPS[i].y};
            const int left = spot_square(spot, march.goal);
            if (left >= least || !field_fits(board->field, (Footprint){spot, near->width}) ||
                !can_reach(board, way, index, spot) || meets(near->list, near->count, spot))
                continue;
            *found = spot;
            least = i == 0 || !way->plain ? 0 : left;
        }
        if (spot_is(*found))
            return index;
    }
    return 0;
}

/* When friends fill the way, it bears off to one side if that gains more ground. */
static Spot go_round(const Board *board, const Piece *piece, March march, const Obstacles *near,
                     Spot best)
{
    static const int turns[] = {15, -15, 30, -30, 45, -45, 60, -60};
    const Spot from = piece->print.at;
    const int ahead = spot_bearing(from, march.goal) + FULL_TURN;
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        Way way;
        way_begin(&way, from, march.inches);
        way_go_straight(&way, board->field, board->rules,
                        spot_step(from, (ahead + turns[i]) % FULL_TURN, march.inches));
        for (int end = end_of(&way, march, near);
             end > 0 && spot_square(way.at[end], march.goal) < spot_square(best, march.goal); end--)
            if (field_fits(board->field, (Footprint){way.at[end], near->width}) &&
                !meets(near->list, near->count, way.at[end]))
                best = way.at[end];
    }
    return best;
}

Spot moves_march(const Board *board, const Piece *piece, March march, int *filed)
{
    if (spot_within(piece->print.at, march.goal, march.halts_at))
        return piece->print.at;
    Way way;
    way_begin(&way, piece->print.at, march.inches);
    take_way(board, &way, march);
    if (way.crossing != NO_CROSSING && (!filed || filed[way.crossing] >= board->rules->table.file))
        way.last = MAX(way.crosses_at - SHORT_OF_A_QUEUE, 0);
    Obstacles near;
    find_obstacles(board, piece, march, &near);
    Spot found;
    const int end = end_of(&way, march, &near);
    const int index = find_room(board, &way, end, march, &near, &found);
    found = index > 0 ? found : piece->print.at;
    if (spot_distance(found, march.goal) > spot_distance(way.at[end], march.goal) + BALKED &&
        (way.plain || route_is_dry(board->field, piece->print.at, march.goal)))
        found = go_round(board, piece, march, &near, found);
    if (filed && way.crossing != NO_CROSSING && index > way.crosses_at)
        filed[way.crossing]++;
    return !spot_within(found, piece->print.at, A_SHUFFLE) ||
                   spot_within(found, march.goal, march.halts_at)
               ? found
               : piece->print.at;
}

bool moves_has_room_among(const Board *board, const Piece *piece, Spot spot, int gap,
                          const bool *friends)
{
    if (!field_fits(board->field, (Footprint){spot, piece->print.width}))
        return false;
    FOR_EVERY_PIECE (other, board)
        if (footprints_within((Footprint){spot, piece->print.width}, other->print,
                              other->camp == piece->camp ? GAP_LEAST : gap) &&
            other != piece &&
            (!friends || other->camp != piece->camp || friends[other - board->first[0]]))
            return false;
    return true;
}

bool moves_has_room(const Board *board, const Piece *piece, Spot spot, int gap)
{
    return moves_has_room_among(board, piece, spot, gap, NULL);
}

static bool touches(const Field *field, Footprint a, Footprint b)
{
    if (!spot_within(a.at, b.at, WIDEST_UNIT + GAP_CONTACT))
        return false;
    if (route_is_dry(field, a.at, b.at))
        return footprints_within(a, b, GAP_CONTACT);
    for (int i = 0; i < (int)field->crossings->len; i++) {
        const Spot at = field_crossing(field, i)->at;
        if (spot_distance(a.at, at) + spot_distance(at, b.at) <= OVER_A_CROSSING - 1)
            return true;
    }
    return false;
}

bool moves_in_contact(const Board *board, const Piece *a, const Piece *b)
{
    return touches(board->field, a->print, b->print);
}

/* Whether it gets there in a straight line, past no enemy but its target. */
static bool has_a_clear_run(const Board *board, const Piece *piece, const Piece *target, Spot spot,
                            int inches)
{
    Way way;
    way_begin(&way, piece->print.at, inches);
    way_go_straight(&way, board->field, board->rules, spot);
    if (!spot_same(way.at[way.last], spot))
        return false;
    FOR_EACH_PIECE (enemy, board, target->camp)
        for (int i = 2; enemy != target && i < way.last; i += 2)
            if (footprints_within((Footprint){way.at[i], piece->print.width}, enemy->print, 0))
                return false;
    return true;
}

Spot moves_to_contact(const Board *board, const Piece *piece, const Piece *target, int inches)
{
    static const int turns[] = {0, 30, -30, 60, -60};
    if (moves_in_contact(board, piece, target))
        return piece->print.at;
    const int apart = (piece->print.width + target->print.width + 1) / 2 + GAP_LEAST;
    const int bearing = spot_bearing(target->print.at, piece->print.at);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(turns); i++) {
        const Spot spot = spot_step(
            target->print.at, (bearing + turns[i / 2] + FULL_TURN) % FULL_TURN, apart + (int)i % 2);
        if (spot_within(piece->print.at, spot, inches) &&
            moves_has_room(board, piece, spot, GAP_LEAST) &&
            touches(board->field, (Footprint){spot, piece->print.width}, target->print) &&
            has_a_clear_run(board, piece, target, spot, inches))
            return spot;
    }
    return NO_SPOT;
}
