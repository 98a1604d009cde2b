#include "general/table/firefight.h"

#include "base/each.h"
#include "general/orders/tactics.h"
#include "rules/battle/generals.h"
#include "rules/battle/opportunity.h"

Fighting fighting_begin(Actor *actor, TableView *table)
{
    const guint units = state_open_battle(table->state)->participants->len + 1;
    return (Fighting){actor,
                      table,
                      g_new0(bool, units),
                      g_new0(bool, units),
                      g_new0(bool, units),
                      g_new0(int, (gsize)table->lineup.count + 1)};
}

void fighting_clear(Fighting *fighting)
{
    g_free(fighting->in_line);
    g_free(fighting->busy);
    g_free(fighting->fired);
    g_free(fighting->cover);
}

const TableOrder *fighting_order(const Fighting *fighting, const Body *body)
{
    return &battle_command(state_open_battle(fighting->table->state),
                           (int)(body - fighting->table->lineup.bodies))
                ->order;
}

/* The freshest go in front. Cavalry, which does not fire, goes behind the foot unless it is
 * charging. */
static int by_fitness(gconstpointer one, gconstpointer other, gpointer data)
{
    const Fighting *fighting = data;
    const Brigade *const units[2] = {*(Brigade *const *)one, *(Brigade *const *)other};
    int ranks[2];
    for (int i = 0; i < 2; i++) {
        const bool idle =
            units[i]->arm == ARM_CAVALRY &&
            fighting_order(fighting, &fighting->table->lineup.bodies[units[i]->body])->kind !=
                ORDER_ATTACK;
        ranks[i] = units[i]->hits + idle * G_MAXINT16;
    }
    return ranks[0] - ranks[1];
}

static void fill_line(Fighting *fighting, int camp, int lane, const int *fights_in)
{
    const Lineup *lineup = &fighting->table->lineup;
    g_autoptr(GPtrArray) fit = NULL;
    bool in_defile = false;
    FOR_EACH_BODY (body, lineup) {
        if (body->camp != camp || fights_in[body - lineup->bodies] == NO_LANE ||
            lineup_lane(lineup, body) != lane)
            continue;
        fit = fit ? fit : g_ptr_array_new();
        in_defile |= body == lineup_foremost(lineup, camp, lane) && lineup_in_defile(lineup, body);
        for (Brigade *unit = body->units; unit < body->units + body->count; unit++)
            if (unit->arm != ARM_ARTILLERY && !unit->resting)
                g_ptr_array_add(fit, unit);
    }
    if (!fit)
        return;
    const guint room = (guint)lineup_room(lineup, lane, in_defile);
    if (fit->len > room)
        g_ptr_array_sort_with_data(fit, by_fitness, fighting);
    FOR_EACH (const Brigade, unit, fit)
        fighting->in_line[unit - fighting->table->brigades] = unit_at < room;
}

void fighting_dress(Fighting *fighting)
{
    const Lineup *lineup = &fighting->table->lineup;
    g_autofree int *fights_in = g_new0(int, (gsize)lineup->count + 1);
    FOR_EACH_BODY (body, lineup) {
        fighting->cover[body - lineup->bodies] = lineup_modifier(lineup, body);
        fights_in[body - lineup->bodies] = lineup_fights_in(lineup, body);
        for (int i = 0; i < body->count; i++)
            fighting->in_line[body->units + i - fighting->table->brigades] = false;
    }
    for (int i = 0; i < CAMPS * LANES; i++)
        fill_line(fighting, i / LANES, i % LANES, fights_in);
}

/* Those that are not in the line are reached only if none is; and guns, last of all. */
GPtrArray *fighting_opposite(const Fighting *fighting, const Body *body)
{
    const Lineup *lineup = &fighting->table->lineup;
    const int lane = lineup_fights_in(lineup, body);
    GPtrArray *targets = g_ptr_array_new();
    for (int rank = 0; lane != NO_LANE && rank <= 2 && targets->len == 0; rank++)
        FOR_EACH_BODY (enemy, lineup) {
            if (enemy->camp == body->camp || lineup_is_out(enemy) ||
                lineup_lane(lineup, enemy) != lane ||
                lineup_gap(lineup, body, enemy) > lineup->rules->resolve.musket)
                continue;
            for (Brigade *unit = enemy->units; unit < enemy->units + enemy->count; unit++)
                if (rank == 2 || (rank == 1 ? unit->arm != ARM_ARTILLERY
                                            : fighting->in_line[unit - fighting->table->brigades]))
                    g_ptr_array_add(targets, unit);
        }
    return targets;
}

