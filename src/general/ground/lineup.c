#include "general/ground/lineup.h"

int lineup_lane(const Lineup *lineup, const Body *body)
{
    return body->count > 0 && body->placed ? field_lane(lineup->field, body->post) : NO_LANE;
}

bool lineup_is_out(const Body *body)
{
    return body->worth + body->rounds == 0 ||
           (body->state == DIVISION_BROKEN && body->post.depth <= RESERVE_DEPTH);
}

const Body *lineup_foremost(const Lineup *lineup, int camp, int lane)
{
    const Body *best = NULL;
    FOR_EACH_BODY (body, lineup) {
        if (body->camp != camp || lineup_lane(lineup, body) != lane || lineup_is_out(body))
            continue;
        if (!best || body->post.depth > best->post.depth ||
            (body->post.depth == best->post.depth && body->worth > best->worth))
            best = body;
    }
    return best;
}

int lineup_gap(const Lineup *lineup, const Body *body, const Body *enemy)
{
    return lineup->field->depth - body->post.depth - enemy->post.depth;
}

int lineup_gap_in(const Lineup *lineup, const Body *body, int lane)
{
    const Body *enemy = lineup_foremost(lineup, !body->camp, lane);
    return enemy ? lineup_gap(lineup, body, enemy)
                 : lineup->field->depth + lineup->rules->resolve.cannon;
}

bool lineup_in_cannon_range(const Lineup *lineup, const Body *body, const Body *enemy)
{
    const int across = body->post.across - enemy->post.across;
    const int gap = lineup_gap(lineup, body, enemy);
    return across * across + gap * gap <=
           lineup->rules->resolve.cannon * lineup->rules->resolve.cannon;
}

int lineup_rounds_bearing(const Lineup *lineup, int camp, Post post)
{
    int rounds = 0;
    FOR_EACH_BODY (enemy, lineup)
        if (enemy->camp != camp && enemy->placed && !lineup_is_out(enemy) &&
            lineup_in_cannon_range(lineup, &(Body){.post = post}, enemy))
            rounds += enemy->rounds;
    return rounds;
}

bool lineup_in_defile(const Lineup *lineup, const Body *body)
{
    const int lane = lineup_lane(lineup, body);
    return body->post.depth > lineup->field->lanes[lane].start[body->camp] &&
           field_river_between(lineup->field, body->camp, lane,
                               body->post.depth - lineup->rules->move.active / 2,
                               body->post.depth + 1);
}

int lineup_fights_in(const Lineup *lineup, const Body *body)
{
    const int lane = lineup_lane(lineup, body);
    const int musket = lineup->rules->resolve.musket;
    if (lane == NO_LANE || lineup_is_out(body))
        return NO_LANE;
    if (body->in_reserve || lineup_foremost(lineup, !body->camp, lane))
        return lineup_gap_in(lineup, body, lane) <= musket ? lane : NO_LANE;
    for (int next = lane - 1; next <= lane + 1; next += 2)
        if (next >= 0 && next < LANES && lineup_gap_in(lineup, body, next) <= musket / 2)
            return next;
    return NO_LANE;
}

static bool is_outflanked(const Lineup *lineup, const Body *body, int lane)
{
    if (lineup_gap_in(lineup, body, lane) > lineup->rules->resolve.musket)
        return false;
    FOR_EACH_BODY (enemy, lineup)
        if (enemy->camp != body->camp && enemy->foot + enemy->horse > 0 &&
            lineup_lane(lineup, enemy) != lane && lineup_fights_in(lineup, enemy) == lane)
            return true;
    return false;
}

int lineup_modifier(const Lineup *lineup, const Body *body)
{
    const int lane = lineup_lane(lineup, body);
    if (lane == NO_LANE)
        return 0;
    if (is_outflanked(lineup, body, lane))
        return lineup->rules->resolve.flanked;
    if (lineup_in_defile(lineup, body))
        return lineup->rules->resolve.crossing;
    const Site *site =
        body->moved ? NULL : field_site_at(lineup->field, body->camp, lane, body->post.depth);
    return site ? site->cover : 0;
}

/* It keeps to its own bank, and comes no farther than the enemy's front. Returns the inches used.
 */
static int sidestep(const Lineup *lineup, int camp, Post *post, int lane, int inches)
{
    const Field *field = lineup->field;
    const int from = field_lane(field, *post);
    const int step = CLAMP(field_middle(field, lane) - post->across, -inches, inches);
    const int river = field->lanes[from].river[camp];
    const bool on_own_bank = river > 0 && post->depth < river;
    post->across += step;
    const int now = field_lane(field, *post);
    const Body *enemy = lineup_foremost(lineup, !camp, now);
    if (on_own_bank && field->lanes[now].river[camp] > 0)
        post->depth = MIN(post->depth, field->lanes[now].river[camp] - 1);
    if (enemy)
        post->depth = MAX(MIN(post->depth, field->depth - enemy->post.depth), 0);
    return ABS(step);
}

/* How near the enemy an order lets it come. */
static int standoff(const Rulebook *rules, OrderKind kind)
{
    if (kind == ORDER_ATTACK)
        return 0;
    return rules->resolve.musket + (kind != ORDER_ADVANCE && kind != ORDER_SUPPORT);
}

Post lineup_march(const Lineup *lineup, const Body *body, const TableOrder *order, int inches)
{
    const Field *field = lineup->field;
    Post post = body->post;
    const int wanted = order->wing == WING_RESERVE
                           ? field_lane(field, post)
                           : wing_lane(order->wing, body->camp == field->defender);
    if (order->kind == ORDER_NONE)
        return post;
    if (field_lane(field, post) != wanted)
        inches -= sidestep(lineup, body->camp, &post, wanted, inches);
    const int lane = field_lane(field, post);
    const Body *enemy = lineup_foremost(lineup, !body->camp, lane);
    const bool closes = order->kind == ORDER_ATTACK || order->kind == ORDER_ADVANCE;
    int goal = enemy && closes ? field->depth : order->depth;
    if (goal < post.depth && !closes && order->kind != ORDER_SUPPORT) {
        post.depth = MAX(goal, post.depth - inches);
        return post;
    }
    if (enemy)
        goal = MIN(goal, field->depth - enemy->post.depth - standoff(lineup->rules, order->kind));
    /* It halts at a river, and files over at half its pace. */
    const int river = field->lanes[lane].river[body->camp];
    if (river > post.depth)
        goal = MIN(goal, field->lanes[lane].crossing ? river : river - 1);
    post.depth = CLAMP(goal, post.depth,
                       post.depth + (river > 0 && river == post.depth ? inches / 2 : inches));
    return post;
}

int lineup_room(const Lineup *lineup, int lane, bool in_defile)
{
    const int thirds = in_defile ? 1 : lineup->field->lanes[lane].narrow ? 2 : 3;
    return MAX(thirds * lineup->frontage / 3, 1);
}
