/* The search is a greedy one over a portfolio, after Churchill and Buro: first orders for the whole
 * army, and then for each division in turn while the others keep theirs. */
#include "general/table/decisions.h"

#include "general/drill/volleys.h"
#include "general/table/candidates.h"
#include "general/table/orders.h"
#include "general/table/playout.h"
#include "model/state_copy.h"
#include "rules/common/seen.h"

/* In thousandths of a win: what a change must gain, and the prospect that is not worth more men. */
enum { WORTH_A_CHANGE = 20, HOPELESS = 60 };
enum { LEAST_FOR_A_DIVISION = 100 }; /* playouts */

/* A choice among sets of orders, for so many commands from the first. */
typedef struct {
    const Board *board;
    int camp;
    const GArray *orders; /* TableOrder */
    int first, count;
    int *waiting; /* by candidate: see cost_of_waiting */
} Choice;

static const TableOrder *order_in(const Choice *choice, int candidate, int command)
{
    return &g_array_index(choice->orders, TableOrder,
                          candidate * choice->count + command - choice->first);
}

/* In a playout a division that waits goes in later, so waiting would never seem worse until it was
 * too late. One who must attack therefore counts it against an order, unless its guns are at work.
 */
static int cost_of_waiting(const Choice *choice, int candidate)
{
    enum { A_WAIT = 3 * WORTH_A_CHANGE };
    const Board *board = choice->board;
    int idle = 0;
    int divisions = 0;
    for (int i = choice->first; i < choice->first + choice->count; i++) {
        const Body *body = &board->bodies[i];
        const TableOrder *order = order_in(choice, candidate, i);
        bool busy = order_closes(order) ||
                    (order->kind == ORDER_HOLD && spot_is(order->goal) &&
                     !spot_within(body->centre, order->goal, board->rules->move.active));
        FOR_EACH_OF (piece, body)
            busy |= volleys_nearest_target(board, piece) != NULL;
        divisions += body->camp == choice->camp && body_fights(body);
        idle += body->camp == choice->camp && body_fights(body) && !busy;
    }
    const int daring =
        board->rules->general.daring.at[MIN(board->tempers[choice->camp], TEMPER_RASH)];
    return A_WAIT * idle * (100 + daring) / 100 / MAX(divisions, 1);
}

/* An order that he keeps is kept on for as long as a new one would be. */
static Worth play_choice(const void *context, int candidate, int sample)
{
    const Choice *choice = context;
    g_autoptr(State) state = state_copy(choice->board->state);
    Battle *battle = state_open_battle(state);
    for (int i = 0; i < (int)battle->commands->len; i++) {
        BattleCommand *command = battle_command(battle, i);
        command->ordered_in = battle->half;
        if (i >= choice->first && i < choice->first + choice->count)
            command->order = *order_in(choice, candidate, i);
    }
    Worth worth = playout_run(state, choice->camp, sample);
    worth.parts[WORTH_TIME] = -choice->waiting[candidate];
    return worth;
}

/* The part of the playouts' worth in which the new order gained most on the old. */
static Reason reason_for(Worth best, Worth old)
{
    static const Reason reasons[WORTH_PARTS] = {REASON_BETTER_CHANCE, REASON_OBJECTIVE,
                                                REASON_FEWER_LOSSES, REASON_MORE_HARM,
                                                REASON_NO_USE_WAITING};
    enum { TELLS = 6 };
    const bool only_time = worth_total(best) - best.parts[WORTH_TIME] <
                           worth_total(old) - old.parts[WORTH_TIME] + WORTH_A_CHANGE;
    if (only_time)
        return reasons[WORTH_TIME];
    WorthPart most = WORTH_GROUND;
    for (WorthPart part = WORTH_GROUND; part < WORTH_TIME; part++)
        most =
            best.parts[part] - old.parts[part] > best.parts[most] - old.parts[most] ? part : most;
    return reasons[best.parts[most] - old.parts[most] >= TELLS ? most : WORTH_RESULT];
}

/* The thinking of one general, on his own copy of the battle. */
typedef struct {
    const Board *board;
    int camp;
    int threads;
    int samples;  /* used so far, so that each choice has fresh luck */
    int prospect; /* of the orders as they stand */
} Thought;

/* Whether it would call back a division that has only just set out. */
static bool undoes_a_fresh_order(const Choice *choice, int candidate)
{
    const Board *board = choice->board;
    for (int i = choice->first; i < choice->first + choice->count; i++) {
        const TableOrder *old = order_in(choice, 0, i);
        const int age =
            battle_bound(board->battle->half) - battle_bound(board->bodies[i].command->ordered_in);
        if ((order_closes(old) || spot_is(old->goal)) && age <= board->rules->general.steadiness &&
            !orders_agree(old, order_in(choice, candidate, i)))
            return true;
    }
    return false;
}

