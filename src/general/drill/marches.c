#include "general/drill/marches.h"

#include "general/drill/charges.h"
#include "general/drill/moves.h"
#include "general/drill/volleys.h"
#include "rules/table/formation.h"
#include "rules/table/route.h"

/* In inches. A unit does not shuffle for less than the first. */
enum { NEAR_ENOUGH = 2, BESIDE = 6, AT_THE_EDGE = 4, A_CLAIM = 4 };

/* One division's move. */
typedef struct {
    const Board *board;
    const Body *body;
    const TableOrder *order;
    int inches;
    int *filed;        /* by crossing */
    const Spot *posts; /* at its goal, if that is a site; else NULL */
    bool goes_in;      /* enough of it can come into range at once */
} Move;

static int musket_of(const Move *move)
{
    return move->board->rules->resolve.musket;
}

static void end_at(const Move *move, Piece *piece, Spot spot)
{
    const Board *board = move->board;
    const Piece *enemy = board_nearest(board, !piece->camp, spot);
    const bool watches = enemy && spot_within(spot, enemy->print.at, board->rules->resolve.cannon);
    const int toward =
        watches ? spot_bearing(spot, enemy->print.at) : board_forward(board, piece->camp);
    /* It does not turn by a few degrees on the spot. */
    const bool stays = spot_same(spot, piece->print.at) &&
                       (!watches || spot_in_arc(spot, piece->facing, board->rules->table.arc / 2,
                                                enemy->print.at));
    piece_move(piece, spot, stays ? piece->facing : toward);
}

static Spot march_to(const Move *move, const Piece *piece, March march)
{
    march.inches = move->inches;
    march.by = march.straight ? NO_SPOT : move->order->by;
    return moves_march(move->board, piece, march, move->filed);
}

/* Cavalry and guns have nothing to gain within musket range. */
static int keeps_off(const Move *move, const Piece *piece)
{
    return piece->arm == ARM_INFANTRY && move->goes_in ? 0 : musket_of(move) + 1;
}

static const Piece *holder_of(const Move *move, Spot post)
{
    FOR_EACH_PIECE (friend, move->board, move->body->camp)
        if (spot_within(friend->print.at, post, NEAR_ENOUGH + 1))
            return friend;
    return NULL;
}

/* The first post that it is on, or that is free. Those who have yet to arrive take them in turn. */
static Spot post_for(const Move *move, const Piece *piece, int *next)
{
    if (!move->posts) {
        const Spot goal = move->order->goal;
        const Spot centre = move->body->centre;
        const Field *field = move->board->field;
        const Spot post = field_clamp(field, (Spot){piece->print.at.x + goal.x - centre.x,
                                                    piece->print.at.y + goal.y - centre.y});
        return route_is_dry(field, field_clamp(field, goal), post) ? post : goal;
    }
    for (; spot_is(move->posts[*next]); ++*next) {
        if (spot_within(piece->print.at, move->posts[*next], NEAR_ENOUGH + 1))
            return piece->print.at;
        if (!holder_of(move, move->posts[*next]))
            break;
    }
    for (int i = 0; i < *next; i++)
        if (spot_within(piece->print.at, move->posts[i], NEAR_ENOUGH + 1))
            return piece->print.at;
    return spot_is(move->posts[*next]) ? move->posts[(*next)++] : piece->print.at;
}

static void go_to_post(const Move *move, Piece *piece, int *next, int off)
{
    const Spot post = spot_is(move->order->goal) ? post_for(move, piece, next) : piece->print.at;
    end_at(move, piece,
           spot_within(piece->print.at, post, NEAR_ENOUGH)
               ? piece->print.at
               : march_to(move, piece, (March){post, .keeps_off = off}));
}

static const Body *foe_of(const Move *move)
{
    const TableOrder *order = move->order;
    const int foe = order->kind == ORDER_SUPPORT && order->about != NO_COMMAND
                        ? move->board->bodies[order->about].command->order.foe
                        : order->foe;
    return foe == NO_COMMAND ? NULL : &move->board->bodies[foe];
}

/* The brigade that it makes for: one of its order's enemy, one that holds its goal, or one that is
 * in its way. NULL if there is none. */
