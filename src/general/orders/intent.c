#include "general/orders/intent.h"

#include "general/orders/courses.h"

enum { BOUNDS_TO_WIN = 4 /* once in contact */ };

static const Rulebook *rules_of(const Situation *situation)
{
    return situation->lineup->rules;
}

static const TableOrder *order_of(const Situation *situation, const Body *body)
{
    return &situation->standing[body - situation->lineup->bodies].order;
}

/* The odds at which he attacks: any that are not hopeless if he is losing, and better than usual if
 * he has a win to keep. If the day is even, they go by which army is nearer to being beaten. */
static int fair_odds(const Situation *situation)
{
    const Rulebook *rules = rules_of(situation);
    const int standing = fronts_standing(situation);
    const int wanted = rules->general.odds.at[situation->temper];
    if (standing != 0)
        return standing < 0 ? wanted / 2 : wanted * 3 / 2;
    return wanted * MAX(rules->ending.beaten - situation->losses[!situation->camp], 1) /
           MAX(rules->ending.beaten - situation->losses[situation->camp], 1);
}

static int main_lane(const Situation *situation)
{
    return wing_lane(situation->course.wing, situation->camp == situation->lineup->field->defender);
}

/* Whether one move brings the lines to musket range. */
static bool is_close(const Situation *situation, const Front *front)
{
    return front->foe &&
           front->gap <= rules_of(situation)->resolve.musket + rules_of(situation)->move.active;
}

static bool has_come_out(const Situation *situation, const Body *foe, int lane)
{
    return foe->post.depth > situation->lineup->field->lanes[lane].start[foe->camp];
}

bool intent_to_break_off(const Situation *situation)
{
    const Rulebook *rules = rules_of(situation);
    const int own = situation->losses[situation->camp];
    const int enemy = situation->losses[!situation->camp];
    if (!temper_thinks(situation->temper) || enemy >= rules->ending.beaten)
        return false;
    return own >= rules->ending.beaten ||
           (own >= rules->general.quit.at[situation->temper] &&
            own - enemy >= rules->ending.margin && fronts_standing(situation) < 0);
}

/* Whether he must attack on this front now, or not win. One who was attacked is content with a
 * draw. */
static bool is_late(const Situation *situation, const Front *front)
{
    const int standing = fronts_standing(situation);
    const bool content = standing > 0 || (standing == 0 && !situation->encounter &&
                                          situation->camp == situation->lineup->field->defender);
    const int needed =
        front->gap / MAX(rules_of(situation)->move.active, 1) + BOUNDS_TO_WIN + front->prizes;
    return !content && situation->night - situation->bound <= needed;
}

/* The lane in which an attack has the best odds, with the objectives there; NO_LANE if there is
 * nothing to attack. */
static int best_lane(const Situation *situation, const Fronts *fronts, const Body *body)
{
    enum { A_LANE_AWAY = 40 }; /* points of odds */
    const int from = fronts_lane_of(situation, body);
    int best = NO_LANE;
    int most = G_MININT;
    for (int lane = 0; lane < LANES; lane++) {
        const Front *front = &fronts->at[lane];

        const int worth = MIN(fronts_odds(situation, fronts, lane, body), 3 * EVEN_ODDS) +
                          2 * front->prizes * rules_of(situation)->general.objective -
                          A_LANE_AWAY * ABS(lane - from);
        if (front->passable && (front->foe || front->prize) && worth > most) {
            best = lane;
            most = worth;
        }
    }
    return best;
}

static int shortfall(const Front *front)
{
    return front->enemy.boxes - front->own.boxes;
}

/* Whether it alone guards objectives that the enemy's reserve could walk into. */
static bool is_needed_where_it_is(const Situation *situation, const Fronts *fronts,
                                  const Body *body)
{
    const Front *front = &fronts->at[fronts_lane_of(situation, body)];
    return !body->in_reserve && front->friend == body && front->held > 0 &&
           fronts->enemy_has_reserve;
}

/* The lane where his own line is most in need of the body's help; or NO_LANE. One that has far to
 * go sets out as soon as the enemy has massed. */
