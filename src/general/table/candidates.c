#include "general/table/candidates.h"

#include "general/table/orders.h"
#include "rules/battle/generals.h"
#include "rules/table/route.h"

#include <stdlib.h>

enum { MOST_AIMS = 3, MOST_FOES = 2, MOST_SITES = 2, NEAR = 22 };

bool candidates_are_open_to(const Body *body)
{
    const BattleCommand *command = body->command;
    return body_fights(body) && command->order.reason != REASON_DAY_LOST &&
           (command->order.reason != REASON_DIRECTED || body->state > command->state_when_ordered);
}

static int lead_of(const Board *board, int camp)
{
    int lead = 0;
    FOR_EACH_AIM (aim, board)
        lead += (aim->objective->holder == camp) - (aim->objective->holder == !camp);
    return lead;
}

static bool is_near_own_ground(const Board *board, int camp, Spot spot, int beyond)
{
    FOR_EACH_AIM (aim, board)
        if (aim->objective->holder == camp && spot_within(aim->at, spot, aim->reach + beyond))
            return true;
    return false;
}

/* A master's playouts are enough to tell a sally from a lure. */
static bool is_master(const Board *board, int camp)
{
    return general_skill(generals_of(board->battle, camp), true) == SKILL_MASTER;
}

bool candidates_is_sound(const Board *board, const Body *body, const TableOrder *order)
{
    const int musket = board->rules->resolve.musket;
    const bool seeks = !spot_is(order->goal) && order->foe != NO_COMMAND;
    const Spot to = seeks ? board->bodies[order->foe].centre : order->goal;
    if (!spot_is(to) || is_master(board, body->camp) || lead_of(board, body->camp) <= 0 ||
        order->reason == REASON_BROKEN)
        return true;
    if (novice_is_sole_guard(board, body) &&
        !spot_within(body->centre, to, musket + (seeks ? musket / 2 : -2)))
        return false;
    return board_aim_at(board, to) ||
           (!spot_is(order->by) &&
            is_near_own_ground(board, body->camp, to, seeks ? musket / 2 : musket));
}

/* Something to make for, and what speaks against it: mostly, how far off it is. */
typedef struct {
    int cost;
    int index;
} Lead;

static int nearest_first(gconstpointer one, gconstpointer other)
{
    const Lead *a = one;
    const Lead *b = other;
    return a->cost != b->cost ? a->cost - b->cost : a->index - b->index;
}

static GArray *nearest_of(GArray *leads, guint most)
{
    g_array_sort(leads, nearest_first);
    return g_array_set_size(leads, MIN(leads->len, most));
}

static GArray *aims_near(const Board *board, Spot spot, guint most)
{
    GArray *leads = g_array_new(FALSE, FALSE, sizeof(Lead));
    for (int i = 0; i < board->aim_count; i++)
        g_array_append_vals(leads, &(Lead){spot_square(spot, board->aims[i].at), i}, 1);
    return nearest_of(leads, most);
}

static GArray *foes_near(const Board *board, int camp, Spot spot, guint most)
{
    GArray *leads = g_array_new(FALSE, FALSE, sizeof(Lead));
    FOR_EACH_BODY (foe, board)
        if (foe->camp != camp && body_fights(foe))
            g_array_append_vals(leads, &(Lead){spot_square(spot, foe->centre), foe->number}, 1);
    return nearest_of(leads, most);
}

/* Its distance in quarters of an inch, less what its cover and any water before it are worth. */
static int cost_of_site(const Board *board, const Body *body, const Site *site)
{
    const Rulebook *rules = board->rules;
    const Body *foe = orders_nearest_body(board, !body->camp, site->middle, NULL);
    return 4 * spot_distance(body->centre, site->middle) -
           rules->general.cover * terrain_cover(rules, site->terrain) -
           (foe && !route_is_dry(board->field, site->middle, foe->centre) ? rules->general.river
                                                                          : 0);
}

static GArray *cover_near(const Board *board, const Body *body)
{
    GArray *leads = g_array_new(FALSE, FALSE, sizeof(Lead));
    for (guint i = 0; i < board->field->sites->len; i++) {
        const Site *site = field_site(board->field, i);
        if (terrain_cover(board->rules, site->terrain) > 0 && !board_aim_at(board, site->middle) &&
            spot_within(body->centre, site->middle, NEAR) &&
            !board_worth_near(board, !body->camp, site->middle, site->reach))
            g_array_append_vals(leads, &(Lead){cost_of_site(board, body, site), (int)i}, 1);
    }
    return nearest_of(leads, MOST_SITES);
}

