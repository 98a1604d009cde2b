#include "general/table/routine.h"

#include "base/each.h"
#include "general/drill/half_bound.h"
#include "general/drill/volleys.h"
#include "general/table/courses.h"
#include "general/table/decisions.h"
#include "general/table/drawing_up.h"
#include "general/table/help.h"
#include "general/table/novice.h"
#include "rules/battle/commands.h"
#include "rules/battle/generals.h"
#include "rules/setup/layout.h"

enum { LUCKS = 12 };

static bool has_general(const Battle *battle, int camp)
{
    return generals_of(battle, camp).appointed;
}

bool routine_has_begun(const Battle *battle)
{
    return generals_command_in(battle) && (battle->deployed || battle->half > 0);
}

static bool needs_plan(const Battle *battle, int camp)
{
    return has_general(battle, camp) && !battle->headquarters[camp].planned;
}

static Appreciation make_plan(Actor *actor, int camp)
{
    const Battle *battle = state_open_battle(actor->umpire->state);
    const char *whose =
        battle->camps[camp]->len > 0 ? ((const Side *)battle->camps[camp]->pdata[0])->name : NULL;
    const int face = umpire_die(actor->umpire, ROLL_COURSE, whose, D6);
    return courses_weigh(actor, camp, face, umpire_die(actor->umpire, ROLL_COURSE, whose, LUCKS));
}

/* The player's side deploys first, and then a defender. In an encounter two generals plan at once,
 * and neither sees the other's. In a battle that is well under way, both stand somewhere already.
 */
static void take_the_field(Actor *actor)
{
    const Battle *battle = state_open_battle(actor->umpire->state);
    const bool planning[CAMPS] = {needs_plan(battle, 0), needs_plan(battle, 1)};
    const bool at_once = layout_is_encounter(battle);
    Appreciation plans[CAMPS];
    for (int camp = 0; camp < CAMPS; camp++)
        if ((!planning[camp] || battle->half > 1) && drawing_up_is_due(actor->umpire->state, camp))
            drawing_up_the_rest(actor, camp);
    for (int camp = 0; at_once && camp < CAMPS; camp++)
        if (planning[camp])
            plans[camp] = make_plan(actor, camp);
    for (int turn = 0; turn < CAMPS; turn++) {
        const int camp = battle->defender ^ turn;
        if (!planning[camp])
            continue;
        plans[camp] = at_once ? plans[camp] : make_plan(actor, camp);
        drawing_up_for_course(actor, camp, plans[camp].weighed[plans[camp].picked]);
    }
    for (int camp = 0; camp < CAMPS; camp++) {
        if (!planning[camp])
            continue;
        actor->steps->consider(actor, camp, &plans[camp]);
        courses_give_orders(actor, camp);
    }
}

static bool is_directed(const Board *board, int camp)
{
    FOR_EACH_BODY (body, board)
        if (body->camp == camp && body->count > 0 && body->command->directed.kind != ORDER_NONE)
            return true;
    return false;
}

static bool has_lapsed_order(const Board *board, int camp)
{
    FOR_EACH_BODY (body, board)
        if (body->camp == camp && novice_must_change(board, body))
            return true;
    return false;
}

/* Whether new orders can still change this half-bound's moves. */
static bool may_march_again(const Battle *battle)
{
    FOR_EACH (const Participant, part, battle->participants)
        if (part->fired_in == battle->half || part->fought_in == battle->half)
            return false;
    return true;
}

/* Puts the units back where they stood before they marched, on the board alone. */
static void take_back_marches(const Board *board)
{
    FOR_EVERY_PIECE (piece, board)
        if (piece->part->marched_in == board->battle->half) {
            piece_move(piece, piece->part->before.at, piece->part->before.facing);
            piece->changed = true;
        }
}

/* Returns whether the active camp's orders have been looked over, or overruled. */
static bool see_to_orders(Actor *actor, const Board *board, bool half_begins)
{
    const Battle *battle = board->battle;
    bool fresh = false;
    for (int camp = 0; camp < CAMPS; camp++) {
        const bool active = camp == battle_active(battle, battle->half);
        const bool full =
            active && half_begins && battle->headquarters[camp].considered_in < battle->half;
        const bool directed = is_directed(board, camp);
        if (!has_general(battle, camp))
            continue;
        if (full)
            actor->steps->consider(actor, camp, NULL);
        if (full || directed || has_lapsed_order(board, camp))
            decisions_make(actor, camp, full);
        fresh |= active && directed;
    }
    return fresh;
}

/* A march may use an order up. Left until the next entry, the change would be missing from a line
 * that is entered again. */
static void replace_spent_orders(Actor *actor)
{
    g_auto(Board) board = board_begin(actor->umpire->state);
    see_to_orders(actor, &board, false);
}

void routine_work(Actor *actor)
{
    State *state = actor->umpire->state;
    const Battle *battle = state_open_battle(state);
    help_call(actor);
    if (!routine_has_begun(battle))
        return;
    commands_form(state);
    drawing_up_the_stated(actor);
    take_the_field(actor);
    const bool half_begins = battle->marched_in < battle->half;
    const bool two_generals = has_general(battle, 0) && has_general(battle, 1);
    g_auto(Board) board = board_begin(state);
    if (half_begins)
        board_take_objectives(&board, actor);
    /* Between two generals, only the player's word changes anything within a half-bound. */
    else if (two_generals && !is_directed(&board, 0) && !is_directed(&board, 1))
        return;
    const bool again = see_to_orders(actor, &board, half_begins) && !half_begins;
    if (again && may_march_again(battle))
        take_back_marches(&board);
    if ((half_begins || again) && may_march_again(battle))
        half_bound_march(&board, actor);
    if ((half_begins || again) && !two_generals)
        replace_spent_orders(actor);
    if (has_general(battle, board.active) && !battle->opportunity.rolled &&
        !rulebook_is_own(&state->rules) && volleys_need_opportunity(&board))
        actor->steps->opportunity(actor);
}
