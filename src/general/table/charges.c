#include "general/table/charges.h"

#include "base/each.h"
#include "general/orders/tactics.h"
#include "rules/battle/generals.h"
#include "rules/common/seen.h"

/* Whether its charge must go over a bridge or ford, or has only just done so. */
static bool crosses(const Lineup *lineup, const Body *body, const Body *enemy)
{
    const int lane = lineup_lane(lineup, body);
    return field_river_between(lineup->field, body->camp, lane,
                               body->post.depth - lineup->rules->move.active / 2,
                               lineup->field->depth - enemy->post.depth + 1);
}

static Charge charge_at(const Fighting *fighting, Brigade *unit, Brigade *target)
{
    const Lineup *lineup = &fighting->table->lineup;
    const Body *enemy = &lineup->bodies[target->body];
    const int crossing =
        crosses(lineup, &lineup->bodies[unit->body], enemy) ? lineup->rules->resolve.crossing : 0;
    return (Charge){{unit, target},
                    {MIN(fighting->cover[unit->body], crossing), fighting->cover[target->body]},
                    unit->arm == ARM_CAVALRY && target->arm == ARM_INFANTRY && enemy->moved};
}

static int chance_of(const Rulebook *rules, Charge charge)
{
    const int modifiers[2] = {charge.modifiers[0] + charge.caught * rules->melee.catching,
                              charge.modifiers[1] + charge.caught * rules->melee.caught};
    return tactics_chance(rules, charge.units[0], charge.units[1], modifiers);
}

/* What the units of one body may charge at, and on what terms. */
typedef struct {
    GPtrArray *targets; /* Brigade */
    int reach;          /* inches */
    Temper temper;
    int nerve;
    int markers; /* that the enemy's fire will give a charger before it strikes */
} Opening;

/* False if the unit has no charge worth making. */
static bool find_charge(const Fighting *fighting, Brigade *unit, Opening opening, Charge *best)
{
    const Lineup *lineup = &fighting->table->lineup;
    int least = opening.nerve;
    bool found = false;
    FOR_EACH (Brigade, target, opening.targets) {
        if (fighting->busy[target - fighting->table->brigades] ||
            lineup_gap(lineup, &lineup->bodies[unit->body], &lineup->bodies[target->body]) >
                opening.reach)
            continue;
        const Charge charge = charge_at(fighting, unit, target);
        const int chance = chance_of(lineup->rules, charge);
        if (chance < least ||
            !tactics_charge_pays(lineup->rules, opening.temper, unit, target,
                                 (const int[]){unit->markers + opening.markers, target->markers},
                                 chance))
            continue;
        *best = charge;
        least = chance + 1;
        found = true;
    }
    return found;
}

static bool has_muskets(const GPtrArray *brigades)
{
    FOR_EACH (const Brigade, unit, brigades)
        if (unit->arm == ARM_INFANTRY)
            return true;
    return false;
}

void charges_declare(Fighting *fighting, int camp, GArray *charges)
{
    const TableView *table = fighting->table;
    const Lineup *lineup = &table->lineup;
    const Battle *battle = state_open_battle(table->state);
    const bool active = battle_active(battle, battle->half) == camp;
    int over_the_river[LANES] = {0};
    FOR_EACH_BODY (body, lineup) {
        const int lane = body->camp == camp ? lineup_lane(lineup, body) : NO_LANE;
        const OrderKind order = fighting_order(fighting, body)->kind;
        if (lane == NO_LANE || (active ? order != ORDER_ATTACK : body->horse == 0) ||
            lineup_fights_in(lineup, body) != lane)
            continue;
        const bool crossing = crosses(lineup, body, lineup_foremost(lineup, !camp, lane));
        const int room = !crossing                             ? G_MAXINT
                         : lineup->field->lanes[lane].crossing ? lineup_room(lineup, lane, true)
                                                               : 0;
        const Temper temper = generals_of(battle, camp).temper;
        g_autoptr(GPtrArray) targets = fighting_opposite(fighting, body);
        const Opening opening = {targets, active ? 0 : lineup->rules->move.cavalry, temper,
                                 tactics_nerve(lineup->rules, temper, order),
                                 active && has_muskets(targets)};
        for (Brigade *unit = body->units;
             unit < body->units + body->count && over_the_river[lane] < room; unit++) {
            Charge charge;
            const bool may = active ? fighting->in_line[unit - table->brigades]
                                    : unit->arm == ARM_CAVALRY && !unit->resting;
            if (!may || fighting->busy[unit - table->brigades] ||
                !find_charge(fighting, unit, opening, &charge))
                continue;
            fighting->busy[unit - table->brigades] =
                fighting->busy[charge.units[1] - table->brigades] = true;
            over_the_river[lane] += crossing;
            g_array_append_val(charges, charge);
        }
    }
}

