#include "view/json/general_json.h"

#include "base/each.h"
#include "general/table/intentions.h"
#include "rules/common/knowledge.h"
#include "view/prose/order_words.h"

static json_t *temper_json(General general)
{
    return tree_string(general.appointed && !knowledge_hides_temper(general)
                           ? TEMPER_NAMES[general.temper]
                           : NULL);
}

static json_t *skill_json(General general)
{
    return tree_string(
        general.appointed
            ? SKILL_NAMES[general.skill == SKILL_UNSTATED ? SKILL_REGULAR : general.skill]
            : NULL);
}

static json_t *spot_json(Spot spot)
{
    return spot_is(spot) ? TREE({"x", json_integer(spot.x)}, {"y", json_integer(spot.y)})
                         : json_null();
}

static json_t *stance_json(Stance stance)
{
    json_t *position = spot_json(stance.presence == PRESENCE_ON ? stance.at : NO_SPOT);
    json_object_set_new(position, "facing", json_integer(stance.facing));
    return position;
}

static json_t *positions_json(const Event *event)
{
    json_t *units = json_array();
    for (int i = 0; i < event->positions.count; i++) {
        const UnitMove *move = &event->positions.moves[i];
        json_array_append_new(units, TREE({"unit", tree_string(move->unit->id)},
                                          {"from", stance_json(move->from)},
                                          {"position", stance_json(move->to)}));
    }
    return TREE({"why", tree_string(PLACING_NAMES[event->positions.cause])}, {"units", units});
}

static json_t *orders_json(const Event *event)
{
    const Battle *battle = event->battle;
    const TableOrder *order = &event->orders->order;
    const BattleCommand *command = battle_command(battle, event->orders->command);
    json_t *units = json_array();
    for (const char *const *id = event->orders->ids; *id; id++)
        json_array_append_new(units, tree_string(*id));
    return TREE({"side", tree_string(command->side->name)},
                {"division", command->formation
                                 ? tree_string(command->formation->name)
                                 : tree_take(battle_command_name(battle, event->orders->command))},
                {"units", units}, {"bound", json_integer(battle_bound(event->half))},
                {"wing", tree_string(WING_NAMES[order->wing])},
                {"order", tree_string(ORDER_NAMES[order->kind])},
                {"target", tree_take(order_words_target(battle, order))},
                {"lead", tree_string(order->lead)}, {"goal", spot_json(order->goal)},
                {"reason", tree_string(REASON_NAMES[order->reason])},
                {"text", tree_take(order_words_in_full(battle, event->orders))});
}

static json_t *plan_json(const Event *event)
{
    const Appreciation *plan = &event->battle->headquarters[event->plan.camp].plan;
    return TREE(
        {"side", tree_take(battle_camp_name(event->battle, event->plan.camp, "+"))},
        {"temper", tree_string(event->plan.temper_shown ? TEMPER_NAMES[event->plan.temper] : NULL)},
        {"course", tree_string(COURSE_NAMES[plan->weighed[plan->picked].kind])},
        {"wing", tree_string(WING_NAMES[plan->weighed[plan->picked].wing])},
        {"text", tree_take(order_words_plan(event))});
}

json_t *general_json_event(const Event *event, const char **name)
{
    static const char *const names[] = {
        [EVENT_GENERAL] = "general", [EVENT_DEPLOY] = "deploy", [EVENT_CONSIDERED] = "considered",
        [EVENT_ORDERS] = "orders",   [EVENT_ASK] = "ask",       [EVENT_POSITIONS] = "positions",
        [EVENT_PLAN] = "course"};
    g_assert(event->kind >= EVENT_GENERAL && event->kind <= EVENT_PLAN);
    *name = names[event->kind];
    if (event->kind == EVENT_GENERAL)
        return TREE({"side", tree_string(event->general.side->name)},
                    {"appointed", json_boolean(event->general.general.appointed)},
                    {"temper", temper_json(event->general.general)},
                    {"skill", skill_json(event->general.general)});
    if (event->kind == EVENT_POSITIONS)
        return positions_json(event);
    if (event->kind == EVENT_DEPLOY)
        return TREE(
            {"division", tree_take(battle_command_name(event->battle, event->deploy.command))},
            {"wing", tree_string(WING_NAMES[event->deploy.wing])},
            {"arrived", json_boolean(event->deploy.arrived)},
            {"position", spot_json(event->deploy.at)}, {"off", json_boolean(event->deploy.off)});
    if (event->kind == EVENT_CONSIDERED)
        return TREE(
            {"side", tree_take(battle_camp_name(event->battle, event->considered.camp, "+"))});
    if (event->kind == EVENT_ASK)
        return TREE({"unit", tree_string(event->unit->id)},
                    {"target", tree_string(event->other->id)},
                    {"charges", json_boolean(event->ask.verdict == CHARGE_YES)},
                    {"chance", tree_number_if(event->ask.chance != UNSTATED, event->ask.chance)});
    return event->kind == EVENT_ORDERS ? orders_json(event) : plan_json(event);
}

