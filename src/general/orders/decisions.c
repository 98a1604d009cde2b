#include "general/orders/decisions.h"

#include "general/orders/deployment.h"
#include "general/orders/intent.h"

static int index_of(const Situation *situation, const Body *body)
{
    return body ? (int)(body - situation->lineup->bodies) : NO_COMMAND;
}

/* The freshest of its brigades, and of those the best. */
static const char *leader_of(const Body *body)
{
    const Brigade *best = NULL;
    for (const Brigade *unit = body->units; unit < body->units + body->count; unit++) {
        if (unit->arm == ARM_ARTILLERY || unit->resting)
            continue;
        if (!best || 2 * unit->stands + unit->modifier - 2 * unit->hits >
                         2 * best->stands + best->modifier - 2 * best->hits)
            best = unit;
    }
    return best && body->foot + body->horse > 1 ? best->id : NULL;
}

static const char *name_of(const Situation *situation, const Site *site)
{
    return site ? site->names[situation->camp] : NULL;
}

/* The nearest depth to this at which no more guns bear on it than its wing has to answer with; or
 * this one, if there is none. */
static int out_of_the_guns(const Situation *situation, const Front *front, int lane, int depth)
{
    const Lineup *lineup = situation->lineup;
    for (int back = depth; back > 0; back--)
        if (lineup_rounds_bearing(lineup, situation->camp,
                                  (Post){field_middle(lineup->field, lane), back}) <=
            (back == depth ? front->own.rounds : 0))
            return back;
    return depth;
}

/* It keeps ground that is worth having, and otherwise does not stand under fire for nothing. */
static void word_hold(const Situation *situation, const Front *front, const Body *body, int lane,
                      TableOrder *order)
{
    const Lineup *lineup = situation->lineup;
    const Field *field = lineup->field;
    const int start = field->lanes[lane].start[body->camp];
    const int clear = field->depth - (front->foe ? front->foe->post.depth : 0) -
                      lineup->rules->resolve.musket - 1;
    const bool here = lineup_lane(lineup, body) == lane;
    const bool gained = body->post.depth > start;
    const Site *site = field_site_at(field, body->camp, lane, body->post.depth);
    const bool stays = here && (order->reason == REASON_DIRECTED ||
                                (gained ? front->held > 0 : body->post.depth >= clear));
    if (temper_thinks(situation->temper) && !stays) {
        const int reach = situation->encounter ? lineup->rules->move.active : 0;
        order->depth = deployment_station(
            situation, lane, MAX(MIN(MAX(start + reach, body->post.depth), clear), 1), &site);
        if (front->held == 0)
            order->depth = out_of_the_guns(situation, front, lane, order->depth);
        site = field_site_at(field, body->camp, lane, order->depth);
    }
    order->place = name_of(situation, site);
}

static void word_attack(const Situation *situation, const Front *front, const Body *body, int lane,
                        TableOrder *order)
{
    const Field *field = situation->lineup->field;
    const Body *foe = order->foe == NO_COMMAND ? NULL : &situation->lineup->bodies[order->foe];
    const Site *site =
        front->foe ? field_site_at(field, !body->camp, lane, front->foe->post.depth) : NULL;
    site = foe && !front->foe ? NULL : site && front->foe ? site : front->prize;
    order->place = name_of(situation, site);
    if (foe)
        order->depth = field->depth - foe->post.depth;
    else
        order->depth = site ? site->depth[body->camp] + site->reach
                            : field->depth - field->lanes[lane].start[!body->camp];
    const char *crossing =
        field_river_between(field, body->camp, lane, body->post.depth, order->depth + 1)
            ? field->lanes[lane].crossing
            : NULL;
    order->crossing = g_strcmp0(crossing, order->place) == 0 ? NULL : crossing;
    order->lead = leader_of(body);
}

/* From the best cover that has the enemy in range of its guns and out of range of his muskets, or
 * else from as far off as they reach. */
static void word_bombard(const Situation *situation, const Front *front, const Body *body, int lane,
                         TableOrder *order)
{
    enum { MARGIN = 4 }; /* inches, for a target that is not straight ahead */
    const Field *field = situation->lineup->field;
    const Rulebook *rules = situation->lineup->rules;
    const int enemy = field->depth -
                      (front->foe ? front->foe->post.depth : field->lanes[lane].start[!body->camp]);
    const int least = enemy - rules->resolve.cannon + MARGIN;
    const Site *best = NULL;
    for (guint i = 0; i < field->sites->len; i++) {
        const Site *site = field_site(field, i);
        const int depth = MAX(site->depth[body->camp], least);
        if (site->lane == lane && site->cover > (best ? best->cover : 0) &&
            depth <= site->depth[body->camp] + site->reach &&
            lineup_rounds_bearing(situation->lineup, body->camp,
                                  (Post){field_middle(field, lane), depth}) <=
                lineup_rounds_bearing(situation->lineup, body->camp,
                                      (Post){field_middle(field, lane), least}) &&
            enemy - depth > rules->resolve.musket + MARGIN &&
            !field_river_between(field, body->camp, lane, body->post.depth, depth))
            best = site;
    }
    order->depth = MAX(best ? best->depth[body->camp] : body->post.depth, least);
    order->place = name_of(situation, best);
}

