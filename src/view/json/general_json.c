#include "view/json/general_json.h"

#include "base/each.h"
#include "rules/common/knowledge.h"
#include "view/prose/order_words.h"

static json_t *temper_json(General general)
{
    return tree_string(general.appointed && !knowledge_hides_temper(general)
                           ? TEMPER_NAMES[general.temper]
                           : NULL);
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
                {"lead", tree_string(order->lead)},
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
        [EVENT_ORDERS] = "orders",   [EVENT_ASK] = "ask",       [EVENT_PLAN] = "course"};
    g_assert(event->kind >= EVENT_GENERAL && event->kind <= EVENT_PLAN);
    *name = names[event->kind];
    if (event->kind == EVENT_GENERAL)
        return TREE({"side", tree_string(event->general.side->name)},
                    {"appointed", json_boolean(event->general.general.appointed)},
                    {"temper", temper_json(event->general.general)});
    if (event->kind == EVENT_DEPLOY)
        return TREE(
            {"division", tree_take(battle_command_name(event->battle, event->deploy.command))},
            {"wing", tree_string(WING_NAMES[event->deploy.wing])},
            {"arrived", json_boolean(event->deploy.arrived)});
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

json_t *general_json_command(const Battle *battle, int command)
{
    const BattleCommand *own = command == NO_COMMAND ? NULL : battle_command(battle, command);
    const bool ordered = own && own->order.kind != ORDER_NONE;
    return TREE(
        {"wing", tree_string(own && (own->placed || own->stated) ? WING_NAMES[own->wing] : NULL)},
        {"order", tree_string(ordered ? ORDER_NAMES[own->order.kind] : NULL)},
        {"target", tree_take(ordered ? order_words_target(battle, &own->order) : NULL)});
}

json_t *general_json_generals(const State *state)
{
    json_t *list = json_array();
    FOR_EACH (const Side, side, state->roster->sides)
        if (side->general.appointed)
            json_array_append_new(list, TREE({"side", tree_string(side->name)},
                                             {"temper", temper_json(side->general)}));
    return list;
}
