#include "view/prose/order_words.h"

#include "base/text.h"
#include "rules/battle/commands.h"
#include "view/common/labels.h"

static char *enemy_name(const Battle *battle, int command)
{
    if (command == NO_COMMAND)
        return NULL;
    g_autofree char *name = battle_command_name(battle, command);
    bool shared = !battle_command(battle, command)->formation;
    for (int i = 0; !shared && i < (int)battle->commands->len; i++) {
        g_autofree char *other = battle_command_name(battle, i);
        shared = i != command && g_str_equal(name, other);
    }
    return g_strconcat(shared ? "the enemy's " : "", name, NULL);
}

char *order_words_target(const Battle *battle, const TableOrder *order)
{
    return order->place ? g_strdup(order->place)
           : order->kind == ORDER_WITHDRAW || order->kind == ORDER_WAIT
               ? NULL
               : enemy_name(battle, order->foe);
}

static void append_if(GString *text, const char *before, const char *words)
{
    if (words)
        g_string_append(g_string_append(text, before), words);
}

static void word_closing(GString *text, const TableOrder *order, const char *foe)
{
    const bool flanks = order->reason == REASON_UNOPPOSED && order->about != NO_COMMAND;
    if (flanks)
        g_string_append_printf(
            text, "advance until level with %s, then wheel in and attack his flank", foe);
    else if (order->kind == ORDER_ATTACK && foe)
        g_string_append_printf(text, "attack %s", foe);
    else if (foe)
        g_string_append_printf(text, "advance on %s", foe);
    else
        g_string_append_printf(text, "advance%s",
                               order->place           ? " and take"
                               : spot_is(order->goal) ? " to"
                                                      : " straight ahead");
    append_if(text, foe ? " at " : " ", flanks ? NULL : order->place);
    if (!foe && !order->place && spot_is(order->goal))
        g_string_append_printf(text, " %d,%d", order->goal.x, order->goal.y);
    append_if(text, ", by ", order->crossing);
    g_string_append(text,
                    order->kind == ORDER_ADVANCE && foe ? "; at musket range, halt and fire" : "");
}

static void word_holding(GString *text, const TableOrder *order, bool moves)
{
    if (order->place)
        g_string_printf(text, moves ? "move to %s, and hold it" : "hold %s", order->place);
    else if (moves && spot_is(order->goal))
        g_string_printf(text, "move to %d,%d, and hold there", order->goal.x, order->goal.y);
    else if (moves)
        g_string_printf(text, "form a line on that wing, %d″ from its own edge, and hold it",
                        order->depth);
    else
        g_string_assign(text, "hold its ground");
    append_if(text, ", going by ", spot_is(order->by) ? order->crossing : NULL);
}

char *order_words_deed(const Battle *battle, const TableOrder *order, bool moves)
{
    g_autofree char *foe = enemy_name(battle, order->foe);
    g_autofree char *friend =
        order->about == NO_COMMAND ? NULL : battle_command_name(battle, order->about);
    GString *text = g_string_new(NULL);
    switch (order->kind) {
    case ORDER_HOLD:
        word_holding(text, order, moves);
        break;
    case ORDER_ADVANCE:
    case ORDER_ATTACK:
        word_closing(text, order, foe);
        break;
    case ORDER_BOMBARD:
        if (moves && order->place)
            g_string_printf(text, "move to %s, and ", order->place);
        else if (moves)
            g_string_printf(text, "take post on that wing, %d″ from its own edge, and ",
                            order->depth);
        g_string_append_printf(text, "bombard %s", foe ? foe : "any enemy in range");
        break;
    case ORDER_SUPPORT:
        if (friend)
            g_string_printf(text, "support %s: move up beside him, and fight whoever he fights",
                            friend);
        else
            g_string_assign(text, "move to that wing, and fire on any enemy who comes");
        break;
    case ORDER_WITHDRAW:
        if (spot_is(order->goal)) {
            g_string_printf(text, "fall back to %d,%d", order->goal.x, order->goal.y);
            break;
        }
        g_string_assign(text, order->reason == REASON_BROKEN || order->reason == REASON_DAY_LOST
                                  ? "withdraw off its own edge"
                                  : "withdraw to its own edge");
        break;
    case ORDER_WAIT:
        g_string_assign(text, friend ? "wait" : "wait at its own edge");
        append_if(text, " behind ", friend);
        g_string_append(
            text, friend && order->depth > RESERVE_DEPTH ? ", with its guns up beside his" : "");
        break;
    case ORDER_NONE:
        break;
    }
    return g_string_free(text, FALSE);
}

