#include "general/table/orders.h"

#include "rules/battle/commands.h"

/* In inches. */
enum { A_QUEUE = 14, AT_ITS_GOAL = 4 };

/* The wing and depth are what the player is told of where the order leads. */
static TableOrder order_toward(const Board *board, const Body *body, OrderKind kind, Spot spot)
{
    TableOrder order = NO_ORDER;
    const Post post = commands_post_at(board->battle, body->camp, spot);
    order.kind = kind;
    order.wing = commands_wing_of(board->battle, body->camp, post);
    order.depth = post.depth;
    order.holds_fire = true;
    return order;
}

static int bank_at(const Field *field, Spot spot)
{
    return field_at(field, field_nearest_room(field, spot))->bank;
}

/* The other divisions that are waiting to use it. */
static int queue_at(const Board *board, const Body *body, Spot far_end)
{
    int waiting = 0;
    FOR_EACH_BODY (other, board)
        waiting += other != body && other->camp == body->camp && other->count > 0 &&
                   spot_same(other->command->order.by, far_end) &&
                   bank_at(board->field, other->centre) != bank_at(board->field, far_end);
    return waiting;
}

/* The crossing that gets it to the spot soonest, other than the one whose far end is `but`. */
static void choose_crossing(const Board *board, const Body *body, Spot spot, Spot but,
                            TableOrder *order)
{
    enum { A_FURTHER_RIVER = 30 };
    const Field *field = board->field;
    order->by = NO_SPOT;
    order->crossing = NULL;
    if (field->crossings->len == 0)
        return;
    const int own = bank_at(field, body->centre);
    const int far = bank_at(field, spot);
    for (int i = 0, least = G_MAXINT; own != far && i < 2 * (int)field->crossings->len; i++) {
        const Crossing *crossing = field_crossing(field, i / 2);
        const Spot end = crossing->ends[i % 2];
        if (bank_at(field, crossing->ends[!(i % 2)]) != own || bank_at(field, end) == own ||
            spot_same(end, but))
            continue;
        const int cost = spot_distance(body->centre, end) + spot_distance(end, spot) +
                         A_QUEUE * queue_at(board, body, end) +
                         A_FURTHER_RIVER * (bank_at(field, end) != far);
        if (cost >= least)
            continue;
        least = cost;
        order->by = end;
        order->crossing = crossing->name;
    }
}

TableOrder order_to_stand(const Board *board, const Body *body)
{
    TableOrder order = order_toward(board, body, ORDER_HOLD, body->centre);
    const Site *site = field_site_around(board->field, body->centre);
    order.place = site ? site->name : NULL;
    return order;
}

/* The enemy division with the brigade that is nearest to the spot, if that is within its fire. */
static const Body *foe_at(const Board *board, int camp, Spot spot)
{
    const Body *foe = NULL;
    int least = board->rules->resolve.musket * board->rules->resolve.musket + 1;
    FOR_EACH_PIECE (enemy, board, !camp)
        if (spot_square(spot, enemy->print.at) < least && piece_is_brigade(enemy) &&
            body_fights(enemy->body)) {
            least = spot_square(spot, enemy->print.at);
            foe = enemy->body;
        }
    return foe;
}

TableOrder order_to_go(const Board *board, const Body *body, OrderKind kind, Spot goal)
{
    TableOrder order = order_toward(board, body, kind, goal);
    const Aim *aim = board_aim_at(board, goal);
    const Site *site = field_site_at(board->field, goal);
    const Body *foe = order_closes(&order) ? foe_at(board, body->camp, goal) : NULL;
    order.goal = goal;
    order.place = aim ? aim->objective->name : site ? site->name : NULL;
    order.foe = foe ? foe->number : NO_COMMAND;
    if (field_at(board->field, goal)->bank) /* a bridge is held from its own bank */
        choose_crossing(board, body, goal, NO_SPOT, &order);
    return order;
}

TableOrder order_against(const Board *board, const Body *body, OrderKind kind, const Body *foe)
{
    TableOrder order =
        order_toward(board, body, kind, kind == ORDER_BOMBARD ? body->centre : foe->centre);
    order.foe = foe->number;
    if (kind != ORDER_BOMBARD)
        choose_crossing(board, body, foe->centre, NO_SPOT, &order);
    return order;
}

TableOrder order_to_leave(const Board *board, const Body *body, Reason reason)
{
    TableOrder order =
        order_toward(board, body, ORDER_WITHDRAW, board_own_edge(board, body->camp, body->centre));
    order.reason = reason;
    return order;
}