static Piece *quarry_of(const Move *move, const Piece *piece)
{
    const Body *foe = foe_of(move);
    const Spot goal = move->order->goal;
    Piece *best = NULL;
    int least = G_MAXINT;
    FOR_EACH_PIECE (enemy, move->board, !piece->camp) {
        const bool named = spot_is(goal) ? spot_within(goal, enemy->print.at, musket_of(move))
                                         : enemy->body == foe;
        if (!piece_is_brigade(enemy) || !body_fights(enemy->body) ||
            !(named || spot_within(piece->print.at, enemy->print.at, musket_of(move) + 2)))
            continue;
        const int cost = spot_distance(piece->print.at, enemy->print.at) + A_CLAIM * enemy->claims;
        best = cost < least ? enemy : best;
        least = MIN(least, cost);
    }
    return best;
}

/* It takes a shot across water, if it can get one, before it looks for a bridge. */
static Spot close_with(const Move *move, const Piece *piece, const Piece *quarry)
{
    const int range = musket_of(move);
    const bool blind = spot_within(piece->print.at, quarry->print.at, range);
    March march = {quarry->print.at, .halts_at = blind ? 0 : range - 1,
                   .keeps_off = keeps_off(move, piece)};
    const Field *field = move->board->field;
    if (field_at(field, piece->print.at)->bank != field_at(field, march.goal)->bank &&
        move->order->kind != ORDER_ATTACK) {
        march.straight = true;
        const Spot bank = march_to(move, piece, march);
        if (spot_within(bank, march.goal, range))
            return bank;
        march.straight = false;
    }
    return march_to(move, piece, march);
}

static void go_forward(const Move *move, Piece *piece, int *next)
{
    const Piece *target =
        piece->arm == ARM_INFANTRY ? volleys_nearest_target(move->board, piece) : NULL;
    Piece *quarry = target ? NULL : quarry_of(move, piece);
    if (target) {
        const bool faces = spot_in_arc(piece->print.at, piece->facing,
                                       move->board->rules->table.arc / 2, target->print.at);
        piece_move(piece, piece->print.at,
                   faces ? piece->facing : spot_bearing(piece->print.at, target->print.at));
    } else if (quarry) {
        quarry->claims++;
        end_at(move, piece, close_with(move, piece, quarry));
    } else if (!spot_is(move->order->goal) && move->order->about != NO_COMMAND &&
               move->board->bodies[move->order->about].count > 0) {
        const Spot friend = move->board->bodies[move->order->about].centre;
        end_at(move, piece, march_to(move, piece, (March){friend, .halts_at = BESIDE}));
    } else {
        go_to_post(move, piece, next, keeps_off(move, piece));
    }
}

/* Guns that have a target stay where they are, and those with no rounds keep out of the way. */
static void move_guns(const Move *move, Piece *piece, int *next)
{
    const Piece *target = volleys_nearest_target(move->board, piece);
    const bool forward = move->order->kind != ORDER_HOLD && move->order->kind != ORDER_WAIT;
    const int range = volleys_range(move->board, piece);
    const Piece *quarry = forward && range > 0 && !target ? quarry_of(move, piece) : NULL;
    if (target) {
        const bool faces = !volleys_is_flanked(move->board, piece, target->print.at);
        piece_move(piece, piece->print.at,
                   faces ? piece->facing : spot_bearing(piece->print.at, target->print.at));
    } else if (quarry) {
        const bool blind = spot_within(piece->print.at, quarry->print.at, range);
        end_at(move, piece,
               march_to(move, piece,
                        (March){quarry->print.at, .halts_at = blind ? 0 : range - 2,
                                .keeps_off = musket_of(move) + BESIDE}));
    } else if (range > 0) {
        go_to_post(move, piece, next, musket_of(move) + 1);
    }
}

/* A bombardment's brigades keep their guns company. */
static void escort(const Move *move, Piece *piece)
{
    Spot to = piece->print.at;
    FOR_EACH_OF (guns, move->body)
        if (!piece_is_brigade(guns)) {
            to = march_to(move, piece,
                          (March){guns->print.at, .halts_at = 2 * BESIDE,
                                  .keeps_off = musket_of(move) + BESIDE});
            break;
        }
    end_at(move, piece, to);
}

static void withdraw(const Move *move, Piece *piece, int *next)
{
    if (spot_is(move->order->goal)) {
        go_to_post(move, piece, next, 0);
        return;
    }
    const Spot edge = board_own_edge(move->board, piece->camp, piece->print.at);
    const Reason reason = move->order->reason;
    piece->leaves = spot_within(piece->print.at, edge, move->inches) &&
                    route_is_dry(move->board->field, piece->print.at, edge) &&
                    (reason == REASON_BROKEN || reason == REASON_DAY_LOST);
    piece->changed |= piece->leaves;
    if (!piece->leaves && !spot_within(piece->print.at, edge, AT_THE_EDGE))
        end_at(move, piece, march_to(move, piece, (March){edge, .halts_at = 0}));
}

