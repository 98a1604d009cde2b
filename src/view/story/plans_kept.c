/* What each general meant to do, set beside what his brigades did. */
#include "view/story/stories.h"

#include "rules/battle/commands.h"
#include "view/common/labels.h"
#include "view/common/past_positions.h"
#include "view/prose/order_words.h"
#include "view/story/names.h"

/* Where a camp's brigades fought at close range: shot, were shot at by brigades, or were in a
 * melee. */
typedef struct {
    int by_wing[LANES];
    int all;
    int first_bound;
} Fighting;

typedef struct {
    Writer *writer;
    const Tally *tally;
    int camp;
    const char *general;
    Course course;
} Review;

static Fighting find_fighting(const State *state, const Tally *tally, int camp)
{
    const Battle *battle = tally->battle;
    g_autofree Stance *stances = past_positions_new(battle);
    Fighting fighting = {0};
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        past_positions_follow(stances, battle, event);
        if (!tally_includes(tally, event) ||
            !(event->kind == EVENT_CONTACT || (event->kind == EVENT_FIRE && !event->fire.battery)))
            continue;
        const Participant *first = battle_participant(battle, event->unit);
        const Spot at = past_positions_spot(
            stances, battle, first && first->camp == camp ? event->unit : event->other);
        if (!spot_is(at))
            continue;
        const int lane = MIN(at.x * LANES / battle_table_width(battle), LANES - 1);
        fighting.by_wing[lane_wing(lane, camp == battle->defender)]++;
        fighting.first_bound =
            fighting.all++ == 0 ? battle_bound(event->half) : fighting.first_bound;
    }
    return fighting;
}

/* WING_RESERVE if no wing had over half of it. */
static Wing chief_wing(const Fighting *fighting)
{
    Wing wing = WING_LEFT;
    while (wing < WING_RESERVE && 2 * fighting->by_wing[wing] <= fighting->all)
        wing++;
    return wing;
}

static const char *on_wing(Writer *writer, Wing wing)
{
    return wing == WING_RESERVE ? "along the line"
                                : story_text(writer, "%s his %s", wing == WING_CENTRE ? "in" : "on",
                                             WING_NAMES[wing]);
}

/* His first order to close with the enemy: on that wing or, for WING_RESERVE, on any other than
 * `but`. */
static const Event *first_sent(const Review *review, Wing wing, Wing but)
{
    for (guint i = review->tally->from; i < review->tally->to; i++) {
        const Event *event = state_event(review->writer->state, i);
        if (event->kind != EVENT_ORDERS || event->battle != review->tally->battle ||
            battle_command(event->battle, event->orders->command)->camp != review->camp)
            continue;
        const TableOrder *order = &event->orders->order;
        if ((order->kind == ORDER_ATTACK || order->kind == ORDER_ADVANCE) &&
            event->orders->has_brigades &&
            (wing == WING_RESERVE ? order->wing != but : order->wing == wing))
            return event;
    }
    return NULL;
}

static const char *reason_for(Writer *writer, const OrderGiven *given)
{
    static const char *const reasons[REASON_DAY_LOST + 1] = {
        [REASON_DIRECTED] = "he had been overruled",
        [REASON_IN_REACH] = "the enemy was within reach",
        [REASON_GUNS_DONE] = "the guns had done their work",
        [REASON_GOOD_ODDS] = "the odds there were good",
        [REASON_ENEMY_SHAKEN] = "the enemy there was shaken",
        [REASON_ENEMY_MOVED] = "the enemy had moved",
        [REASON_ENEMY_COMMITTED] = "the enemy had come forward",
        [REASON_OBJECTIVE] = "an objective was at stake",
        [REASON_UNOPPOSED] = "no enemy faced it",
        [REASON_LATE] = "time was running short",
        [REASON_OUTGUNNED] = "he was outgunned where he stood",
        [REASON_BETTER_CHANCE] = "he thought that his better chance",
        [REASON_FEWER_LOSSES] = "he expected to lose fewer men by it",
        [REASON_MORE_HARM] = "he expected to do more harm by it",
        [REASON_NO_USE_WAITING] = "he saw no use in waiting"};
    const char *reason = reasons[given->order.reason];
    return reason && !given->first ? story_text(writer, ", for %s", reason) : "";
}

/* "in bound 4, when he ordered Hill’s division forward on his left, for ..." */
static const char *sending(const Review *review, const Event *sent)
{
    Writer *writer = review->writer;
    const BattleCommand *command = battle_command(sent->battle, sent->orders->command);
    return story_text(
        writer, "%s, when he ordered %s forward %s%s",
        sent->orders->first ? "with his first orders"
                            : story_text(writer, "in bound %d", battle_bound(sent->half)),
        command->formation ? story_division(writer, command->side, command->formation) : "troops",
        on_wing(writer, sent->orders->order.wing), reason_for(writer, sent->orders));
}