/* Brigades that are not resting or, failing those, anything. An array of Brigade. */
static GPtrArray *within_cannon_range(const Fighting *fighting, const Body *body)
{
    const Lineup *lineup = &fighting->table->lineup;
    GPtrArray *targets = g_ptr_array_new();
    for (int rank = 0; rank <= 1 && targets->len == 0; rank++)
        FOR_EACH_BODY (enemy, lineup) {
            if (enemy->camp == body->camp || lineup_is_out(enemy) ||
                lineup_lane(lineup, enemy) == NO_LANE ||
                !lineup_in_cannon_range(lineup, body, enemy))
                continue;
            for (Brigade *unit = enemy->units; unit < enemy->units + enemy->count; unit++)
                if (rank == 1 || (unit->arm != ARM_ARTILLERY && !unit->resting))
                    g_ptr_array_add(targets, unit);
        }
    return targets;
}

static void shoot(Fighting *fighting, Brigade *firer, const GPtrArray *targets, bool barrage)
{
    Actor *actor = fighting->actor;
    const TableView *table = fighting->table;
    const Battle *battle = state_open_battle(table->state);
    const int camp = table->lineup.bodies[firer->body].camp;
    const int choice =
        tactics_target((const Brigade *const *)targets->pdata, (int)targets->len, fighting->cover);
    if (choice < 0)
        return;
    Brigade *target = targets->pdata[choice];
    const bool battery = firer->arm == ARM_ARTILLERY;
    if (battery && !tactics_worth_a_round(generals_of(battle, camp).temper, firer, target,
                                          CAMPS * table_view_night(table->state) - battle->half))
        return;
    if (!barrage && camp == battle_active(battle, battle->half) && !battle->opportunity.rolled)
        actor->steps->opportunity(actor);
    if (!barrage && !opportunity_allows(battle, table_view_unit(table, firer)))
        return;
    actor->steps->fire(actor, (Fire){table_view_unit(table, firer), table_view_unit(table, target),
                                     fighting->cover[target->body], barrage});
    target->markers = table_view_unit(table, target)->markers;
    firer->rounds -= battery;
    fighting->fired[firer - table->brigades] = true;
}

static void fire_guns(Fighting *fighting, const Body *body, bool barrage)
{
    g_autoptr(GPtrArray) targets =
        body->rounds > 0 && !lineup_is_out(body) ? within_cannon_range(fighting, body) : NULL;
    for (Brigade *unit = body->units; targets && unit < body->units + body->count; unit++)
        if (unit->rounds > 0 && !fighting->fired[unit - fighting->table->brigades])
            shoot(fighting, unit, targets, barrage);
}

void firefight_volleys(Fighting *fighting, int camp)
{
    const Lineup *lineup = &fighting->table->lineup;
    FOR_EACH_BODY (body, lineup) {
        if (body->camp != camp || lineup_lane(lineup, body) == NO_LANE)
            continue;
        g_autoptr(GPtrArray) targets = NULL;
        for (Brigade *unit = body->units; unit < body->units + body->count; unit++) {
            if (unit->arm != ARM_INFANTRY || !fighting->in_line[unit - fighting->table->brigades])
                continue;
            targets = targets ? targets : fighting_opposite(fighting, body);
            shoot(fighting, unit, targets, false);
        }
        if (!fighting_order(fighting, body)->holds_fire)
            fire_guns(fighting, body, false);
    }
}

void firefight_held_fire(Fighting *fighting)
{
    FOR_EACH_BODY (body, &fighting->table->lineup)
        if (lineup_lane(&fighting->table->lineup, body) != NO_LANE &&
            fighting_order(fighting, body)->holds_fire)
            fire_guns(fighting, body, true);
}
