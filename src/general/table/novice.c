#include "general/table/novice.h"

#include "general/table/orders.h"
#include "rules/battle/ending.h"
#include "rules/setup/layout.h"

/* In inches. */
enum { THREATENS = 24, GUARDS = 10, OTHER_WING = 14, BOUNDS_TO_FIGHT = 4 };

static int worth_of(const Board *board, int camp)
{
    int worth = 0;
    FOR_EACH_BODY (body, board)
        worth += body->camp == camp && body_fights(body) ? body->worth : 0;
    return worth;
}

/* With no objective to decide it, a side attacks if that is its part or it has the odds. */
Outlook novice_outlook(const Board *board, int camp)
{
    const Rulebook *rules = board->rules;
    const Temper temper = MIN(board->tempers[camp], TEMPER_RASH);
    const Score score = ending_score(board->state, board->battle);
    Outlook outlook = {camp,
                       board->aim_count ? score.objectives[camp] - score.objectives[!camp] : 0,
                       score.losses[!camp] - score.losses[camp], false, false};
    const bool attacker = camp != board->battle->defender || layout_is_encounter(board->battle);
    const bool has_odds = 100 * worth_of(board, camp) >=
                          (50 + rules->general.odds.at[temper]) * worth_of(board, !camp);
    outlook.presses =
        outlook.lead < 0 || (outlook.lead == 0 && outlook.loss_lead < rules->ending.margin &&
                             (attacker || has_odds || board->aim_count > 0 ||
                              outlook.loss_lead <= -rules->ending.margin));
    outlook.quits = temper_thinks(board->tempers[camp]) &&
                    score.losses[camp] >= rules->general.quit.at[temper] &&
                    outlook.loss_lead <= -rules->ending.margin;
    return outlook;
}

/* What speaks against a spot for lying off the wing that his course favours, in inches. */
static int off_course(const Board *board, int camp, Spot spot)
{
    const Appreciation *plan = &board->battle->headquarters[camp].plan;
    const Course course = plan->weighed[plan->picked];
    if (course.kind != COURSE_ASSAULT && course.kind != COURSE_BOMBARD)
        return 0;
    const Spot middle = {board->field->width / 2, board->field->depth / 2};
    const int wanted = ((int)course.wing - WING_CENTRE) * board->field->width / LANES;
    return ABS(spot_aside(middle, board_forward(board, camp), spot) / 1000 - wanted) / 2;
}

/* The boxes of the camp's other divisions that are at the objective, or are going there. */
static int sent_to(const Board *board, const Body *body, const Aim *aim)
{
    int worth = 0;
    FOR_EACH_BODY (other, board) {
        const Spot goal = other->command->order.goal;
        if (other != body && other->camp == body->camp && body_fights(other) &&
            spot_within(spot_is(goal) ? goal : other->centre, aim->at, GUARDS))
            worth += other->worth;
    }
    return worth;
}

/* The nearest and least defended, that has not enough sent against it already; or NULL. */
static const Aim *aim_to_take(const Board *board, const Body *body)
{
    const Aim *best = NULL;
    int least = G_MAXINT;
    FOR_EACH_AIM (aim, board) {
        if (aim->objective->holder == body->camp)
            continue;
        const int held = board_worth_near(board, !body->camp, aim->at, GUARDS + 4);
        const int cost = spot_distance(body->centre, aim->at) + held / 6 +
                         off_course(board, body->camp, aim->at) +
                         2 * OTHER_WING * (sent_to(board, body, aim) > 2 * held);
        best = cost < least ? aim : best;
        least = MIN(least, cost);
    }
    return best;
}

/* The one of its own that most wants its help; or NULL. */
static const Aim *aim_to_guard(const Board *board, const Body *body)
{
    const Aim *best = NULL;
    int most = G_MININT;
    FOR_EACH_AIM (aim, board) {
        if (aim->objective->holder != body->camp)
            continue;
        const int need =
            (board_worth_near(board, !body->camp, aim->at, THREATENS) - sent_to(board, body, aim)) /
                4 -
            spot_distance(body->centre, aim->at);
        best = need > most ? aim : best;
        most = MAX(most, need);
    }
    return best;
}

static const Body *foe_to_fight(const Board *board, const Body *body)
{
    const Body *best = NULL;
    int least = G_MAXINT;
    FOR_EACH_BODY (foe, board) {
        if (foe->camp == body->camp || !body_fights(foe))
            continue;
        const int cost =
            spot_distance(body->centre, foe->centre) + off_course(board, body->camp, foe->centre);
        best = cost < least ? foe : best;
        least = MIN(least, cost);
    }
    return best;
}

static bool is_engaged(const Board *board, const Body *body)
{
    FOR_EACH_OF (piece, body)
        if (piece_is_brigade(piece) &&
            board_worth_near(board, !body->camp, piece->print.at, board->rules->resolve.musket) > 0)
            return true;
    return false;
}

bool novice_is_sole_guard(const Board *board, const Body *body)
{
    FOR_EACH_AIM (aim, board)
        if (aim->objective->holder == body->camp && spot_within(body->centre, aim->at, GUARDS) &&
            board_worth_near(board, !body->camp, aim->at, THREATENS) > 0 &&
            sent_to(board, body, aim) == 0)
            return true;
    return false;
}