static TableOrder word_order(const Situation *situation, const Fronts *fronts, const Body *body,
                             Intent intent)
{
    const Lineup *lineup = situation->lineup;
    const int lane = intent.lane == NO_LANE ? lineup_lane(lineup, body) : intent.lane;
    const Front *front = &fronts->at[lane];
    const bool flanks = intent.reason == REASON_UNOPPOSED && intent.about;
    TableOrder order = {intent.kind,
                        intent.lane == NO_LANE
                            ? WING_RESERVE
                            : lane_wing(lane, body->camp == lineup->field->defender),
                        body->post.depth,
                        .foe = index_of(situation, flanks ? intent.about : front->foe),
                        .about = index_of(situation, intent.about),
                        .holds_fire = temper_thinks(situation->temper),
                        .reason = intent.reason};
    const Body *friend = front->friend == body ? NULL : front->friend;
    switch (intent.kind) {
    case ORDER_HOLD:
        word_hold(situation, front, body, lane, &order);
        break;
    case ORDER_ADVANCE:
    case ORDER_ATTACK:
        word_attack(situation, front, body, lane, &order);
        break;
    case ORDER_BOMBARD:
        word_bombard(situation, front, body, lane, &order);
        break;
    case ORDER_SUPPORT:
        order.about = index_of(situation, friend);
        order.depth = friend ? friend->post.depth : lineup->field->lanes[lane].start[body->camp];
        break;
    case ORDER_WITHDRAW:
        order.depth = MIN(RESERVE_DEPTH, body->post.depth);
        break;
    case ORDER_WAIT:
        order.about = index_of(situation, friend);
        if (body->rounds > 0 && friend && intent_favours_guns(situation, front)) {
            word_bombard(situation, front, body, lane, &order);
            order.place = NULL;
        }
        break;
    case ORDER_NONE:
        g_assert_not_reached();
    }
    return order;
}

static bool has_unit(const Body *body, const char *id, bool resting)
{
    for (const Brigade *unit = body->units; unit < body->units + body->count; unit++)
        if (g_str_equal(unit->id, id) && unit->resting == resting)
            return true;
    return false;
}

static int resting_in(const Body *body)
{
    int count = 0;
    for (const Brigade *unit = body->units; unit < body->units + body->count; unit++)
        count += unit->resting;
    return count;
}

static int told_to_rest(const TableOrder *order)
{
    int count = order->rests != NULL;
    for (const char *at = order->rests; at && *at; at++)
        count += *at == ',';
    return count;
}

/* Whether the enemy that an order names is destroyed, or has gone to another wing. */
static bool has_lost_its_foe(const Situation *situation, const TableOrder *order)
{
    const Lineup *lineup = situation->lineup;
    if (order->foe == NO_COMMAND)
        return false;
    if (order->wing == WING_RESERVE || lineup->bodies[order->foe].count == 0)
        return lineup->bodies[order->foe].count == 0;
    const int apart = lineup_lane(lineup, &lineup->bodies[order->foe]) -
                      wing_lane(order->wing, situation->camp == lineup->field->defender);
    const bool flanks = order->reason == REASON_UNOPPOSED && order->about != NO_COMMAND;
    return ABS(apart) != flanks;
}

/* Whether it was to hold an objective that the enemy has now. */
static bool has_lost_its_ground(const Situation *situation, const TableOrder *order)
{
    const Field *field = situation->lineup->field;
    for (guint i = 0; order->kind == ORDER_HOLD && i < field->sites->len; i++) {
        const Site *site = field_site(field, i);
        if (site->objective != NO_OBJECTIVE &&
            situation->holders[site->objective] != situation->camp &&
            g_strcmp0(name_of(situation, site), order->place) == 0)
            return true;
    }
    return false;
}

