#include "view/pages/position_fields.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/commands.h"
#include "rules/table/positions.h"
#include "view/common/tally.h"
#include "view/pages/fields.h"
#include "view/pages/page.h"
#include "view/prose/move_words.h"

enum { SHORTEST_ARROW = 6, COUNTER_WIDTH = 10, COUNTER_DEPTH = 4 }; /* inches, for a division */

static json_t *spot_json(Spot spot)
{
    return tree_pair(json_real(spot.x), json_real(spot.y));
}

static json_t *plan_of(const State *state, const Battle *battle)
{
    return ground_plan(battle->plan ? battle->plan : table_plans_open_ground(&state->plans), battle,
                       state_rules_at(state, battle->last_line));
}

static json_t *unit_json(const State *state, const Battle *battle, const Participant *part)
{
    const Stance shown = positions_shown(battle, part);
    const bool moves =
        part->marched_in == battle->half && !spot_same(part->before.at, part->stance.at);
    return TREE(
        {"id", tree_string(part->unit->id)}, {"arm", tree_string(ARM_NAMES[part->unit->arm])},
        {"defends", json_boolean(part->camp == battle->defender)},
        {"colour", pages_camp_colour(state, battle, part->camp)}, {"at", spot_json(shown.at)},
        {"facing", json_integer(shown.facing)}, {"width", json_integer(part->frontage)},
        {"from", moves ? spot_json(part->before.at) : json_null()},
        {"towards", moves ? spot_json(part->stance.at) : json_null()});
}

json_t *position_fields_now(const State *state)
{
    const Battle *battle = state_open_battle(state);
    json_t *units = json_array();
    json_t *labels = json_array();
    FOR_EACH (const Participant, part, battle->participants)
        if (positions_has(&state->rules, part))
            json_array_append_new(units, unit_json(state, battle, part));
    for (int i = 0; i < (int)battle->commands->len; i++) {
        const Spot at = positions_of_command(&state->rules, battle, i);
        if (!spot_is(at))
            continue;
        g_autoptr(GPtrArray) members = commands_units(state, battle, i);
        json_array_append_new(labels,
                              TREE({"name", tree_take(battle_command_name(battle, i))},
                                   {"id", tree_string(((const Unit *)members->pdata[0])->id)},
                                   {"at", spot_json(at)}));
    }
    json_t *plan = plan_of(state, battle);
    json_object_update_new(plan, TREE({"units", units}, {"divisions", labels}));
    return plan;
}

/* The middle of each command's brigades as this bound begins, or NO_SPOT. */
static Spot *centres_at(const State *state, const Battle *battle, int bound)
{
    g_autofree Stance *stances = g_new0(Stance, battle->by_unit->len + 1);
    g_autoptr(Tally) tally = tally_new(state, battle);
    for (guint i = tally->from; i < tally->to; i++) {
        const Event *event = state_event(state, i);
        const int past = bound - battle_bound(event->half);
        if (event->kind == EVENT_HITS && event->hits.destroyed && past > 0 &&
            battle_participant(battle, event->unit))
            stances[event->unit->number].presence = PRESENCE_OFF;
        if (event->kind != EVENT_POSITIONS || event->battle != battle ||
            !(past > 0 || (past == 0 && event->positions.cause == PLACED_BY_DRAWING_UP)))
            continue;
        for (int j = 0; j < event->positions.count; j++)
            stances[event->positions.moves[j].unit->number] = event->positions.moves[j].to;
    }
    Spot *centres = g_new0(Spot, battle->commands->len + 1);
    g_autofree int *counts = g_new0(int, battle->commands->len + 1);
    FOR_EACH (const Participant, part, battle->participants) {
        const Stance stance = stances[part->unit->number];
        enum { A_BRIGADE = 100 };
        const int weight = unit_is_battery(part->unit) ? 1 : A_BRIGADE;
        if (stance.presence != PRESENCE_ON || part->command == NO_COMMAND)
            continue;
        centres[part->command].x += weight * stance.at.x;
        centres[part->command].y += weight * stance.at.y;
        counts[part->command] += weight;
    }
    for (guint i = 0; i < battle->commands->len; i++)
        centres[i] =
            counts[i] ? (Spot){centres[i].x / counts[i], centres[i].y / counts[i]} : NO_SPOT;
    return centres;
}