static void tell_attacker(const Review *review, const Fighting *fighting)
{
    Writer *writer = review->writer;
    const Wing meant = review->course.kind == COURSE_BROAD ? WING_RESERVE : review->course.wing;
    const Wing chief = chief_wing(fighting);
    const char *fought = chief == WING_RESERVE ? "fought all along the line"
                                               : story_text(writer, "did most of their fighting %s",
                                                            on_wing(writer, chief));
    if (fighting->all == 0) {
        writer_say(writer, "%s had meant to attack %s, but his brigades never came to close range.",
                   review->general, on_wing(writer, meant));
    } else if (chief == meant) {
        writer_say(writer, "%s kept to his plan: his brigades closed in bound %d, and %s.",
                   review->general, fighting->first_bound, fought);
    } else {
        writer_say(writer, "%s had meant to attack %s, but his brigades %s.", review->general,
                   on_wing(writer, meant), fought);
        const Event *sent = meant == WING_RESERVE ? NULL : first_sent(review, chief, meant);
        if (sent && !sent->orders->first)
            writer_say(writer, "He departed from the plan %s.", sending(review, sent));
    }
}

static void tell_defender(const Review *review, const Fighting *fighting)
{
    Writer *writer = review->writer;
    const Wing chief = chief_wing(fighting);
    const Event *sent = first_sent(review, WING_RESERVE, WING_RESERVE);
    const char *meant = on_wing(writer, review->course.wing);
    if (review->course.kind == COURSE_COUNTER) {
        writer_say(writer, "%s had meant to strike back %s%s.", review->general, meant,
                   sent ? story_text(writer, ". His blow came %s", sending(review, sent))
                        : ", but never gave the order");
        return;
    }
    writer_say(writer, "%s had expected the attack %s, %s.", review->general, meant,
               fighting->all == 0 ? "but none came to close range"
               : chief == review->course.wing
                   ? "and most of the fighting was there"
                   : story_text(writer, "but the fighting was %s %s",
                                chief == WING_RESERVE ? "all" : "mostly", on_wing(writer, chief)));
    if (sent)
        writer_say(writer, "He gave up standing fast %s.", sending(review, sent));
    else
        writer_say(writer, "He stood on the defensive to the end.");
}

/* A general who took over later had no part in the opening. */
static bool planned_at_the_start(const State *state, const Tally *tally, int camp)
{
    for (guint i = tally->to; i-- > tally->from;) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_CONSIDERED && event->considered.opening &&
            event->considered.camp == camp)
            return event->half < CAMPS;
    }
    return false;
}

/* The event that shows the camp's plan, once the battle is over; or NULL. */
static const Event *find_plan(const State *state, const Tally *tally, int camp)
{
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_PLAN && event->battle == tally->battle && event->plan.camp == camp)
            return temper_thinks(event->plan.temper) && planned_at_the_start(state, tally, camp)
                       ? event
                       : NULL;
    }
    return NULL;
}

static Review review_of(Writer *writer, const Tally *tally, int camp)
{
    const Appreciation *plan = &tally->battle->headquarters[camp].plan;
    return (Review){writer, tally, camp,
                    story_general(writer, writer_keep(writer, label_camp(tally->battle, camp))),
                    plan->weighed[plan->picked]};
}

void plans_tell_meant(Writer *writer, const Tally *tally)
{
    const char *told = NULL;
    for (int defends = 0; defends <= 1; defends++) {
        const int camp = defends ? tally->battle->defender : !tally->battle->defender;
        const Event *event = find_plan(writer->state, tally, camp);
        if (!event)
            continue;
        const Review review = review_of(writer, tally, camp);
        const char *course = writer_keep(writer, order_words_course(review.course));
        if (!told)
            writer_say(writer, "%s%s meant %s.", review.general,
                       event->plan.temper_shown
                           ? story_text(writer, ", a %s man,", TEMPER_NAMES[event->plan.temper])
                           : "",
                       course);
        else if (g_str_equal(told, course))
            writer_say(writer, "His opponent had the same in mind.");
        else
            writer_say(writer, "His opponent’s plan was %s.", course);
        told = course;
    }
}

/* Under the player's own rules no shot is entered, so where the fighting was is not known. */
void plans_tell_kept(Writer *writer, const Tally *tally)
{
    const Battle *battle = tally->battle;
    if (!positions_are_kept(battle) ||
        rulebook_is_own(state_rules_at(writer->state, battle->last_line)))
        return;
    for (int defends = 0; defends <= 1; defends++) {
        const int camp = defends ? battle->defender : !battle->defender;
        if (!find_plan(writer->state, tally, camp))
            continue;
        const Review review = review_of(writer, tally, camp);
        const Fighting fighting = find_fighting(writer->state, tally, camp);
        /* Hits with no shot entered may have come from anywhere. */
        if (fighting.all > 0 || tally->camps[0].rounds + tally->camps[1].rounds > 0)
            (course_stands(review.course) ? tell_defender : tell_attacker)(&review, &fighting);
    }
}
