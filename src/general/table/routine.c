#include "general/table/routine.h"

#include "base/each.h"
#include "general/orders/courses.h"
#include "general/orders/decisions.h"
#include "general/orders/deployment.h"
#include "general/table/positions.h"
#include "rules/battle/commands.h"
#include "rules/battle/generals.h"
#include "rules/common/due.h"
#include "rules/game_due.h"

/* Cards that the player has drawn by hand must go on being drawn so. */
static bool draws_by_hand(const Battle *battle)
{
    FOR_EACH (const Reserve, card, battle->reserves.list)
        if (card->by_hand)
            return true;
    return false;
}

static bool is_his_to_do(const State *state, Due due)
{
    const Battle *battle = state_open_battle(state);
    if (due.kind == DUE_GUNS) {
        const int camp = battle_camp(battle, due.force->side);
        return camp != NO_CAMP && generals_of(battle, camp).appointed;
    }
    return (due.kind == DUE_CALL || due.kind == DUE_ATTEMPT || due.kind == DUE_LATER_ATTEMPT) &&
           generals_of(battle, due.camp).appointed &&
           battle->pile_calls[due.camp].attempted_in != battle_bound(battle->half) &&
           !draws_by_hand(battle);
}

/* The next call, attempt or march to the guns that a general is to make. False if there is none. */
static bool find_help(const State *state, Due *due)
{
    const Battle *battle = state_open_battle(state);
    if (battle->reserves.piles->len == 0 && (battle->hex == NO_HEX || battle_has_begun(battle)))
        return false;
    g_autoptr(GArray) list = game_due(state);
    for (guint i = 0; i < list->len; i++)
        if (is_his_to_do(state, *due = due_at(list, i)))
            return true;
    return false;
}

static bool is_review_due(const Battle *battle, int camp)
{
    const Headquarters *headquarters = &battle->headquarters[camp];
    return !headquarters->planned || (battle_active(battle, battle->half) == camp &&
                                      headquarters->considered_in < battle->half);
}

static bool are_orders_due(const State *state, int camp)
{
    const Battle *battle = state_open_battle(state);
    if (!generals_of(battle, camp).appointed || !(battle->deployed || battle->half > 0))
        return false;
    if (is_review_due(battle, camp))
        return true;
    FOR_EACH (const Participant, part, battle->participants) {
        const BattleCommand *command =
            part->command == NO_COMMAND ? NULL : battle_command(battle, part->command);
        if (part->camp == camp &&
            (!command || command->order.kind == ORDER_NONE ||
             command->directed.kind != ORDER_NONE) &&
            !unit_is_destroyed(part->unit, &state->rules))
            return true;
    }
    return false;
}

bool routine_has_work(const State *state)
{
    Due due;
    return state_open_battle(state) &&
           (are_orders_due(state, 0) || are_orders_due(state, 1) || find_help(state, &due));
}

/* What the camp's general decides from. `own` is set to the view that it lasts as long as. */
static Situation look(const Actor *actor, TableView *table, int camp, TableView **own)
{
    *own = actor->skips_copies ? NULL : table_view_for(table, camp);
    return table_view_situation(*own ? *own : table, camp);
}

static void put(Lineup *lineup, const GArray *placings)
{
    for (guint i = 0; i < placings->len; i++) {
        const Placing placing = g_array_index(placings, Placing, i);
        Body *body = &lineup->bodies[placing.body];
        body->post = placing.post;
        body->in_reserve = placing.in_reserve;
        body->placed = true;
    }
}

/* Returns where his commands are to stand, as an array of Placing. In a battle that is well under
 * way they stand somewhere already, and are taken to be spread evenly. */
static GArray *make_plan(Actor *actor, TableView *table, int camp, Appreciation *plan)
{
    const Battle *battle = state_open_battle(table->state);
    const char *whose =
        battle->camps[camp]->len > 0 ? ((const Side *)battle->camps[camp]->pdata[0])->name : NULL;
    g_autoptr(TableView) own = NULL;
    Situation situation = look(actor, table, camp, &own);
    *plan = courses_weigh(&situation, umpire_die(actor->umpire, ROLL_COURSE, whose, D6));
    situation.course = plan->weighed[plan->picked];
    const int face = umpire_die(actor->umpire, ROLL_COURSE, whose, DEPLOYMENT_FACES);
    GArray *placings = battle->half > 1 ? deployment_even(situation.lineup, camp)
                                        : deployment_for_course(&situation, face);
    /* Otherwise it would always be the same side that first marched into range. */
    for (guint i = 0; !battle->plan && face % 3 == 0 && i < placings->len; i++)
        g_array_index(placings, Placing, i).post.depth--;
    return placings;
}