static int index_at(const GArray *leads, guint place)
{
    return g_array_index(leads, Lead, place).index;
}

static void add_once(GArray *orders, TableOrder order)
{
    for (guint i = 0; i < orders->len; i++)
        if (orders_agree(&g_array_index(orders, TableOrder, i), &order))
            return;
    g_array_append_val(orders, order);
}

/* To hold it if no enemy is there, and else to go in this way. Horse alone can only attack. */
static TableOrder order_for_aim(const Board *board, const Body *body, const Aim *aim,
                                OrderKind kind)
{
    const bool disputed =
        board_worth_near(board, !body->camp, aim->at, board->rules->resolve.musket);
    return order_to_go(board, body,
                       !disputed    ? ORDER_HOLD
                       : body->foot ? kind
                                    : ORDER_ATTACK,
                       aim->at);
}

static void add_foes(const Board *board, const Body *body, GArray *orders)
{
    g_autoptr(GArray) foes = foes_near(board, body->camp, body->centre, MOST_FOES);
    for (guint i = 0; i < foes->len; i++) {
        const Body *foe = &board->bodies[index_at(foes, i)];
        TableOrder order =
            order_against(board, body, body->foot ? ORDER_ADVANCE : ORDER_ATTACK, foe);
        add_once(orders, order);
        if (i > 0)
            continue;
        add_once(orders,
                 order_against(board, body, body->foot ? ORDER_ATTACK : ORDER_ADVANCE, foe));
        if (order_by_another_way(board, body, &order))
            add_once(orders, order);
        if (body->rounds > 0)
            add_once(orders, order_against(board, body, ORDER_BOMBARD, foe));
    }
}

/* Out of the enemy's fire, by one move; but not while the battle is his and the division steady. */
static void add_retreat(const Board *board, const Body *body, GArray *orders)
{
    const Body *foe = orders_nearest_body(board, !body->camp, body->centre, NULL);
    if (!foe ||
        !spot_within(body->centre, foe->centre,
                     foe->rounds > 0 ? board->rules->resolve.cannon : NEAR) ||
        (lead_of(board, body->camp) > 0 && body->state == DIVISION_STEADY))
        return;
    const Spot back = field_nearest_room(
        board->field, spot_step(body->centre, spot_bearing(foe->centre, body->centre),
                                board->rules->move.active));
    if (!spot_within(body->centre, back, board->rules->move.active / 2))
        add_once(orders, order_to_go(board, body, ORDER_WITHDRAW, back));
}

/* Half a move toward the nearest enemy or away, and a whole one to each side of those. */
static void add_manoeuvres(const Board *board, const Body *body, GArray *orders)
{
    enum { A_TURN = 60 };
    const Body *foe = orders_nearest_body(board, !body->camp, body->centre, NULL);
    for (int turn = 0; foe && turn < FULL_TURN; turn += A_TURN) {
        const Spot to =
            spot_step(body->centre, (spot_bearing(body->centre, foe->centre) + turn) % FULL_TURN,
                      board->rules->move.active / (turn % ABOUT_TURN == 0 ? 2 : 1));
        add_once(orders,
                 order_to_go(board, body, ORDER_HOLD,
                             field_nearest_room(board->field, field_clamp(board->field, to))));
    }
}

static void add_masters(const Board *board, const Body *body, GArray *orders)
{
    add_manoeuvres(board, body, orders);
    TableOrder wait = order_to_stand(board, body);
    wait.kind = ORDER_WAIT;
    if (body->horse > 0)
        add_once(orders, wait);
    g_autoptr(GArray) foes = foes_near(board, body->camp, body->centre, MOST_FOES + 1);
    for (guint i = 0; i < foes->len; i++) {
        add_once(orders,
                 order_against(board, body, ORDER_ADVANCE, &board->bodies[index_at(foes, i)]));
        add_once(orders,
                 order_against(board, body, ORDER_ATTACK, &board->bodies[index_at(foes, i)]));
    }
}