bool order_by_another_way(const Board *board, const Body *body, TableOrder *order)
{
    if (spot_is(order->by))
        choose_crossing(board, body,
                        spot_is(order->goal) ? order->goal : board->bodies[order->foe].centre,
                        order->by, order);
    return spot_is(order->by);
}

const Body *orders_nearest_body(const Board *board, int camp, Spot spot, const Body *but)
{
    const Body *nearest = NULL;
    FOR_EACH_BODY (body, board)
        if (body->camp == camp && body != but && body_fights(body) &&
            (!nearest || spot_square(spot, body->centre) < spot_square(spot, nearest->centre)))
            nearest = body;
    return nearest;
}

/* The spot that the player's words point to. A wing is that third of the table: level with the
 * division or, for an order that seeks the enemy, with the nearest of those. */
static Spot spot_directed(const Board *board, const Body *body, bool seeks)
{
    const TableOrder *directed = &body->command->directed;
    const int named = directed->foe != NO_COMMAND ? directed->foe : directed->about;
    if (named != NO_COMMAND && board->bodies[named].count > 0)
        return board->bodies[named].centre;
    if (spot_is(directed->goal))
        return field_clamp(board->field, directed->goal);
    if (directed->wing == WING_RESERVE)
        return board_own_edge(board, body->camp, body->centre);
    const Body *foe = seeks ? orders_nearest_body(board, !body->camp, body->centre, NULL) : NULL;
    const bool defends = body->camp == board->battle->defender;
    const Post post = commands_post_at(board->battle, body->camp, body->centre);
    if (!seeks && commands_wing_of(board->battle, body->camp, post) == directed->wing)
        return body->centre;
    return (Spot){commands_middle(board->battle, wing_lane(directed->wing, defends)),
                  (foe ? foe : body)->centre.y};
}

TableOrder order_as_directed(const Board *board, const Body *body)
{
    const TableOrder *directed = &body->command->directed;
    const OrderKind kind = directed->kind;
    const bool seeks = order_closes(directed) || kind == ORDER_BOMBARD;
    const Spot spot = spot_directed(board, body, seeks);
    const Body *other = orders_nearest_body(board, body->camp ^ seeks, spot, body);
    const bool is_there =
        other && spot_within(other->centre, spot, board->field->width / LANES / 2);
    TableOrder order = order_to_go(board, body, kind, spot);
    if (kind == ORDER_SUPPORT && other) {
        order = order_toward(board, body, kind, other->centre);
        order.about = other->number;
    } else if (kind == ORDER_WITHDRAW && !spot_is(directed->goal)) {
        order = order_to_leave(board, body, REASON_DIRECTED);
    } else if (other &&
               (kind == ORDER_BOMBARD || (seeks && is_there && !spot_is(directed->goal)))) {
        order = order_against(board, body, kind, other);
    } else if (kind == ORDER_HOLD && spot_same(spot, body->centre)) {
        order = order_to_stand(board, body);
    }
    order.wing = directed->wing;
    order.reason = REASON_DIRECTED;
    return order;
}

bool order_has_lapsed(const Board *board, const Body *body)
{
    const TableOrder *order = &body->command->order;
    const int named = order->kind == ORDER_SUPPORT ? order->about : order->foe;
    if (order->kind == ORDER_HOLD || order->kind == ORDER_WAIT)
        return false;
    if (order->kind == ORDER_WITHDRAW)
        return spot_is(order->goal) && spot_within(body->centre, order->goal, AT_ITS_GOAL);
    if (order->kind == ORDER_NONE || (order->kind == ORDER_BOMBARD && body->rounds == 0) ||
        (named != NO_COMMAND && !body_fights(&board->bodies[named])))
        return true;
    if (!spot_is(order->goal))
        return named == NO_COMMAND;
    const bool disputed = foe_at(board, body->camp, order->goal) != NULL;
    const Aim *aim = board_aim_at(board, order->goal);
    return !disputed &&
           (named != NO_COMMAND || (aim ? aim->objective->holder == body->camp
                                        : spot_within(body->centre, order->goal, AT_ITS_GOAL)));
}

bool orders_agree(const TableOrder *a, const TableOrder *b)
{
    return a->kind == b->kind && spot_same(a->goal, b->goal) &&
           (spot_is(a->goal) || a->foe == b->foe) &&
           (spot_same(a->by, b->by) || !spot_is(a->by) || !spot_is(b->by));
}