/* A counter that would cover an earlier one is drawn behind it. */
static Spot clear_of_others(const Battle *battle, Spot *centres, int command)
{
    const int back = battle_command(battle, command)->camp == battle->defender ? -1 : 1;
    Spot *own = &centres[command];
    own->x = CLAMP(own->x, COUNTER_WIDTH / 2, battle_table_width(battle) - COUNTER_WIDTH / 2);
    const int wanted =
        CLAMP(own->y, COUNTER_DEPTH / 2, battle_table_depth(battle) - COUNTER_DEPTH / 2);
    for (int step = 0; step < 2 * battle_table_depth(battle); step++) {
        own->y = wanted + (step % 2 ? back : -back) * ((step + 1) / 2);
        bool clear =
            own->y >= COUNTER_DEPTH / 2 && own->y <= battle_table_depth(battle) - COUNTER_DEPTH / 2;
        for (int i = 0; i < command; i++)
            clear &= !spot_is(centres[i]) || ABS(centres[i].x - own->x) > COUNTER_WIDTH ||
                     ABS(centres[i].y - own->y) >= COUNTER_DEPTH;
        if (clear)
            return *own;
    }
    return (Spot){own->x, own->y = wanted};
}

json_t *position_fields_between(const State *state, const Battle *battle, int first, int last,
                                bool must_move)
{
    g_autofree Spot *from = centres_at(state, battle, first);
    g_autofree Spot *to = centres_at(state, battle, last + 1);
    g_autoptr(json_t) commands = json_array();
    bool any_moves = false;
    for (int i = 0; i < (int)battle->commands->len; i++) {
        const int camp = battle_command(battle, i)->camp;
        if (!spot_is(from[i]))
            continue;
        const Spot at = clear_of_others(battle, from, i);
        const bool moves = spot_is(to[i]) && !spot_within(at, to[i], SHORTEST_ARROW);
        any_moves |= moves;
        json_array_append_new(commands,
                              TREE({"name", tree_take(battle_command_name(battle, i))},
                                   {"arm", tree_string(ARM_NAMES[battle_command_arm(battle, i)])},
                                   {"defends", json_boolean(camp == battle->defender)},
                                   {"centred", json_true()},
                                   {"colour", pages_camp_colour(state, battle, camp)},
                                   {"at", spot_json(at)}, {"width", json_real(COUNTER_WIDTH)},
                                   {"towards", moves ? spot_json(to[i]) : json_null()}));
    }
    if (must_move ? !any_moves : json_array_size(commands) == 0)
        return json_null();
    json_t *plan = plan_of(state, battle);
    json_object_set(plan, "commands", commands);
    return plan;
}

/* Takes `items`. */
static void add_task(json_t *tasks, const char *heading, GPtrArray *items)
{
    g_autofree char *list = g_strjoinv("; ", (char **)strings_items(items));
    if (items->len > 0)
        json_array_append_new(
            tasks, TREE({"heading", json_string(heading)}, {"text", json_sprintf("%s.", list)}));
    g_ptr_array_unref(items);
}

json_t *position_fields_tasks(const State *state)
{
    json_t *tasks = json_array();
    const Battle *battle = state_open_battle(state);
    const Event *march = NULL;
    for (guint i = state->events->len;
         battle && !march && i-- > 0 && state_event(state, i)->battle == battle;) {
        const Event *event = state_event(state, i);
        if (event->kind == EVENT_POSITIONS && event->positions.cause == PLACED_BY_MARCH &&
            event->half == battle->half)
            march = event;
    }
    for (int i = 0; march && i < (int)battle->commands->len; i++) {
        char *words = move_words_of_command(march, i);
        if (words)
            json_array_append_new(
                tasks, TREE({"heading", json_string(json_array_size(tasks) ? "" : "Move")},
                            {"text", tree_take(words)}));
    }
    g_auto(Intentions) intentions = intentions_of(state);
    add_task(tasks, "Fire", move_words_shots(state, intentions.shots));
    add_task(tasks, "Charge", move_words_charges(state, &intentions));
    add_task(tasks, "If charged", move_words_defences(&intentions));
    return tasks;
}
