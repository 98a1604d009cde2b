#include "general/table/table_view.h"

#include "base/each.h"
#include "general/orders/tactics.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "rules/common/seen.h"
#include "rules/setup/layout.h"

Field *table_view_field(const State *state)
{
    const Battle *battle = state_open_battle(state);
    const guint count = state->rules.ending.on ? battle->objectives->len : 0;
    g_autofree const char **names = g_new0(const char *, count + 1);
    for (guint i = 0; i < count; i++)
        names[i] = g_array_index(battle->objectives, Objective, i).name;
    return field_new(battle->plan, battle->defender, names, &state->rules);
}

Brigade table_view_brigade(const Rulebook *rules, const Participant *part)
{
    const Unit *unit = part->unit;
    return (Brigade){unit->id,
                     unit->arm,
                     part->command,
                     unit_stands(unit, rules),
                     unit_sheet_hits(unit, rules),
                     unit->markers,
                     unit_class_modifier(unit, rules),
                     unit_is_battery(unit) ? unit_ammo(unit, rules) : 0,
                     false};
}

/* The boxes that it has left, with a twentieth more for each stand above the usual, and a fiftieth
 * for each point of its class. */
static int worth_of(const Rulebook *rules, const Brigade *brigade)
{
    enum { A_STAND = 5, A_POINT = 2 };
    const int percent =
        100 + A_STAND * CLAMP(brigade->stands - rules->stands.brigade, -A_STAND, A_STAND) +
        A_POINT * brigade->modifier;
    return brigade->arm == ARM_ARTILLERY
               ? 0
               : MAX((rulebook_boxes(rules) - brigade->hits) * percent / 100, 1);
}

static void add_unit(TableView *table, const Participant *part)
{
    const Rulebook *rules = &table->state->rules;
    Body *body = &table->lineup.bodies[part->command];
    g_assert(body->units);
    Brigade *brigade = &body->units[body->count++];
    *brigade = table_view_brigade(rules, part);
    table->units[brigade - table->brigades] = part->unit;
    body->foot += brigade->arm == ARM_INFANTRY;
    body->horse += brigade->arm == ARM_CAVALRY;
    body->rounds += brigade->rounds;
    body->worth += worth_of(rules, brigade);
}

void table_view_count(TableView *table)
{
    const Rulebook *rules = &table->state->rules;
    const Battle *battle = state_open_battle(table->state);
    Lineup *lineup = &table->lineup;
    g_autofree LossCount *losses = g_new0(LossCount, (gsize)lineup->count + 1);
    FOR_EACH_BODY (body, lineup)
        body->count = body->foot = body->horse = body->rounds = body->worth = 0;
    FOR_EACH (const Participant, part, battle->participants) {
        if (part->command == NO_COMMAND)
            continue; /* it has only just come on */
        loss_count_add_unit(&losses[part->command], part->unit, rules);
        if (!unit_is_destroyed(part->unit, rules))
            add_unit(table, part);
    }
    const General generals[CAMPS] = {generals_of(battle, 0), generals_of(battle, 1)};
    FOR_EACH_BODY (body, lineup) {
        body->state = ending_division_state(rules, losses_of(losses[body - lineup->bodies]));
        if (generals[body->camp].appointed)
            tactics_rest(rules, generals[body->camp].temper, body);
    }
}

TableView *table_view_new(const State *state, const Field *field)
{
    const Battle *battle = state_open_battle(state);
    const int count = (int)battle->commands->len;
    TableView *table = g_new(TableView, 1);
    *table = (TableView){state,
                         {&state->rules, field, g_new0(Body, (gsize)count + 1), count, 0},
                         g_new(Brigade, battle->participants->len + 1),
                         g_new(Unit *, battle->participants->len + 1),
                         g_new(int, battle->objectives->len + 1),
                         g_new(Standing, (gsize)count + 1),
                         NULL};
    int brigades[CAMPS] = {0};
    FOR_EACH (const Participant, part, battle->participants) {
        g_assert(part->command != NO_COMMAND);
        table->lineup.bodies[part->command].count++;
        brigades[part->camp] += !unit_is_battery(part->unit);
    }
    table->lineup.frontage =
        MAX((MAX(brigades[0], brigades[1]) * state->rules.resolve.frontage + 99) / 100, LANES);
    Brigade *next = table->brigades;
    for (int i = 0; i < count; i++) {
        const BattleCommand *command = battle_command(battle, i);
        Body *body = &table->lineup.bodies[i];
        const int room = body->count;
        *body = (Body){command->camp, command->post, command->placed, command->wing == WING_RESERVE,
                       .units = next};
        next += room;
    }
    table_view_count(table);
    return table;
}

TableView *table_view_for(const TableView *table, int camp)
{
    State *seen = state_as_seen_by_general(table->state, camp);
    TableView *view = table_view_new(seen, table->lineup.field);
    view->copy = seen;
    for (int i = 0; i < table->lineup.count; i++) {
        const Body *body = &table->lineup.bodies[i];
        view->lineup.bodies[i].post = body->post;
        view->lineup.bodies[i].placed = body->placed;
        view->lineup.bodies[i].in_reserve = body->in_reserve;
        view->lineup.bodies[i].moved = body->moved;
    }
    return view;
}

void table_view_free(TableView *table)
{
    g_free(table->lineup.bodies);
    g_free(table->brigades);
    g_free(table->units);
    g_free(table->holders);
    g_free(table->standing);
    g_clear_pointer(&table->copy, state_free);
    g_free(table);
}

Unit *table_view_unit(const TableView *table, const Brigade *brigade)
{
    return table->units[brigade - table->brigades];
}

int table_view_night(const State *state)
{
    const int bounds = state_open_battle(state)->bounds;
    return bounds > 0 ? bounds : state->rules.resolve.night;
}

/* One that has objectives is none, since the defender has been there to take them. */
static bool is_encounter(const Battle *battle)
{
    const BattleType type =
        battle->type == BATTLE_UNTYPED && battle->plan && battle->plan->type != BATTLE_UNTYPED
            ? battle->plan->type
            : layout_type(battle);
    return type == BATTLE_ENCOUNTER && battle->objectives->len == 0;
}

Situation table_view_situation(TableView *table, int camp)
{
    const State *state = table->state;
    const Battle *battle = state_open_battle(state);
    const Appreciation *plan = &battle->headquarters[camp].plan;
    const Score score = ending_score_by(state, battle, table_view_night(state));
    for (guint i = 0; i < battle->objectives->len; i++)
        table->holders[i] = g_array_index(battle->objectives, Objective, i).holder;
    for (int i = 0; i < table->lineup.count; i++) {
        const BattleCommand *command = battle_command(battle, i);
        table->standing[i] =
            command->camp != camp
                ? (Standing){NO_ORDER, .directed = NO_ORDER}
                : (Standing){command->order,
                             battle_bound(battle->half) - battle_bound(command->ordered_in),
                             table->lineup.bodies[i].state > command->state_when_ordered,
                             command->directed};
    }
    return (Situation){&table->lineup,
                       camp,
                       generals_of(battle, camp).temper,
                       plan->weighed[plan->picked],
                       is_encounter(battle),
                       battle_bound(battle->half),
                       table_view_night(state),
                       {score.losses[0], score.losses[1]},
                       {score.objectives[0], score.objectives[1]},
                       table->holders,
                       table->standing};
}
