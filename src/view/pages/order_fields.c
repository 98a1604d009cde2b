#include "view/pages/order_fields.h"

#include "base/each.h"
#include "rules/battle/commands.h"
#include "rules/battle/generals.h"
#include "view/common/labels.h"
#include "view/common/tally.h"
#include "view/pages/fields.h"
#include "view/pages/page.h"
#include "view/prose/move_words.h"
#include "view/prose/order_words.h"

#include <math.h>

/* In inches of the table. */
enum { ABREAST = 3, WIDEST_COUNTER = 11, ROW_PITCH = 3, SHORTEST_ARROW = 4 };

/* The battle's events of one kind, as an array of Event. */
static GPtrArray *events_of(const State *state, const Battle *battle, EventKind kind)
{
    GPtrArray *events = g_ptr_array_new();
    if (!battle || battle->commands->len == 0)
        return events;
    g_autoptr(Tally) tally = tally_new(state, battle);
    for (guint i = tally->from; i < tally->to; i++)
        if (state_event(state, i)->kind == kind && state_event(state, i)->battle == battle)
            g_ptr_array_add(events, (Event *)state_event(state, i));
    return events;
}

/* `posts` are by command. One that is not on the table has none across. */
static bool stands_with(const Battle *battle, const Post *posts, int one, int other)
{
    return posts[other].across > 0 &&
           battle_command(battle, one)->camp == battle_command(battle, other)->camp &&
           commands_lane(battle, posts[one]) == commands_lane(battle, posts[other]) &&
           ABS(posts[one].depth - posts[other].depth) < ROW_PITCH;
}

static json_t *point_json(const Battle *battle, int camp, double across, double depth)
{
    return tree_pair(
        json_real(across),
        json_real(camp == battle->defender ? depth : battle_table_depth(battle) - depth));
}

static const TableOrder *first_order(const GPtrArray *orders, int command)
{
    FOR_EACH (const Event, event, orders)
        if (event->orders->command == command)
            return &event->orders->order;
    return NULL;
}

/* Commands at one post stand side by side, and then in rows. */
static json_t *command_json(const Battle *battle, const Post *posts, int command,
                            const TableOrder *order)
{
    const BattleCommand *own = battle_command(battle, command);
    int place = 0;
    int together = 0;
    for (int i = 0; i < (int)battle->commands->len; i++) {
        const bool with = stands_with(battle, posts, command, i);
        together += with;
        place += with && i < command;
    }
    const int row = place / ABREAST;
    const int abreast = MIN(together - row * ABREAST, ABREAST);
    const double lane = (double)battle_table_width(battle) / LANES;
    const double slot = fmin((lane - 1) / abreast, WIDEST_COUNTER);
    const double aside = slot * (place % ABREAST - (abreast - 1) / 2.0);
    const int behind = row * ROW_PITCH;
    const int depth = posts[command].depth > (together - 1) / ABREAST * ROW_PITCH + 1
                          ? posts[command].depth - behind
                          : MAX(posts[command].depth, RESERVE_DEPTH) + behind;
    const int to = order && order->wing != WING_RESERVE
                       ? wing_lane(order->wing, own->camp == battle->defender)
                       : -1;
    const bool marches = to >= 0 && (to != commands_lane(battle, posts[command]) ||
                                     order->depth >= depth + SHORTEST_ARROW);
    return TREE({"name", tree_take(battle_command_name(battle, command))},
                {"arm", tree_string(ARM_NAMES[battle_command_arm(battle, command)])},
                {"defends", json_boolean(own->camp == battle->defender)},
                {"at", point_json(battle, own->camp, posts[command].across + aside, depth)},
                {"width", json_real(slot - 1)},
                {"towards", marches ? point_json(battle, own->camp, (to + 0.5) * lane + aside / 2,
                                                 order->depth)
                                    : json_null()});
}

