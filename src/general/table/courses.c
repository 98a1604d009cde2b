#include "general/table/courses.h"

#include "base/each.h"
#include "general/table/drawing_up.h"
#include "general/table/novice.h"
#include "general/table/orders.h"
#include "general/table/playout.h"
#include "model/state_copy.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "rules/common/seen.h"

static const Course ALL[] = {
    {COURSE_BROAD, WING_CENTRE},  {COURSE_ASSAULT, WING_LEFT}, {COURSE_ASSAULT, WING_CENTRE},
    {COURSE_ASSAULT, WING_RIGHT}, {COURSE_BOMBARD, WING_LEFT}, {COURSE_BOMBARD, WING_CENTRE},
    {COURSE_BOMBARD, WING_RIGHT}, {COURSE_HOLD, WING_LEFT},    {COURSE_HOLD, WING_CENTRE},
    {COURSE_HOLD, WING_RIGHT},    {COURSE_COUNTER, WING_LEFT}, {COURSE_COUNTER, WING_CENTRE},
    {COURSE_COUNTER, WING_RIGHT}};
enum { ALL_COURSES = G_N_ELEMENTS(ALL), FIRST_ASSAULT = 1, FIRST_BOMBARD = 4, FIRST_HOLD = 7 };

/* Objectives that nobody holds are made for on any course. */
static TableOrder first_order(const Board *board, const Body *body, Course course)
{
    Outlook outlook = novice_outlook(board, body->camp);
    bool unheld = false;
    FOR_EACH_AIM (aim, board)
        unheld |= aim->objective->holder == NO_CAMP;
    outlook.presses = !course_stands(course) || unheld;
    TableOrder order = novice_order(board, body, outlook);
    if (course_stands(course) && temper_thinks(board->tempers[body->camp]) && spot_is(order.goal) &&
        order.kind != ORDER_WITHDRAW)
        order =
            unheld ? order_to_go(board, body, ORDER_HOLD, order.goal) : order_to_stand(board, body);
    return order;
}

void courses_give_orders(Actor *actor, int camp)
{
    g_auto(Board) board = board_begin(actor->umpire->state);
    const Appreciation *plan = &board.battle->headquarters[camp].plan;
    FOR_EACH_BODY (body, &board)
        if (body->camp == camp && body->count > 0)
            actor->steps->order(actor, body->number,
                                body->command->directed.kind != ORDER_NONE
                                    ? order_as_directed(&board, body)
                                    : first_order(&board, body, plan->weighed[plan->picked]));
}

/* The table as each course would have it. */
typedef struct {
    State *states[ALL_COURSES];
    Course courses[ALL_COURSES];
    int count;
    int camp;
} Openings;

State *courses_set_out(const State *seen, int camp, Course course)
{
    State *state = state_copy(seen);
    Actor actor = {&PLAIN_ACTOR, &(Umpire){.state = state}, true, 1};
    generals_consider(state, camp, &(Appreciation){{course}, 0});
    drawing_up_for_course(&actor, camp, course);
    drawing_up_the_rest(&actor, !camp);
    courses_give_orders(&actor, camp);
    return state;
}

static Worth play_opening(const void *context, int candidate, int sample)
{
    const Openings *openings = context;
    g_autoptr(State) state = state_copy(openings->states[candidate]);
    return playout_run(state, openings->camp, sample);
}

static bool has_rounds(const State *state, int camp)
{
    FOR_EACH (const Participant, part, state_open_battle(state)->participants)
        if (part->camp == camp && unit_is_battery(part->unit) &&
            unit_ammo(part->unit, &state->rules) > 0)
            return true;
    return false;
}

/* One who must take ground to win does not mean to stand fast, nor one who holds it to attack. */
static bool is_worth_weighing(const State *state, int camp, Course course)
{
    const Score score = ending_score(state, state_open_battle(state));
    const int lead = state->rules.ending.on ? score.objectives[camp] - score.objectives[!camp] : 0;
    if (course_stands(course))
        return course.kind == COURSE_COUNTER ? lead > 0 : lead >= 0;
    return lead <= 0 && (course.kind != COURSE_BOMBARD || has_rounds(state, camp));
}

/* The die picks only among those that are nearly as good as the best. A master takes the best. */
static Appreciation weigh_by_playouts(const Actor *actor, int camp, int playouts, int face,
                                      int luck)
{
    enum { NEARLY = 30 };
    g_autoptr(State) seen = state_as_seen_by_general(actor->umpire->state, camp);
    Openings openings = {.camp = camp};
    for (int i = 0; i < ALL_COURSES; i++)
        if (is_worth_weighing(seen, camp, ALL[i])) {
            openings.courses[openings.count] = ALL[i];
            openings.states[openings.count++] = courses_set_out(seen, camp, ALL[i]);
        }
    g_autofree Ranked *ranked = search_rank(
        (Search){play_opening, &openings, openings.count, playouts, PLAYOUT_REPLIES,
                 luck * playouts / PLAYOUT_REPLIES * PLAYOUT_REPLIES, COURSES, actor->threads});
    Appreciation plan = {
        .picked =
            generals_pick(&seen->rules, generals_of(state_open_battle(seen), camp).temper, face)};
    for (int i = 0; i < COURSES; i++)
        plan.weighed[i] = openings.courses[ranked[i].candidate];
    const int nearly =
        generals_of(state_open_battle(seen), camp).skill == SKILL_MASTER ? 0 : NEARLY;
    while (worth_total(ranked[plan.picked].mean) + nearly < worth_total(ranked[0].mean))
        plan.picked--;
    for (int i = 0; i < openings.count; i++)
        state_free(openings.states[i]);
    return plan;
}

/* A novice holds if he need not attack, and takes his wing by chance. */
static Appreciation weigh_by_rule(const Actor *actor, int camp, int face, int luck)
{
    g_auto(Board) board = board_begin(actor->umpire->state);
    const Temper temper = board.tempers[camp];
    const bool presses = temper == TEMPER_HEADLONG ||
                         (temper != TEMPER_IDLE && novice_outlook(&board, camp).presses);
    const int wing = luck % LANES;
    if (!presses)
        return (Appreciation){{ALL[FIRST_HOLD + wing], ALL[FIRST_HOLD + (wing + 1) % LANES],
                               ALL[FIRST_HOLD + (wing + 2) % LANES]},
                              0};
    const bool bombards = temper < TEMPER_RASH && has_rounds(board.state, camp);
    return (Appreciation){{ALL[(bombards ? FIRST_BOMBARD : FIRST_ASSAULT) + wing],
                           ALL[FIRST_ASSAULT + (wing + !bombards) % LANES], ALL[0]},
                          temper_thinks(temper) ? generals_pick(board.rules, temper, face)
                                                : COURSES - 1};
}

Appreciation courses_weigh(const Actor *actor, int camp, int face, int luck)
{
    const int playouts = playout_allowance(actor, camp);
    return playouts > 0 ? weigh_by_playouts(actor, camp, playouts, face, luck)
                        : weigh_by_rule(actor, camp, face, luck);
}