static int pressed_lane(const Situation *situation, const Fronts *fronts, const Body *body)
{
    if (is_needed_where_it_is(situation, fronts, body))
        return NO_LANE;
    int worst = NO_LANE;
    for (int lane = 0; lane < LANES; lane++) {
        const Front *front = &fronts->at[lane];
        const bool under_fire =
            front->foe &&
            (front->gap <= rules_of(situation)->resolve.musket ||
             (is_close(situation, front) && has_come_out(situation, front->foe, lane)));
        const bool weak = front->friend
                              ? front->own.boxes < front->enemy.boxes || front->shaken_friend
                              : front->held > 0;
        const bool massed = lane != fronts_lane_of(situation, body) && front->friend &&
                            front->enemy.boxes >= 2 * front->own.boxes &&
                            !course_attacks(situation->course);
        if ((under_fire || massed) && weak &&
            (worst == NO_LANE || shortfall(front) > shortfall(&fronts->at[worst])))
            worst = lane;
    }
    return worst;
}

static Intent help(const Fronts *fronts, int lane)
{
    const Body *friend = fronts->at[lane].friend;
    return friend ? (Intent){ORDER_SUPPORT, lane, REASON_PRESSED, friend, false}
                  : (Intent){ORDER_HOLD, lane, REASON_OBJECTIVE, NULL, false};
}

/* Guns alone never close with the enemy. */
static Intent close_with(const Situation *situation, const Fronts *fronts, const Body *body,
                         Intent intent)
{
    const Front *front = &fronts->at[intent.lane];
    const Rulebook *rules = rules_of(situation);
    const bool in_reach = front->foe && lineup_gap(situation->lineup, body, front->foe) <=
                                            rules->resolve.musket + rules->move.active;
    intent.kind = body->worth == 0                              ? ORDER_BOMBARD
                  : in_reach || (front->foe && body->foot == 0) ? ORDER_ATTACK
                                                                : ORDER_ADVANCE;
    return intent;
}

/* Whether the guns of the front should be given more time before the attack goes in. */
static bool guns_first(const Situation *situation, const Front *front, int lane)
{
    const Rulebook *rules = rules_of(situation);
    const bool by_plan = situation->course.kind == COURSE_BOMBARD && lane == main_lane(situation);
    return intent_favours_guns(situation, front) && !is_late(situation, front) &&
           (by_plan || situation->bound <= rules->general.patience.at[situation->temper]);
}

/* Why he would attack on this front. False if he would not. */
static bool find_cause(const Situation *situation, const Fronts *fronts, const Body *body,
                       Intent *intent)
{
    const int lane = intent->lane;
    const Front *front = &fronts->at[lane];
    const Course course = situation->course;
    const int odds = front->odds;
    const bool ahead = fronts_standing(situation) > 0;
    const bool planned =
        course_attacks(course) && (course.kind == COURSE_BROAD || lane == main_lane(situation));
    const bool enemy_is_out = front->foe && has_come_out(situation, front->foe, lane);
    const bool may_leave =
        course_attacks(course) || front->held == 0 || (is_close(situation, front) && !ahead);
    if (!front->passable || body->state != DIVISION_STEADY)
        return false;
    if (planned && !ahead && odds >= fair_odds(situation))
        intent->reason = REASON_PLAN;
    else if (front->shaken_foe && may_leave && odds >= MAX(fair_odds(situation), EVEN_ODDS))
        intent->reason = REASON_ENEMY_SHAKEN;
    else if (odds >= MAX(fair_odds(situation),
                         rules_of(situation)->general.odds.at[situation->temper] * 5 / 4) &&
             may_leave)
        intent->reason = REASON_GOOD_ODDS;
    else if (front->prize && !ahead && odds >= MAX(fair_odds(situation), EVEN_ODDS))
        intent->reason = REASON_OBJECTIVE;
    else if (course.kind == COURSE_COUNTER && lane == main_lane(situation) && enemy_is_out &&
             odds >= fair_odds(situation))
        intent->reason = REASON_ENEMY_COMMITTED;
    else if (is_late(situation, front) && odds >= fair_odds(situation))
        intent->reason = REASON_LATE;
    else
        return false;
    intent->about = intent->reason == REASON_ENEMY_SHAKEN ? front->shaken_foe : NULL;
    return true;
}

static bool can_take_objective(const Front *front, const Body *body)
{
    return front->prize && front->passable && body->worth > 0;
}