static bool has_time_to_bombard(const Board *board, const Body *body, const Body *foe)
{
    const Rulebook *rules = board->rules;
    const int bound = battle_bound(board->battle->half);
    const int march = spot_distance(body->centre, foe->centre) / MAX(rules->move.active, 1);
    return body->rounds > 0 &&
           bound <= rules->general.patience.at[MIN(board->tempers[body->camp], TEMPER_RASH)] &&
           bound + march + BOUNDS_TO_FIGHT <= battle_night(board->battle, board->rules);
}

static TableOrder because(TableOrder order, Reason reason)
{
    order.reason = reason;
    return order;
}

static TableOrder order_to_press(const Board *board, const Body *body, const Body *foe)
{
    const Appreciation *plan = &board->battle->headquarters[body->camp].plan;
    const Aim *aim = aim_to_take(board, body);
    const bool is_free = aim && board_worth_near(board, !body->camp, aim->at, GUARDS) == 0;
    const OrderKind kind = body->foot > 0 ? ORDER_ADVANCE : ORDER_ATTACK;
    if (foe && !is_free && plan->weighed[plan->picked].kind == COURSE_BOMBARD &&
        has_time_to_bombard(board, body, foe))
        return order_against(board, body, ORDER_BOMBARD, foe);
    if (aim)
        return because(order_to_go(board, body, kind, aim->at), REASON_OBJECTIVE);
    return foe ? order_against(board, body, kind, foe) : order_to_stand(board, body);
}

TableOrder novice_order(const Board *board, const Body *body, Outlook outlook)
{
    const Temper temper = board->tempers[body->camp];
    if (body->state == DIVISION_BROKEN)
        return order_to_leave(board, body, REASON_BROKEN);
    const Body *foe = temper == TEMPER_HEADLONG
                          ? orders_nearest_body(board, !body->camp, body->centre, NULL)
                          : foe_to_fight(board, body);
    if (body->worth == 0)
        return foe && body->rounds > 0 && temper != TEMPER_IDLE
                   ? order_against(board, body, ORDER_BOMBARD, foe)
                   : order_to_stand(board, body);
    if (temper == TEMPER_HEADLONG && foe)
        return order_against(board, body, ORDER_ATTACK, foe);
    if (temper == TEMPER_IDLE || novice_is_sole_guard(board, body))
        return because(order_to_stand(board, body),
                       temper == TEMPER_IDLE ? REASON_PLAN : REASON_OBJECTIVE);
    if (outlook.presses)
        return order_to_press(board, body, foe);
    const Aim *aim = is_engaged(board, body) ? NULL : aim_to_guard(board, body);
    return aim ? because(order_to_go(board, body, ORDER_HOLD, aim->at), REASON_OBJECTIVE)
               : order_to_stand(board, body);
}

/* Whether an order that could still be carried out is to be left as it is. */
static bool stands(const Board *board, const Body *body, Outlook outlook)
{
    const BattleCommand *command = body->command;
    const TableOrder *order = &command->order;
    const int age = battle_bound(board->battle->half) - battle_bound(command->ordered_in);
    if (order->reason == REASON_DIRECTED)
        return body->state <= command->state_when_ordered;
    if (board->tempers[body->camp] == TEMPER_HEADLONG)
        return is_engaged(board, body);
    if (order->kind == ORDER_BOMBARD && outlook.presses && body->worth > 0)
        return has_time_to_bombard(board, body, &board->bodies[order->foe]);
    return age < board->rules->general.steadiness || board->tempers[body->camp] == TEMPER_IDLE ||
           (order_closes(order) && (outlook.presses || is_engaged(board, body))) ||
           (spot_is(order->goal) && order->kind == ORDER_HOLD && novice_is_sole_guard(board, body));
}

static bool is_leaving(const TableOrder *order)
{
    return order->kind == ORDER_WITHDRAW &&
           (order->reason == REASON_BROKEN || order->reason == REASON_DAY_LOST);
}

bool novice_must_change(const Board *board, const Body *body)
{
    const BattleCommand *command = body->command;
    const bool breaks =
        body->state == DIVISION_BROKEN &&
        (command->order.reason != REASON_DIRECTED || command->state_when_ordered < body->state);
    return body->count > 0 && !is_leaving(&command->order) &&
           (breaks || order_has_lapsed(board, body));
}

/* Whether the division is to have a new order, and if so which. */
static bool changes(const Board *board, const Body *body, Outlook outlook, bool review,
                    TableOrder *order)
{
    const TableOrder *old = &body->command->order;
    if (body->count > 0 && body->command->directed.kind != ORDER_NONE) {
        *order = order_as_directed(board, body);
        return true;
    }
    const bool lapsed = novice_must_change(board, body);
    if (!lapsed && (!review || body->count == 0 || is_leaving(old) || stands(board, body, outlook)))
        return false;
    *order = novice_order(board, body, outlook);
    if (old->kind == ORDER_BOMBARD && body->rounds == 0 && order->reason == REASON_PLAN)
        order->reason = REASON_NO_ROUNDS;
    else if (lapsed && old->foe != NO_COMMAND && order->reason == REASON_PLAN)
        order->reason = REASON_ENEMY_MOVED;
    return lapsed || !orders_agree(old, order);
}

void novice_give_orders(const Board *board, Actor *actor, int camp, bool review)
{
    const Outlook outlook = novice_outlook(board, camp);
    FOR_EACH_BODY (body, board) {
        TableOrder order;
        if (body->camp == camp && changes(board, body, outlook, review, &order))
            actor->steps->order(actor, body->number, order);
    }
}