json_t *general_json_unit(const State *state, const Unit *unit)
{
    const Battle *battle = state_open_battle(state);
    const Participant *part = battle ? battle_participant(battle, unit) : NULL;
    return TREE(
        {"position", positions_has(&state->rules, part) ? stance_json(positions_shown(battle, part))
                                                        : json_null()},
        {"frontage", tree_number_if(positions_has(&state->rules, part), part ? part->frontage : 0)},
        {"cover", tree_number_if(part != NULL, part ? part->cover : 0)});
}

static json_t *shots_json(const State *state, const GArray *wanted)
{
    json_t *shots = json_array();
    for (guint i = 0; i < wanted->len; i++) {
        const WantedShot *shot = &g_array_index(wanted, WantedShot, i);
        json_array_append_new(
            shots, TREE({"firer", tree_string(shot->fire.firer->id)},
                        {"target", tree_string(shot->fire.target->id)},
                        {"level", tree_number_if(intentions_show_level(state, shot), shot->level)},
                        {"barrage", json_boolean(shot->fire.barrage)}));
    }
    return shots;
}

json_t *general_json_intentions(const State *state)
{
    g_auto(Intentions) intentions = intentions_of(state);
    json_t *charges = json_array();
    for (guint i = 0; i < intentions.charges->len; i++) {
        const WantedCharge *charge = &g_array_index(intentions.charges, WantedCharge, i);
        json_t *support = json_array();
        for (int side = 0; side < 2; side++)
            if (charge->supports[side])
                json_array_append_new(support, tree_string(charge->supports[side]->id));
        json_array_append_new(
            charges, TREE({"attacker", tree_string(charge->melee.units[0]->id)},
                          {"defender", tree_string(charge->melee.units[1]->id)},
                          {"modifiers", tree_pair(json_integer(charge->melee.modifiers[0]),
                                                  json_integer(charge->melee.modifiers[1]))},
                          {"caught", json_boolean(charge->melee.caught)}, {"support", support}));
    }
    return TREE({"shots", shots_json(state, intentions.shots)},
                {"offered", shots_json(state, intentions.offered)}, {"charges", charges});
}

json_t *general_json_command(const Rulebook *rules, const Battle *battle, int command)
{
    const BattleCommand *own = command == NO_COMMAND ? NULL : battle_command(battle, command);
    const bool ordered = own && own->order.kind != ORDER_NONE;
    return TREE(
        {"wing", tree_string(own && (own->placed || own->stated) ? WING_NAMES[own->wing] : NULL)},
        {"position", spot_json(own && battle->result == RESULT_OPEN
                                   ? positions_of_command(rules, battle, command)
                                   : NO_SPOT)},
        {"order", tree_string(ordered ? ORDER_NAMES[own->order.kind] : NULL)},
        {"target", tree_take(ordered ? order_words_target(battle, &own->order) : NULL)});
}

json_t *general_json_generals(const State *state)
{
    json_t *list = json_array();
    FOR_EACH (const Side, side, state->roster->sides)
        if (side->general.appointed)
            json_array_append_new(list, TREE({"side", tree_string(side->name)},
                                             {"temper", temper_json(side->general)},
                                             {"skill", skill_json(side->general)}));
    return list;
}