/* With no enemy in its lane. */
static Intent intent_unopposed(const Situation *situation, const Fronts *fronts, const Body *body,
                               int lane)
{
    const Front *front = &fronts->at[lane];
    const bool fit = body->state == DIVISION_STEADY;
    if (can_take_objective(front, body))
        return (Intent){ORDER_ADVANCE, lane, REASON_OBJECTIVE, NULL, false};
    const int pressed = pressed_lane(situation, fronts, body);
    if (pressed != NO_LANE && fit)
        return help(fronts, pressed);
    const int target = best_lane(situation, fronts, body);
    const bool goes =
        target != NO_LANE && fit &&
        fronts_odds(situation, fronts, target, body) >= fair_odds(situation) &&
        (course_attacks(situation->course) ? front->held == 0 || fronts_standing(situation) <= 0
                                           : is_late(situation, &fronts->at[target]));
    if (!goes)
        return (Intent){ORDER_HOLD, lane, REASON_UNOPPOSED, NULL, false};
    /* Next to a friend's attack, it comes up its own lane on to the enemy's flank. */
    if (ABS(target - lane) == 1 && fronts->at[target].friend && fronts->at[target].foe &&
        body->foot > 0 && front->passable && !guns_first(situation, &fronts->at[target], target))
        return (Intent){ORDER_ATTACK, lane, REASON_UNOPPOSED, fronts->at[target].foe, false};
    const Intent intent = {ORDER_BOMBARD, target, REASON_UNOPPOSED, NULL, false};
    return body->rounds > 0 && guns_first(situation, &fronts->at[target], target)
               ? intent
               : close_with(situation, fronts, body, intent);
}

/* With an enemy in its lane whom it is not to attack. */
static Intent intent_to_stand(const Situation *situation, const Fronts *fronts, const Body *body,
                              int lane)
{
    const Front *front = &fronts->at[lane];

    if (body->state != DIVISION_STEADY)
        return (Intent){ORDER_HOLD, lane, REASON_SHAKEN, NULL, true};
    const int target = best_lane(situation, fronts, body);
    if (target != NO_LANE && target != lane && front->held == 0 && !is_close(situation, front) &&
        fronts->at[target].friend && is_late(situation, &fronts->at[target]) &&
        fronts_odds(situation, fronts, target, body) >= fair_odds(situation))
        return close_with(situation, fronts, body, (Intent){.lane = target, .reason = REASON_LATE});
    const bool duels = body->rounds > 0 &&
                       front->own.rounds > MAX(front->enemy.rounds, front->under_guns) &&
                       front->gap > rules_of(situation)->resolve.musket &&
                       (course_attacks(situation->course) || situation->encounter);
    if (duels)
        return (Intent){ORDER_BOMBARD, lane, REASON_MORE_GUNS, NULL, false};
    const OrderKind was = order_of(situation, body)->kind;
    const Reason reason = was == ORDER_SUPPORT                        ? REASON_ARRIVED
                          : was == ORDER_BOMBARD && body->rounds == 0 ? REASON_GUNS_DONE
                          : fronts_standing(situation) > 0            ? REASON_AHEAD
                                                                      : REASON_BAD_ODDS;
    return (Intent){ORDER_HOLD, lane, reason, NULL, false};
}

/* On its way to another wing, it turns aside for an objective that nobody else is there to take. */
static Intent intent_on_the_way(const Situation *situation, const Fronts *fronts, const Body *body,
                                int lane)
{
    const int here = lineup_lane(situation->lineup, body);
    const Front *front = &fronts->at[here];
    if (can_take_objective(front, body) && !front->friend && !front->foe)
        return (Intent){ORDER_ADVANCE, here, REASON_OBJECTIVE, NULL, true};
    return (Intent){ORDER_SUPPORT, lane, order_of(situation, body)->reason, NULL, false};
}

Intent intent_for_line(const Situation *situation, const Fronts *fronts, const Body *body)
{
    const int lane = fronts_lane_of(situation, body);
    const Front *front = &fronts->at[lane];
    const TableOrder *order = order_of(situation, body);
    const bool attacking = order->kind == ORDER_ATTACK || order->kind == ORDER_ADVANCE;
    if (body->state == DIVISION_BROKEN)
        return (Intent){ORDER_WITHDRAW, lane, REASON_BROKEN, NULL, true};
    if (body->worth + body->rounds == 0)
        return (Intent){ORDER_WITHDRAW, lane, REASON_NO_ROUNDS, NULL, true};
    if (order->kind == ORDER_SUPPORT && lineup_lane(situation->lineup, body) != lane && front->foe)
        return intent_on_the_way(situation, fronts, body, lane);
    if (!front->foe)
        return intent_unopposed(situation, fronts, body, lane);
    Intent intent = {.lane = lane,
                     .reason = order->reason == REASON_DIRECTED ? REASON_PLAN : order->reason};
    /* An attack that has been launched goes on while it has a fair chance. */
    const bool persists = attacking && fronts_may_attack(situation, body) && front->passable &&
                          front->odds >= fair_odds(situation) * 5 / 6;
    if (!persists && !find_cause(situation, fronts, body, &intent))
        return intent_to_stand(situation, fronts, body, lane);
    if (!attacking && guns_first(situation, front, lane))
        return body->rounds > 0
                   ? (Intent){ORDER_BOMBARD, lane, intent.reason, intent.about, false}
                   : (Intent){ORDER_HOLD, lane,
                              order->kind == ORDER_BOMBARD ? REASON_GUNS_DONE : REASON_PLAN, NULL,
                              false};
    intent = close_with(situation, fronts, body, intent);
    if (order->kind == ORDER_ADVANCE && intent.kind == ORDER_ATTACK)
        return (Intent){ORDER_ATTACK, lane, REASON_IN_REACH, NULL, true};
    intent.kind = order->kind == ORDER_ATTACK ? ORDER_ATTACK : intent.kind;
    if (intent.reason == REASON_PLAN && order->kind != ORDER_NONE && !attacking)
        intent.reason = order->kind == ORDER_BOMBARD ? REASON_GUNS_DONE : REASON_GOOD_ODDS;
    return intent;
}