/* Each command has an arrow for its first order among `orders` (Event). */
static json_t *plan_with(const State *state, const Battle *battle, const Post *posts,
                         const GPtrArray *orders)
{
    g_autoptr(json_t) commands = json_array();
    for (int i = 0; i < (int)battle->commands->len; i++) {
        json_t *command =
            posts[i].across > 0 ? command_json(battle, posts, i, first_order(orders, i)) : NULL;
        if (command) {
            json_object_update_new(
                command, pages_camp_paint(state, battle, battle_command(battle, i)->camp));
            json_array_append_new(commands, command);
        }
    }
    json_t *plan = ground_plan(battle->plan || json_array_size(commands) == 0
                                   ? battle->plan
                                   : table_plans_open_ground(&state->plans),
                               battle, state_rules_at(state, battle->last_line));
    if (json_is_object(plan))
        json_object_set(plan, "commands", commands);
    return plan;
}

json_t *order_fields_first_posts(const State *state, const Battle *battle, bool with_orders)
{
    g_autoptr(GPtrArray) orders =
        with_orders ? events_of(state, battle, EVENT_ORDERS) : g_ptr_array_new();
    g_autofree Post *posts = g_new0(Post, battle->commands->len + 1);
    FOR_EACH (const Participant, part, battle->participants)
        if (part->command != NO_COMMAND && part->came_in == 0 && !positions_are_kept(battle))
            posts[part->command] = battle_command(battle, part->command)->deployed;
    return plan_with(state, battle, posts, orders);
}

static json_t *order_json(const Event *event)
{
    const OrderGiven *given = event->orders;
    return TREE({"bound", json_integer(battle_bound(event->half))},
                {"side", tree_string(battle_command(event->battle, given->command)->side->name)},
                {"name", tree_take(battle_command_name(event->battle, given->command))},
                {"group", tree_take(battle_command(event->battle, given->command)->formation
                                        ? NULL
                                        : battle_command_name(event->battle, given->command))},
                {"ids", tree_take(id_list_text(given->ids, "–"))},
                {"wing", tree_string(WING_NAMES[given->order.wing])},
                {"text", tree_take(order_words_in_full(event->battle, given))});
}

json_t *order_fields_opening(const State *state, const Battle *battle)
{
    const bool open = battle && battle->result == RESULT_OPEN;
    g_autoptr(GPtrArray) orders =
        open ? order_words_in_force(state, battle) : events_of(state, battle, EVENT_ORDERS);
    json_t *list = json_array();
    FOR_EACH (const Event, event, orders)
        if (open || event->orders->first)
            json_array_append_new(list, order_json(event));
    return list;
}

json_t *order_fields_standing(const State *state, const Battle *battle)
{
    return tree_take(battle && generals_command_in(battle)
                         ? move_words_ground(state_rules_at(state, battle->last_line))
                         : NULL);
}

json_t *order_fields_history(const State *state, const Battle *battle)
{
    g_autoptr(GPtrArray) orders = events_of(state, battle, EVENT_ORDERS);
    json_t *list = json_array();
    int bound = 0;
    FOR_EACH (const Event, event, orders) {
        if (!event->orders->first && event->orders->order.reason == REASON_BATTERED)
            continue;
        json_t *fields = order_json(event);
        json_object_set_new(fields, "when",
                            bound == battle_bound(event->half)
                                ? json_null()
                                : json_sprintf("Bound %d", battle_bound(event->half)));
        bound = battle_bound(event->half);
        json_array_append_new(list, fields);
    }
    return list;
}

json_t *order_fields_plans(const State *state, const Battle *battle)
{
    g_autoptr(GPtrArray) plans = events_of(state, battle, EVENT_PLAN);
    json_t *list = json_array();
    FOR_EACH (const Event, event, plans)
        json_array_append_new(list, TREE({"text", tree_take(order_words_plan(event))}));
    return list;
}

json_t *order_fields_in_force(const State *state, const GPtrArray *orders, const Unit *unit)
{
    const Battle *battle = state_open_battle(state);
    const int camp = battle ? battle_camp(battle, unit->side) : NO_CAMP;
    json_t *list = json_array();
    if (!(camp == NO_CAMP ? unit->side->general : generals_of(battle, camp)).appointed)
        return list;
    FOR_EACH (const Event, event, orders) {
        const BattleCommand *command = battle_command(battle, event->orders->command);
        if (command->formation == unit_division(unit) && command->side == unit->side)
            json_array_append_new(list, order_json(event));
    }
    if (json_array_size(list) == 0)
        json_array_append_new(list, TREE({"group", json_null()}, {"ids", json_null()},
                                         {"wing", json_null()}, {"text", json_null()}));
    return list;
}