GArray *candidates_for_division(const Board *board, const Body *body)
{
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(TableOrder));
    add_once(orders, body->command->order);
    add_once(orders, order_to_stand(board, body));
    g_autoptr(GArray) aims = aims_near(board, body->centre, MOST_AIMS);
    for (guint i = 0; i < aims->len; i++) {
        const Aim *aim = &board->aims[index_at(aims, i)];
        add_once(orders, order_for_aim(board, body, aim, ORDER_ADVANCE));
        if (i == 0)
            add_once(orders, order_for_aim(board, body, aim, ORDER_ATTACK));
    }
    g_autoptr(GArray) sites = cover_near(board, body);
    for (guint i = 0; i < sites->len; i++)
        add_once(orders, order_to_go(board, body, ORDER_HOLD,
                                     field_site(board->field, (guint)index_at(sites, i))->middle));
    add_foes(board, body, orders);
    add_retreat(board, body, orders);
    if (is_master(board, body->camp))
        add_masters(board, body, orders);
    for (guint i = orders->len; i-- > 1;)
        if (!candidates_is_sound(board, body, &g_array_index(orders, TableOrder, i)))
            g_array_remove_index(orders, i);
    return orders;
}

/* What every division is to do: one of these, at an objective or an enemy if one is given. */
typedef struct {
    OrderKind kind; /* ORDER_NONE for what a novice would order */
    const Aim *aim;
    const Body *foe;
} Effort;

static TableOrder order_for_effort(const Board *board, const Body *body, Effort effort)
{
    const Body *nearest = orders_nearest_body(board, !body->camp, body->centre, NULL);
    /* One that is close to an enemy is not sent past him. */
    const bool is_close = nearest && spot_within(nearest->centre, body->centre, NEAR);
    const Body *foe = effort.foe && !is_close ? effort.foe : nearest;
    if (effort.kind == ORDER_NONE)
        return novice_order(board, body, novice_outlook(board, body->camp));
    if (effort.aim)
        return order_for_aim(board, body, effort.aim, effort.kind);
    if (effort.kind == ORDER_HOLD || !foe || (effort.kind == ORDER_BOMBARD && body->rounds == 0))
        return order_to_stand(board, body);
    return order_against(
        board, body, effort.kind == ORDER_ADVANCE && !body->foot ? ORDER_ATTACK : effort.kind, foe);
}

/* Each order is given while the next is worked out, so that divisions share out the bridges. */
static void add_effort(const Board *board, int camp, Effort effort, GArray *sets)
{
    const guint count = (guint)board->body_count;
    FOR_EACH_BODY (body, board) {
        TableOrder *order = &body->command->order;
        const TableOrder fresh = body->camp == camp && candidates_are_open_to(body)
                                     ? order_for_effort(board, body, effort)
                                     : *order;
        *order = orders_agree(order, &fresh) || !candidates_is_sound(board, body, &fresh) ? *order
                                                                                          : fresh;
        g_array_append_vals(sets, order, 1);
    }
    FOR_EACH_BODY (body, board)
        body->command->order = g_array_index(sets, TableOrder, body->number);
    for (guint earlier = 0; earlier + count < sets->len; earlier += count) {
        guint same = 0;
        while (same < count &&
               orders_agree(&g_array_index(sets, TableOrder, earlier + same),
                            &g_array_index(sets, TableOrder, sets->len - count + same)))
            same++;
        if (same == count)
            g_array_set_size(sets, sets->len - count);
    }
}

static Spot centre_of_army(const Board *board, int camp)
{
    Spot sum = {0, 0};
    FOR_EACH_PIECE (piece, board, camp)
        sum = (Spot){sum.x + piece->print.at.x, sum.y + piece->print.at.y};
    const int count = MAX((int)(board->first[camp + 1] - board->first[camp]), 1);
    return (Spot){sum.x / count, sum.y / count};
}

GArray *candidates_for_army(const Board *board, int camp)
{
    static const OrderKind kinds[] = {ORDER_NONE, ORDER_HOLD, ORDER_ADVANCE, ORDER_ATTACK,
                                      ORDER_BOMBARD};
    GArray *sets = g_array_new(FALSE, FALSE, sizeof(TableOrder));
    FOR_EACH_BODY (body, board)
        g_array_append_val(sets, body->command->order);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        add_effort(board, camp, (Effort){kinds[i], NULL, NULL}, sets);
    const Spot centre = centre_of_army(board, camp);
    g_autoptr(GArray) aims = aims_near(board, centre, MOST_AIMS);
    for (guint i = 0; i < aims->len; i++)
        add_effort(board, camp, (Effort){ORDER_ADVANCE, &board->aims[index_at(aims, i)], NULL},
                   sets);
    g_autoptr(GArray) foes = foes_near(board, camp, centre, MOST_FOES + 1);
    for (guint i = 0; i < foes->len; i++)
        add_effort(board, camp, (Effort){ORDER_ADVANCE, NULL, &board->bodies[index_at(foes, i)]},
                   sets);
    return sets;
}