/* Whether an order that he would give again has to be reworded, and if so why. */
static bool is_stale(const Situation *situation, const Body *body, const TableOrder *old,
                     const TableOrder *fresh, Reason *reason)
{
    const bool closes = old->kind == ORDER_ATTACK || old->kind == ORDER_ADVANCE;
    const bool foe_gone =
        has_lost_its_foe(situation, old) || (old->foe != NO_COMMAND && fresh->foe == NO_COMMAND);
    const bool out_of_range = old->kind == ORDER_BOMBARD &&
                              fresh->depth > old->depth + situation->lineup->rules->move.active / 2;
    const bool arrived = closes && fresh->foe == NO_COMMAND && fresh->depth != old->depth;
    *reason = arrived && !foe_gone ? REASON_OBJECTIVE : REASON_ENEMY_MOVED;
    if (old->kind == ORDER_WITHDRAW || old->kind == ORDER_WAIT)
        return false;
    if (out_of_range || arrived || (foe_gone && (closes || old->kind == ORDER_BOMBARD)))
        return true;
    *reason = REASON_BATTERED;
    return resting_in(body) > told_to_rest(old) || (old->lead && !has_unit(body, old->lead, false));
}

static Intent find_intent(const Situation *situation, const Fronts *fronts, const Body *body,
                          bool reserve_may_go)
{
    const TableOrder *directed = &situation->standing[index_of(situation, body)].directed;
    const bool defends = situation->camp == situation->lineup->field->defender;
    if (directed->kind != ORDER_NONE)
        return (Intent){directed->kind,
                        directed->wing == WING_RESERVE ? NO_LANE
                                                       : wing_lane(directed->wing, defends),
                        REASON_DIRECTED, NULL, true};
    if (!temper_thinks(situation->temper))
        return intent_of_yardstick(situation, body);
    if (intent_to_break_off(situation))
        return (Intent){ORDER_WITHDRAW, lineup_lane(situation->lineup, body), REASON_DAY_LOST, NULL,
                        true};
    if (!body->in_reserve)
        return intent_for_line(situation, fronts, body);
    return reserve_may_go ? intent_for_reserve(situation, fronts, body)
                          : (Intent){ORDER_WAIT, NO_LANE, REASON_PLAN, NULL, false};
}

/* Whether he leaves the command to the order that it has, whatever he now thinks. The player's own
 * stands until the command is shaken, its enemy is gone, or the day is lost. */
static bool keeps_to(const Situation *situation, const Standing *standing, Intent intent)
{
    const TableOrder *order = &standing->order;
    if (order->kind == ORDER_NONE || intent.reason == REASON_DIRECTED ||
        intent.reason == REASON_DAY_LOST || standing->shaken_since)
        return false;
    if (order->reason == REASON_DAY_LOST)
        return true;
    if (has_lost_its_foe(situation, order) || has_lost_its_ground(situation, order))
        return false;
    if (order->reason == REASON_DIRECTED)
        return true;
    return !intent.urgent && order->kind != ORDER_WAIT &&
           standing->age < situation->lineup->rules->general.steadiness;
}

/* False if its order stands as it is. */
static bool decide(const Situation *situation, const Fronts *fronts, const Body *body,
                   Intent intent, TableOrder *order)
{
    const Standing *standing = &situation->standing[index_of(situation, body)];
    const TableOrder *old = &standing->order;
    if (keeps_to(situation, standing, intent))
        return false;
    *order = word_order(situation, fronts, body, intent);
    const bool gives_up = intent.reason == REASON_DAY_LOST && old->reason != REASON_DAY_LOST;
    if (order->kind != old->kind || order->wing != old->wing || intent.reason == REASON_DIRECTED ||
        gives_up)
        return true;
    if (has_lost_its_ground(situation, old) && !has_lost_its_ground(situation, order)) {
        order->reason = REASON_DRIVEN_BACK;
        return true;
    }
    const Front *front = &fronts->at[fronts_lane_of(situation, body)];
    if (order->kind == ORDER_HOLD && order->depth < MIN(old->depth, body->post.depth) &&
        front->under_guns > front->own.rounds) {
        order->reason = REASON_OUTGUNNED;
        return true;
    }
    if (order->kind == ORDER_HOLD) {
        order->depth = old->depth;
        order->place = old->place;
    }
    return is_stale(situation, body, old, order, &order->reason);
}

GArray *decisions_make(const Situation *situation, bool review)
{
    GArray *decisions = g_array_new(FALSE, FALSE, sizeof(Decision));
    const Fronts fronts = fronts_weigh(situation);
    bool reserve_may_go = true; /* one at a time, so that he sees what the first has done */
    FOR_EACH_BODY (body, situation->lineup) {
        Decision decision = {.body = index_of(situation, body)};
        const Standing *standing = &situation->standing[decision.body];
        if (body->camp != situation->camp || body->count == 0 ||
            !(review || standing->order.kind == ORDER_NONE ||
              standing->directed.kind != ORDER_NONE))
            continue;
        const Intent intent = find_intent(situation, &fronts, body, reserve_may_go);
        if (!decide(situation, &fronts, body, intent, &decision.order))
            continue;
        reserve_may_go &= !body->in_reserve || intent.kind == ORDER_WAIT;
        g_array_append_val(decisions, decision);
    }
    return decisions;
}
