#include "general/orders/fronts.h"

static const TableOrder *order_of(const Situation *situation, const Body *body)
{
    return &situation->standing[body - situation->lineup->bodies].order;
}

int fronts_lane_of(const Situation *situation, const Body *body)
{
    const TableOrder *order = order_of(situation, body);
    return order->kind == ORDER_NONE || order->wing == WING_RESERVE
               ? lineup_lane(situation->lineup, body)
               : wing_lane(order->wing, situation->camp == situation->lineup->field->defender);
}

bool fronts_may_attack(const Situation *situation, const Body *body)
{
    return body->state == DIVISION_STEADY ||
           (body->state == DIVISION_SHAKEN && lineup_fights_in(situation->lineup, body) != NO_LANE);
}

static bool is_in_the_line(const Situation *situation, const Body *body)
{
    return body->placed && !body->in_reserve && order_of(situation, body)->kind != ORDER_WITHDRAW;
}

static void add_friend(Fronts *fronts, const Situation *situation, const Body *body)
{
    troops_add(&fronts->own, body);
    if (!is_in_the_line(situation, body))
        return;
    Front *front = &fronts->at[fronts_lane_of(situation, body)];
    troops_add(&front->own, body);
    if (fronts_may_attack(situation, body))
        troops_add(&front->assault.attacker, body);
    if (body->state != DIVISION_STEADY)
        front->shaken_friend = body;
    if (!front->friend || body->post.depth > front->friend->post.depth)
        front->friend = body;
}

static void add_foes(Fronts *fronts, const Situation *situation)
{
    Troops unplaced = {0};
    FOR_EACH_BODY (body, situation->lineup) {
        if (body->camp == situation->camp || lineup_is_out(body))
            continue;
        troops_add(&fronts->enemy, body);
        fronts->enemy_has_reserve |= body->in_reserve && body->post.depth <= RESERVE_DEPTH;
        if (!body->placed)
            troops_add(&unplaced, body);
    }
    for (int lane = 0; lane < LANES; lane++) {
        fronts->at[lane].enemy = troops_share(unplaced, 100 / LANES);
        FOR_EACH_BODY (body, situation->lineup)
            if (body->camp != situation->camp && !lineup_is_out(body) &&
                lineup_lane(situation->lineup, body) == lane)
                troops_add(&fronts->at[lane].enemy, body);
    }
}

/* The enemy's foot beside the lane whom nobody faces, or would once `emptied` is left. */
static int flankers_of(const Fronts *fronts, int lane, int emptied)
{
    int flankers = 0;
    for (int next = lane - 1; next <= lane + 1; next += 2)
        if (next >= 0 && next < LANES && (fronts->at[next].own.boxes == 0 || next == emptied))
            flankers += MIN(fronts->at[next].enemy.foot, fronts->at[lane].assault.room);
    return flankers;
}

static void weigh_ground(Fronts *fronts, const Situation *situation, int lane)
{
    Front *front = &fronts->at[lane];
    const Lineup *lineup = situation->lineup;
    const Field *field = lineup->field;
    const int camp = situation->camp;
    const Lane *ground = &field->lanes[lane];
    front->foe = lineup_foremost(lineup, !camp, lane);
    front->shaken_foe = front->foe && front->foe->state != DIVISION_STEADY ? front->foe : NULL;
    const int own_depth = front->friend ? front->friend->post.depth : ground->start[camp];
    const int enemy_depth = front->foe ? front->foe->post.depth : ground->start[!camp];
    front->gap = field->depth - own_depth - enemy_depth;
    const Site *site = field_site_at(field, !camp, lane, enemy_depth);
    const bool river =
        field_river_between(field, camp, lane, own_depth, field->depth - enemy_depth);
    front->passable = !river || ground->crossing;
    front->under_guns =
        lineup_rounds_bearing(lineup, camp, (Post){field_middle(field, lane), own_depth});
    Assault *assault = &front->assault;
    assault->defender = front->enemy;
    assault->defender.cover = front->foe ? lineup_modifier(lineup, front->foe)
                              : site     ? site->cover
                                         : 0;
    /* An attack comes under the guns of the next lane too. */
    assault->defender.rounds =
        MAX(front->enemy.rounds,
            lineup_rounds_bearing(lineup, camp,
                                  (Post){field_middle(field, lane), field->depth - enemy_depth}));
    assault->room = lineup_room(lineup, lane, false);
    assault->defile = river ? lineup_room(lineup, lane, true) : 0;
    assault->flankers = flankers_of(fronts, lane, NO_LANE);
    front->odds = forecast_odds(lineup->rules, *assault);
    for (guint i = 0; i < field->sites->len; i++) {
        site = field_site(field, i);
        if (site->lane != lane || site->objective == NO_OBJECTIVE)
            continue;
        const bool held = situation->holders[site->objective] == camp;
        front->held += held;
        front->prizes += !held;
        if (!held && (!front->prize || site->depth[camp] < front->prize->depth[camp]))
            front->prize = site;
    }
}

Fronts fronts_weigh(const Situation *situation)
{
    Fronts fronts = {0};
    FOR_EACH_BODY (body, situation->lineup)
        if (body->count > 0 && body->camp == situation->camp)
            add_friend(&fronts, situation, body);
    add_foes(&fronts, situation);
    for (int lane = 0; lane < LANES; lane++)
        weigh_ground(&fronts, situation, lane);
    return fronts;
}

int fronts_odds(const Situation *situation, const Fronts *fronts, int lane, const Body *joining)
{
    const int from =
        is_in_the_line(situation, joining) ? fronts_lane_of(situation, joining) : NO_LANE;
    if (from == lane && fronts_may_attack(situation, joining))
        return fronts->at[lane].odds;
    Assault assault = fronts->at[lane].assault;
    troops_add(&assault.attacker, joining);
    if (from != NO_LANE && fronts->at[from].own.boxes == joining->worth)
        assault.flankers = flankers_of(fronts, lane, from);
    return forecast_odds(situation->lineup->rules, assault);
}

int fronts_standing(const Situation *situation)
{
    const int camp = situation->camp;
    const int lead = situation->losses[!camp] - situation->losses[camp];
    if (situation->objectives[camp] != situation->objectives[!camp])
        return situation->objectives[camp] - situation->objectives[!camp];
    return ABS(lead) >= situation->lineup->rules->ending.margin ? lead : 0;
}
