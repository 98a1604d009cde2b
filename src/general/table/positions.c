#include "general/table/positions.h"

#include "base/text.h"

void positions_move(TableView *table, int camp, bool cavalry_only)
{
    const Battle *battle = state_open_battle(table->state);
    const Rulebook *rules = &table->state->rules;
    Lineup *lineup = &table->lineup;
    FOR_EACH_BODY (body, lineup) {
        if (body->camp != camp || lineup_lane(lineup, body) == NO_LANE ||
            (cavalry_only && (body->foot > 0 || body->horse == 0)))
            continue;
        const Post post =
            lineup_march(lineup, body, &battle_command(battle, (int)(body - lineup->bodies))->order,
                         cavalry_only ? rules->move.cavalry : rules->move.active);
        body->moved |= post.across != body->post.across || post.depth != body->post.depth;
        body->post = post;
    }
}

void positions_march(TableView *table)
{
    const Battle *battle = state_open_battle(table->state);
    for (int half = battle->placed_in; half < battle->half; half++) {
        positions_move(table, battle_active(battle, half), false);
        positions_move(table, !battle_active(battle, half), true);
    }
}

static OrderKind order_of(const TableView *table, const Body *body)
{
    return battle_command(state_open_battle(table->state), (int)(body - table->lineup.bodies))
        ->order.kind;
}

/* How likely it is to have been the one that came on. */
static int eagerness(const TableView *table, const Body *body)
{
    const OrderKind order = order_of(table, body);
    if (order == ORDER_NONE)
        return 1 + (body->camp != table->lineup.field->defender);
    return order == ORDER_ATTACK || order == ORDER_ADVANCE ? 2 : 0;
}

static void bring_together(const TableView *table, Body *a, Body *b)
{
    const int spare = lineup_gap(&table->lineup, a, b) - table->state->rules.resolve.musket;
    const int lead = eagerness(table, a) - eagerness(table, b);
    const int share = lead == 0 ? spare / 2 : lead > 0 ? spare : 0;
    if (spare <= 0)
        return;
    a->post.depth += share;
    b->post.depth += spare - share;
    a->in_reserve &= share == 0 || order_of(table, a) != ORDER_NONE;
    b->in_reserve &= share == spare || order_of(table, b) != ORDER_NONE;
}

/* The enemy that the body was last seen fighting: one in its own lane, if there is any; or NULL. */
static Body *find_faced(const TableView *table, const Body *body)
{
    const Battle *battle = state_open_battle(table->state);
    Body *faced = NULL;
    for (const Brigade *unit = body->units; unit < body->units + body->count; unit++) {
        const Participant *part = battle_participant(battle, table_view_unit(table, unit));
        Body *enemy = part->closed_in >= battle->placed_in && part->faced != NO_COMMAND
                          ? &table->lineup.bodies[part->faced]
                          : NULL;
        if (enemy && enemy->camp != body->camp && lineup_lane(&table->lineup, enemy) != NO_LANE &&
            (!faced || lineup_lane(&table->lineup, enemy) == lineup_lane(&table->lineup, body)))
            faced = enemy;
    }
    return faced;
}

/* Whether more units of the lane have been hit than guns account for: those that were entered as
 * firing, or else those in the lane. */
static bool is_hotly_engaged(const TableView *table, int lane, bool any_hit)
{
    const Battle *battle = state_open_battle(table->state);
    int hit[CAMPS] = {0};
    int batteries = 0;
    FOR_EACH_BODY (body, &table->lineup)
        for (int i = 0; lineup_lane(&table->lineup, body) == lane && i < body->count; i++) {
            const Participant *part =
                battle_participant(battle, table_view_unit(table, &body->units[i]));
            hit[body->camp] += part->hit_in >= battle->placed_in &&
                               (any_hit || part->shelled_in < battle->placed_in);
            batteries += body->units[i].arm == ARM_ARTILLERY;
        }
    return any_hit ? hit[0] + hit[1] > 0 : hit[0] > 0 && hit[1] > 0 && hit[0] + hit[1] > batteries;
}

/* The camp's foremost there stands on it, and the enemy is out of it. */
static void occupy(Lineup *lineup, const Site *site, int camp)
{
    const Body *taker = lineup_foremost(lineup, camp, site->lane);
    FOR_EACH_BODY (body, lineup)
        if (body == taker)
            body->post.depth = MAX(body->post.depth, site->depth[camp]);
        else if (body->camp != camp && lineup_lane(lineup, body) == site->lane)
            body->post.depth = MIN(body->post.depth, field_short_of(site, body->camp));
}

void positions_close(TableView *table, bool any_hit)
{
    Lineup *lineup = &table->lineup;
    FOR_EACH_BODY (body, lineup) {
        Body *faced = lineup_lane(lineup, body) == NO_LANE ? NULL : find_faced(table, body);
        if (faced && order_of(table, body) == ORDER_NONE)
            body->post.across = field_middle(lineup->field, lineup_lane(lineup, faced));
        if (faced && lineup_lane(lineup, faced) == lineup_lane(lineup, body))
            bring_together(table, body, faced);
    }
    for (int lane = 0; lane < LANES; lane++) {
        const Body *const fronts[CAMPS] = {lineup_foremost(lineup, 0, lane),
                                           lineup_foremost(lineup, 1, lane)};
        if (fronts[0] && fronts[1] && is_hotly_engaged(table, lane, any_hit))
            bring_together(table, &lineup->bodies[fronts[0] - lineup->bodies],
                           &lineup->bodies[fronts[1] - lineup->bodies]);
    }
    for (guint i = 0; i < lineup->field->sites->len; i++) {
        const Site *site = field_site(lineup->field, i);
        const Objective *objective =
            site->objective == NO_OBJECTIVE
                ? NULL
                : &g_array_index(state_open_battle(table->state)->objectives, Objective,
                                 site->objective);
        if (objective && objective->taken)
            occupy(lineup, site, objective->holder);
    }
}

/* The wing at whose edge it has come on; WING_RESERVE for its own edge. */
static Wing edge_of(const TableView *table, const Body *body)
{
    const Reserve *reserve = reserves_find(&state_open_battle(table->state)->reserves,
                                           table_view_unit(table, body->units));
    const int wing = reserve && reserve->edge ? text_index(reserve->edge, WING_NAMES) : -1;
    return wing < 0 ? WING_RESERVE : (Wing)wing;
}

void positions_place_known(TableView *table)
{
    const Battle *battle = state_open_battle(table->state);
    const Field *field = table->lineup.field;
    bool has_deployed[CAMPS] = {false};
    FOR_EACH_BODY (body, &table->lineup)
        has_deployed[body->camp] |= body->placed && battle->half > 0;
    FOR_EACH_BODY (body, &table->lineup) {
        const BattleCommand *command = battle_command(battle, (int)(body - table->lineup.bodies));
        if (body->placed || body->count == 0 || !(command->stated || has_deployed[body->camp]))
            continue;
        const Wing wing = command->stated ? command->wing : edge_of(table, body);
        const int lane =
            wing == WING_RESERVE ? WING_CENTRE : wing_lane(wing, body->camp == field->defender);
        const Lane *ground = &field->lanes[lane];
        /* The player's word stands, even for a wing where the plan gives him no ground. */
        const bool has_ground = field_lane(field, ground->setup[body->camp]) == lane;
        body->post =
            (Post){has_ground ? ground->setup[body->camp].across : field_middle(field, lane),
                   wing == WING_RESERVE ? RESERVE_DEPTH : ground->start[body->camp]};
        body->in_reserve = wing == WING_RESERVE;
        body->placed = true;
    }
}