/* One that would be ordered back out of the enemy's fire deploys there in the first place. */
static void stand_back(const Actor *actor, TableView *table, int camp, const Appreciation *plan)
{
    g_autoptr(TableView) own = NULL;
    Situation situation = look(actor, table, camp, &own);
    situation.course = plan->weighed[plan->picked];
    g_autoptr(GArray) decisions = decisions_make(&situation, true);
    for (guint i = 0; i < decisions->len; i++) {
        const Decision decision = g_array_index(decisions, Decision, i);
        Post *post = &table->lineup.bodies[decision.body].post;
        if (decision.order.kind == ORDER_HOLD &&
            !battle_command(state_open_battle(table->state), decision.body)->placed)
            post->depth = MIN(post->depth, decision.order.depth);
    }
}

/* The player's side deploys first, and then a defender. In an encounter two generals deploy at
 * once, and neither sees the other's. */
static void deploy(Actor *actor, TableView *table, const bool planning[CAMPS],
                   Appreciation plans[CAMPS])
{
    const Battle *battle = state_open_battle(table->state);
    g_autoptr(GArray) unseen = g_array_new(FALSE, FALSE, sizeof(Placing));
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(GArray) placings = planning[camp] ? NULL : deployment_even(&table->lineup, camp);
        if (placings)
            put(&table->lineup, placings);
    }
    for (int turn = 0; turn < CAMPS; turn++) {
        const int camp = turn == 0 ? battle->defender : !battle->defender;
        g_autoptr(GArray) placings =
            planning[camp] ? make_plan(actor, table, camp, &plans[camp]) : NULL;
        if (placings && planning[!camp] && table_view_situation(table, camp).encounter) {
            g_array_append_vals(unseen, placings->data, placings->len);
        } else if (placings) {
            put(&table->lineup, placings);
            stand_back(actor, table, camp, &plans[camp]);
        }
    }
    put(&table->lineup, unseen);
}

static const char *resting_ids(State *state, const Body *body)
{
    g_autoptr(GString) ids = NULL;
    for (const Brigade *unit = body->units; unit < body->units + body->count; unit++)
        if (unit->resting)
            ids = ids ? g_string_append(g_string_append_c(ids, ','), unit->id)
                      : g_string_new(unit->id);
    return ids ? state_keep(state, ids->str) : NULL;
}

static void give_orders(Actor *actor, TableView *table, int camp, const Appreciation *plan)
{
    State *state = actor->umpire->state;
    const bool review = is_review_due(state_open_battle(state), camp);
    if (review)
        actor->steps->consider(actor, camp, plan);
    g_autoptr(TableView) own = NULL;
    const Situation situation = look(actor, table, camp, &own);
    g_autoptr(GArray) decisions = decisions_make(&situation, review);
    for (guint i = 0; i < decisions->len; i++) {
        Decision decision = g_array_index(decisions, Decision, i);
        decision.order.rests = resting_ids(state, &situation.lineup->bodies[decision.body]);
        actor->steps->order(actor, decision.body, decision.order);
    }
}

static bool has_moved(const TableView *table)
{
    const Battle *battle = state_open_battle(table->state);
    for (int i = 0; i < table->lineup.count; i++)
        if (commands_is_elsewhere(battle_command(battle, i), table->lineup.bodies[i].post) &&
            table->lineup.bodies[i].count > 0)
            return true;
    return battle->placed_in < battle->half;
}

void routine_work(Actor *actor, const Field *field, bool resolving)
{
    State *state = actor->umpire->state;
    const Battle *battle = state_open_battle(state);
    for (Due due; find_help(state, &due);)
        if (due.kind == DUE_GUNS)
            actor->steps->march_to_guns(actor, roster_force(state->roster, due.force->id));
        else
            actor->steps->try_piles(actor, due.kind == DUE_CALL ? PILE_CALL : PILE_ATTEMPT,
                                    due.camp);
    const bool due[CAMPS] = {are_orders_due(state, 0), are_orders_due(state, 1)};
    if (!due[0] && !due[1] && !resolving)
        return;
    const bool planning[CAMPS] = {due[0] && !battle->headquarters[0].planned,
                                  due[1] && !battle->headquarters[1].planned};
    Appreciation plans[CAMPS];
    commands_form(state);
    g_autoptr(TableView) table = table_view_new(state, field);
    positions_march(table);
    positions_place_known(table);
    deploy(actor, table, planning, plans);
    if (battle->placed_in < battle->half)
        positions_close(table, resolving);
    if (has_moved(table))
        actor->steps->place(actor, &table->lineup);
    for (int camp = 0; camp < CAMPS; camp++)
        if (due[camp])
            give_orders(actor, table, camp, planning[camp] ? &plans[camp] : NULL);
}