static void choose(Thought *thought, const GArray *orders, int first, int count, int playouts)
{
    const int candidates = (int)orders->len / count;
    g_autofree int *waiting = g_new0(int, (gsize)candidates);
    const Choice choice = {thought->board, thought->camp, orders, first, count, waiting};
    const bool presses = novice_outlook(thought->board, thought->camp).presses;
    for (int i = 0; presses && i < candidates; i++)
        waiting[i] = cost_of_waiting(&choice, i);
    g_autofree Ranked *ranked =
        search_rank((Search){play_choice, &choice, candidates, playouts, PLAYOUT_REPLIES,
                             thought->samples, 2, thought->threads});
    const Ranked *old = search_first_candidate(ranked);
    thought->samples += old->samples;
    const bool changes =
        worth_total(ranked->mean) >=
        worth_total(old->mean) + ranked->doubt +
            WORTH_A_CHANGE * (1 + undoes_a_fresh_order(&choice, ranked->candidate));
    thought->prospect = (changes ? ranked : old)->mean.parts[WORTH_RESULT];
    for (int i = first; changes && i < first + count; i++) {
        TableOrder order = *order_in(&choice, ranked->candidate, i);
        order.reason = reason_for(ranked->mean, old->mean);
        if (!orders_agree(&order, order_in(&choice, 0, i)))
            thought->board->bodies[i].command->order = order;
    }
}

/* If there are too many divisions for his playouts, he takes some of them in each bound. */
static void search_orders(Thought *thought, int playouts)
{
    const Board *board = thought->board;
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    FOR_EACH_BODY (body, board)
        if (body->camp == thought->camp && candidates_are_open_to(body))
            g_ptr_array_add(open, body);
    if (open->len == 0)
        return;
    const int for_army = open->len > 1 ? playouts / 3 : 0;
    if (for_army > 0) {
        g_autoptr(GArray) sets = candidates_for_army(board, thought->camp);
        choose(thought, sets, 0, board->body_count, for_army);
    }
    const int taken = MIN((playouts - for_army) / LEAST_FOR_A_DIVISION, (int)open->len);
    for (int i = 0; i < taken; i++) {
        const Body *body =
            open->pdata[(battle_bound(board->battle->half) * taken + i) % (int)open->len];
        g_autoptr(GArray) orders = candidates_for_division(board, body);
        choose(thought, orders, body->number, 1, (playouts - for_army) / taken);
    }
}

/* A division that was sent elsewhere turns back when the enemy appears before its objective. */
static void recall_guards(const Board *board, int camp)
{
    const Outlook outlook = novice_outlook(board, camp);
    FOR_EACH_BODY (body, board)
        if (body->camp == camp && candidates_are_open_to(body) &&
            !candidates_is_sound(board, body, &body->command->order))
            body->command->order = novice_order(board, body, outlook);
}

static void break_off(const Board *board, int camp)
{
    FOR_EACH_BODY (body, board)
        if (body->camp == camp && body->count > 0 && body->command->order.reason != REASON_BROKEN &&
            body->command->order.reason != REASON_DAY_LOST)
            body->command->order = order_to_leave(board, body, REASON_DAY_LOST);
}

static bool is_same(const TableOrder *a, const TableOrder *b)
{
    return orders_agree(a, b) && a->foe == b->foe &&
           (a->reason == REASON_DAY_LOST) == (b->reason == REASON_DAY_LOST) &&
           (a->reason == REASON_BROKEN) == (b->reason == REASON_BROKEN);
}

void decisions_make(Actor *actor, int camp, bool full)
{
    State *truth = actor->umpire->state;
    const int playouts = full ? playout_allowance(actor, camp) : 0;
    g_autoptr(State) seen = state_as_seen_by_general(truth, camp);
    g_auto(Board) board = board_begin(seen);
    novice_give_orders(&board, &(Actor){&PLAIN_ACTOR, &(Umpire){.state = seen}, true, 1}, camp,
                       full && playouts == 0);
    if (playouts > 0)
        recall_guards(&board, camp);
    Thought thought = {&board, camp, actor->threads, 0, playouts > 0 ? PLAYOUT_WON : 0};
    if (playouts > 0)
        search_orders(&thought, playouts);
    if (full && thought.prospect < HOPELESS && novice_outlook(&board, camp).quits)
        break_off(&board, camp);
    FOR_EACH_BODY (body, &board) {
        const BattleCommand *real = battle_command(state_open_battle(truth), body->number);
        if (body->camp == camp && body->count > 0 &&
            (real->directed.kind != ORDER_NONE || !is_same(&real->order, &body->command->order)))
            actor->steps->order(actor, body->number, body->command->order);
    }
}