/* A brigade that stands near this one with nothing else to do; or NULL. */
static Unit *find_support(Fighting *fighting, const Brigade *engaged)
{
    const TableView *table = fighting->table;
    const Lineup *lineup = &table->lineup;
    const Body *own = &lineup->bodies[engaged->body];
    FOR_EACH_BODY (body, lineup) {
        if (body->camp != own->camp || lineup_lane(lineup, body) != lineup_lane(lineup, own) ||
            ABS(body->post.depth - own->post.depth) > lineup->rules->resolve.musket)
            continue;
        for (const Brigade *unit = body->units; unit < body->units + body->count; unit++)
            if (unit->arm != ARM_ARTILLERY && !unit->resting &&
                !fighting->busy[unit - table->brigades]) {
                fighting->busy[unit - table->brigades] = true;
                return table_view_unit(table, unit);
            }
    }
    return NULL;
}

/* Returns the place in the charge of the unit that loses. */
static int fight(Fighting *fighting, Charge charge)
{
    const TableView *table = fighting->table;
    g_autoptr(GPtrArray) support = g_ptr_array_new();
    Melee melee = {.caught = charge.caught, .support = support};
    for (int i = 0; i < 2; i++) {
        Unit *supporter = find_support(fighting, charge.units[i]);
        if (supporter)
            g_ptr_array_add(support, supporter);
        melee.units[i] = table_view_unit(table, charge.units[i]);
        melee.modifiers[i] = charge.modifiers[i];
    }
    const Participant *charger =
        battle_participant(state_open_battle(table->state), melee.units[0]);
    const int won = charger->melees_won;
    fighting->actor->steps->melee(fighting->actor, melee);
    for (int i = 0; i < 2; i++)
        charge.units[i]->markers = melee.units[i]->markers;
    return charger->melees_won > won;
}

void charges_fight(Fighting *fighting, const GArray *charges)
{
    Lineup *lineup = &fighting->table->lineup;
    g_autofree int *defeats = g_new0(int, (gsize)lineup->count + 1);
    for (guint i = 0; i < charges->len; i++) {
        const Charge charge = g_array_index(charges, Charge, i);
        const int loser = fight(fighting, charge);
        defeats[charge.units[loser]->body]++;
        defeats[charge.units[!loser]->body]--;
    }
    FOR_EACH_BODY (body, lineup) {
        const int lost = defeats[body - lineup->bodies];
        if (lost > 0)
            body->post.depth = MAX(body->post.depth - MAX(lineup->rules->move.fall_back * lost /
                                                              MAX(body->foot + body->horse, lost),
                                                          1),
                                   0);
    }
}

static ChargeVerdict weigh_charge(const State *state, const Unit *charger, const Unit *target,
                                  int chance)
{
    const Battle *battle = state_open_battle(state);
    const Participant *part = battle_participant(battle, charger);
    const TableOrder *order = &battle_command(battle, part->command)->order;
    const Temper temper = generals_of(battle, part->camp).temper;
    const int nerve = tactics_nerve(&state->rules, temper, order->kind);
    g_auto(GStrv) resting = g_strsplit(order->rests ? order->rests : "", ",", -1);
    if (unit_is_battery(charger) || nerve > 100 ||
        g_strv_contains((const char *const *)resting, charger->id))
        return CHARGE_NOT_ITS_JOB;
    if (chance < nerve)
        return CHARGE_TOO_RISKY;
    const Brigade units[] = {table_view_brigade(&state->rules, part),
                             table_view_brigade(&state->rules, battle_participant(battle, target))};
    /* In its own half it can expect to be shot at, whether it charges or not. */
    const int markers[] = {MAX(charger->markers, battle_active(battle, battle->half) == part->camp),
                           target->markers};
    return tactics_charge_pays(&state->rules, temper, &units[0], &units[1], markers, chance)
               ? CHARGE_YES
               : CHARGE_TOO_COSTLY;
}

ChargeVerdict charges_answer(const State *state, const Unit *charger, const Unit *target,
                             int chance)
{
    g_autoptr(State) seen = state_as_seen_by_general(
        state, battle_participant(state_open_battle(state), charger)->camp);
    const GPtrArray *units = seen->roster->units;
    return weigh_charge(seen, units->pdata[charger->number], units->pdata[target->number], chance);
}