/* The odds of a wing count its line, so the reserve must not reach the enemy before that does. */
static bool would_go_in_alone(const Situation *situation, const Front *front)
{
    return front->friend && !is_close(situation, front);
}

Intent intent_for_reserve(const Situation *situation, const Fronts *fronts, const Body *body)
{
    const Intent wait = {ORDER_WAIT, NO_LANE, REASON_PLAN, NULL, false};
    const int pressed = pressed_lane(situation, fronts, body);
    if (order_of(situation, body)->kind == ORDER_NONE && situation->bound == 1)
        return wait;
    if (pressed != NO_LANE)
        return help(fronts, pressed);
    for (int lane = 0; lane < LANES; lane++) {
        const Front *front = &fronts->at[lane];
        const OrderKind leading =
            front->friend ? order_of(situation, front->friend)->kind : ORDER_NONE;
        if (would_go_in_alone(situation, front))
            continue;
        const bool followed = leading == ORDER_ATTACK || leading == ORDER_ADVANCE;
        if (front->passable && front->shaken_foe && !guns_first(situation, front, lane) &&
            fronts_odds(situation, fronts, lane, body) >=
                MAX(fair_odds(situation), followed ? 0 : EVEN_ODDS))
            return close_with(
                situation, fronts, body,
                (Intent){.lane = lane, .reason = REASON_ENEMY_SHAKEN, .about = front->shaken_foe});
        if (leading == ORDER_ATTACK && lane == main_lane(situation))
            return close_with(
                situation, fronts, body,
                (Intent){.lane = lane, .reason = REASON_MAIN_ATTACK, .about = front->friend});
    }
    const int lane = best_lane(situation, fronts, body);
    if (lane == NO_LANE)
        return wait;
    if (!fronts->at[lane].foe)
        return (Intent){ORDER_ADVANCE, lane, REASON_OBJECTIVE, NULL, false};
    return is_late(situation, &fronts->at[lane]) &&
                   !would_go_in_alone(situation, &fronts->at[lane]) &&
                   fronts_odds(situation, fronts, lane, body) >= fair_odds(situation)
               ? close_with(situation, fronts, body, (Intent){.lane = lane, .reason = REASON_LATE})
               : wait;
}

Intent intent_of_yardstick(const Situation *situation, const Body *body)
{
    const Lineup *lineup = situation->lineup;
    const int own = lineup_lane(lineup, body);
    if (situation->temper == TEMPER_IDLE)
        return (Intent){ORDER_HOLD, own, REASON_PLAN, NULL, true};
    int nearest = own;
    int least = G_MAXINT;
    for (int lane = 0; lane < LANES; lane++) {
        const Body *enemy = lineup_foremost(lineup, !body->camp, lane);
        const int river = lineup->field->lanes[lane].river[body->camp];
        const bool barred = enemy && !lineup->field->lanes[lane].crossing &&
                            river > body->post.depth &&
                            river < lineup->field->depth - enemy->post.depth;
        const int distance = enemy ? lineup_gap(lineup, body, enemy) +
                                         (ABS(lane - own) + barred) * lineup->field->depth
                                   : G_MAXINT;
        nearest = distance < least ? lane : nearest;
        least = MIN(least, distance);
    }
    return (Intent){body->worth > 0 ? ORDER_ATTACK : ORDER_BOMBARD, nearest,
                    nearest == own ? REASON_PLAN : REASON_UNOPPOSED, NULL, true};
}

bool intent_favours_guns(const Situation *situation, const Front *front)
{
    return front->foe && front->gap > rules_of(situation)->resolve.musket &&
           front->own.rounds > front->enemy.rounds;
}