char *order_words_reason(const Battle *battle, const TableOrder *order)
{
    static const char *const words[] = {
        [REASON_DIRECTED] = "you have so directed",
        [REASON_IN_REACH] = "the enemy is within reach",
        [REASON_GUNS_DONE] = "the guns have done their work",
        [REASON_GOOD_ODDS] = "the odds there are good",
        [REASON_BAD_ODDS] = "the odds there have turned",
        [REASON_ENEMY_MOVED] = "the enemy is no longer where he was",
        [REASON_ENEMY_COMMITTED] = "the enemy has come forward",
        [REASON_OBJECTIVE] = "an objective is at stake",
        [REASON_UNOPPOSED] = "no enemy faces it",
        [REASON_AHEAD] = "the day is won if nothing more is lost",
        [REASON_LATE] = "to wait longer would leave no time to win",
        [REASON_SHAKEN] = "it is shaken",
        [REASON_BROKEN] = "it is broken",
        [REASON_ARRIVED] = "it has come up",
        [REASON_DRIVEN_BACK] = "the ground that it held is lost",
        [REASON_MORE_GUNS] = "he has more guns there",
        [REASON_OUTGUNNED] = "the enemy has more guns there",
        [REASON_NO_ROUNDS] = "it has no rounds left",
        [REASON_BETTER_CHANCE] = "he thinks that the better chance",
        [REASON_NO_USE_WAITING] = "he gains nothing by waiting",
        [REASON_FEWER_LOSSES] = "he expects to lose fewer men by it",
        [REASON_MORE_HARM] = "he expects to do more harm by it",
        [REASON_DAY_LOST] = "the day is lost",
        [REASON_BATTERED] = "a brigade is spent",
        [REASON_ENEMY_SHAKEN] = "is shaken",
        [REASON_PRESSED] = "is hard pressed",
        [REASON_MAIN_ATTACK] = "is going in"};
    const Reason reason = order->reason;
    if (reason != REASON_ENEMY_SHAKEN && reason != REASON_PRESSED && reason != REASON_MAIN_ATTACK)
        return g_strdup(words[reason]);
    g_autofree char *who = order->about == NO_COMMAND
                               ? NULL
                               : (reason == REASON_ENEMY_SHAKEN ? enemy_name : battle_command_name)(
                                     battle, order->about);
    return g_strjoin(" ", who ? who : "that wing", words[reason], NULL);
}

char *order_words_in_full(const Battle *battle, const OrderGiven *given)
{
    const TableOrder *order = &given->order;
    g_autofree char *deed = order_words_deed(battle, order, given->moves);
    g_autofree char *reason =
        given->first && order->reason != REASON_DIRECTED ? NULL : order_words_reason(battle, order);
    GString *text = g_string_new(deed);
    if (order->reason == REASON_BATTERED && !given->first)
        g_string_append(text, ", as before, but a brigade is spent");
    else
        append_if(text, ", for ", reason ? reason : given->first ? NULL : "the plan calls for it");
    g_string_append_c(text, '.');
    if (order->kind == ORDER_BOMBARD && given->has_brigades)
        g_string_append(text, " The brigades stay by the guns until ordered in.");
    if (order->lead)
        g_string_append_printf(text, " %s leads.", order->lead);
    if (order->rests && order->kind != ORDER_WITHDRAW) {
        g_auto(GStrv) ids = g_strsplit(order->rests, ",", -1);
        g_autofree char *list = text_list((const char *const *)ids, "and");
        g_string_append_printf(text, " %s rest%s behind the line.", list, ids[1] ? "" : "s");
    }
    return g_string_free(text, FALSE);
}

char *order_words_course(Course course)
{
    g_autofree char *wing = g_strdup_printf("%s his %s", course.wing == WING_CENTRE ? "in" : "on",
                                            WING_NAMES[course.wing]);
    switch (course.kind) {
    case COURSE_ASSAULT:
        return g_strdup_printf("to mass %s and attack there", wing);
    case COURSE_BOMBARD:
        return g_strdup_printf("to bombard %s and then attack there", wing);
    case COURSE_BROAD:
        return g_strdup("to attack along the whole line");
    case COURSE_HOLD:
        return g_strdup_printf("to stand fast and expect the attack %s", wing);
    case COURSE_COUNTER:
        return g_strdup_printf("to let the enemy come on and then strike %s", wing);
    }
    g_assert_not_reached();
}

static char *other_course(Course course, Course last_told)
{
    return course.kind == last_told.kind
               ? g_strdup_printf("to do the same %s his %s",
                                 course.wing == WING_CENTRE ? "in" : "on", WING_NAMES[course.wing])
               : order_words_course(course);
}

char *order_words_plan(const Event *plan)
{
    const Appreciation *made = &plan->battle->headquarters[plan->plan.camp].plan;
    g_autofree char *camp = label_camp(plan->battle, plan->plan.camp);
    g_autofree char *chosen = order_words_course(made->weighed[made->picked]);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    label_is_adjective(plan->battle, plan->plan.camp) ? "The %s general"
                                                                      : "The general of %s",
                    camp);
    if (plan->plan.temper_shown)
        g_string_append_printf(text, ", who was %s,", TEMPER_NAMES[plan->plan.temper]);
    if (!temper_thinks(plan->plan.temper))
        return g_string_free(g_string_append(text, " had no plan."), FALSE);
    g_string_append_printf(text, " meant %s.", chosen);
    const Course others[] = {made->weighed[made->picked == 0],
                             made->weighed[made->picked == 2 ? 1 : 2]};
    g_autofree char *one = other_course(others[0], made->weighed[made->picked]);
    g_autofree char *other = other_course(others[1], others[0]);
    g_string_append_printf(text, " His other thoughts were %s, or %s.", one, other);
    return g_string_free(text, FALSE);
}

GPtrArray *order_words_in_force(const State *state, const Battle *battle)
{
    g_autofree const Event **last = g_new0(const Event *, battle->commands->len + 1);
    for (guint i = state->events->len;
         battle->commands->len > 0 && i-- > 0 && state_event(state, i)->line >= battle->line;) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_ORDERS && event->battle == battle && !last[event->orders->command])
            last[event->orders->command] = event;
    }
    GPtrArray *events = g_ptr_array_new();
    for (int i = 0; i < (int)battle->commands->len; i++) {
        g_autoptr(GPtrArray) units = last[i] ? commands_units(state, battle, i) : NULL;
        if (units && units->len > 0 && battle_command(battle, i)->order.kind != ORDER_NONE)
            g_ptr_array_add(events, (Event *)last[i]);
    }
    return events;
}