static void move_piece(const Move *move, Piece *piece, int *next)
{
    const OrderKind kind = move->order->kind;
    if (kind == ORDER_WITHDRAW)
        withdraw(move, piece, next);
    else if (!piece_is_brigade(piece))
        move_guns(move, piece, next);
    else if (piece->camp == move->board->active && charges_launch(move->board, piece, move->inches))
        return;
    else if (kind == ORDER_HOLD || kind == ORDER_WAIT)
        go_to_post(move, piece, next, 0);
    else if (kind == ORDER_BOMBARD)
        escort(move, piece);
    else
        go_forward(move, piece, next);
}

/* Whether half of its foot is in musket range of an enemy, or can be after this move. The first to
 * come would otherwise take all the enemy's fire. Over a bridge there is no help for that. */
static bool can_go_in(const Move *move)
{
    int ready = 0;
    FOR_EACH_OF (piece, move->body) {
        const Piece *enemy = piece->arm == ARM_INFANTRY
                                 ? board_nearest(move->board, !piece->camp, piece->print.at)
                                 : NULL;
        if (enemy && spot_within(piece->print.at, enemy->print.at, musket_of(move)))
            return true;
        ready += enemy && spot_within(piece->print.at, enemy->print.at,
                                      musket_of(move) + move->inches - NEAR_ENOUGH);
    }
    return 2 * ready >= move->body->foot || spot_is(move->order->by);
}

static int distance_to_go(const Move *move, const Piece *piece)
{
    const Body *foe = foe_of(move);
    const Spot goal = spot_is(move->order->goal) ? move->order->goal
                      : foe && foe->count > 0    ? foe->centre
                                                 : piece->print.at;
    return spot_square(piece->print.at, goal);
}

/* The foremost go first, so that those behind have room; guns, after the brigades that would mask
 * them, unless those are to follow the guns. */
static void move_body(Move move)
{
    enum { LATER = 1 << 20, DONE = G_MAXINT };
    const Board *board = move.board;
    const Site *site =
        spot_is(move.order->goal) ? field_site_at(board->field, move.order->goal) : NULL;
    move.posts =
        site ? formation_posts(board->field, site, move.body->camp == board->battle->defender)
             : NULL;
    move.goes_in = move.order->kind == ORDER_HOLD || can_go_in(&move);
    g_autofree int *turns = g_new0(int, (gsize)move.body->count);
    FOR_EACH_OF (piece, move.body)
        turns[piece - move.body->pieces] =
            distance_to_go(&move, piece) +
            LATER * (piece_is_brigade(piece) == (move.order->kind == ORDER_BOMBARD));
    for (int moved = 0, next_post = 0; moved < move.body->count; moved++) {
        int first = 0;
        for (int i = 1; i < move.body->count; i++)
            first = turns[i] < turns[first] ? i : first;
        turns[first] = DONE;
        Piece *piece = &move.body->pieces[first];
        if (piece->camp == board->active || piece->arm == ARM_CAVALRY)
            move_piece(&move, piece, &next_post);
    }
}

static bool rides_in_phase_d(const Board *board, const Body *body)
{
    const Rulebook *rules = board->rules;
    const int out_of_reach = rules->move.active + rules->move.cavalry + BESIDE;
    if (body->foot > 0 || body->horse == 0)
        return false;
    FOR_EACH_OF (piece, body)
        if (board_worth_near(board, !body->camp, piece->print.at, out_of_reach) > 0)
            return body->command->order.kind == ORDER_WITHDRAW;
    return true;
}

void marches_make(const Board *board, int camp)
{
    const bool active = camp == board->active;
    g_autofree int *filed = g_new0(int, board->field->crossings->len + 1);
    FOR_EACH_BODY (body, board)
        if (body->camp == camp && body->count > 0 && body->command->order.kind != ORDER_NONE &&
            (active || rides_in_phase_d(board, body)))
            move_body((Move){board, body, &body->command->order,
                             active ? board->rules->move.active : board->rules->move.cavalry, filed,
                             NULL, false});
}
