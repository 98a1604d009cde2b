#include "view/pages/position_fields.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/commands.h"
#include "rules/table/positions.h"
#include "view/common/past_positions.h"
#include "view/pages/fields.h"
#include "view/pages/page.h"
#include "view/prose/move_words.h"

enum { SHORTEST_ARROW = 7, ARROW_GAP = 2 }; /* inches, for a division */

static json_t *spot_json(Spot spot)
{
    return tree_pair(json_real(spot.x), json_real(spot.y));
}

static json_t *plan_of(const State *state, const Battle *battle)
{
    return ground_plan(battle->plan ? battle->plan : table_plans_open_ground(&state->plans), battle,
                       state_rules_at(state, battle->last_line));
}

static json_t *block_json(const State *state, const Battle *battle, const Participant *part,
                          Stance stance)
{
    json_t *block = pages_camp_paint(state, battle, part->camp);
    json_object_update_new(
        block,
        TREE({"arm", tree_string(ARM_NAMES[unit_identity(part->unit, battle->last_line).arm])},
             {"at", spot_json(stance.at)}, {"facing", json_integer(stance.facing)},
             {"width", json_integer(part->frontage)}));
    return block;
}

static json_t *unit_json(const State *state, const Battle *battle, const Participant *part)
{
    const bool moves =
        part->marched_in == battle->half && !spot_same(part->before.at, part->stance.at);
    json_t *unit = block_json(state, battle, part, positions_shown(battle, part));
    json_object_update_new(unit,
                           TREE({"id", tree_string(part->unit->id)},
                                {"from", moves ? spot_json(part->before.at) : json_null()},
                                {"towards", moves ? spot_json(part->stance.at) : json_null()}));
    return unit;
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
        json_array_append_new(
            labels,
            TREE({"name", tree_take(battle_command_name(battle, i))},
                 {"id", tree_string(((const Unit *)members->pdata[0])->id)},
                 {"colour", pages_camp_colour(state, battle, battle_command(battle, i)->camp)},
                 {"at", spot_json(at)}));
    }
    json_t *plan = plan_of(state, battle);
    json_object_update_new(plan, TREE({"units", units}, {"divisions", labels}));
    return plan;
}

static Spot spot_in(const Tally *tally, const Stance *stances, const Participant *part, int bound)
{
    const int destroyed = tally_destroyed_in(tally, part);
    return destroyed > 0 && destroyed < bound
               ? NO_SPOT
               : past_positions_spot(stances, tally->battle, part->unit);
}

/* The spot of the command's unit that is nearest its middle, since the middle itself may be in a
 * river; or NO_SPOT. */
static Spot spot_of_command(const Tally *tally, const Stance *stances, int command, int bound)
{
    enum { A_BRIGADE = 100 }; /* beside a battery */
    Spot sum = {0, 0};
    int count = 0;
    FOR_EACH (const Participant, part, tally->battle->participants) {
        const Spot at = part->command == command ? spot_in(tally, stances, part, bound) : NO_SPOT;
        const int weight = !spot_is(at) ? 0 : unit_is_battery(part->unit) ? 1 : A_BRIGADE;
        sum = (Spot){sum.x + weight * at.x, sum.y + weight * at.y};
        count += weight;
    }
    const Spot middle = {sum.x / MAX(count, 1), sum.y / MAX(count, 1)};
    Spot nearest = NO_SPOT;
    FOR_EACH (const Participant, part, tally->battle->participants) {
        const Spot at = part->command == command ? spot_in(tally, stances, part, bound) : NO_SPOT;
        if (spot_is(at) &&
            (!spot_is(nearest) || spot_square(at, middle) < spot_square(nearest, middle)))
            nearest = at;
    }
    return nearest;
}

static void add_divisions(json_t *plan, const State *state, const Tally *tally,
                          const Stance *stances, int since, int bound)
{
    const Battle *battle = tally->battle;
    g_autofree Stance *earlier = past_positions_after(state, tally, since);
    for (int i = 0; i < (int)battle->commands->len; i++) {
        const Spot from = spot_of_command(tally, earlier, i, since);
        const Spot to = spot_of_command(tally, stances, i, bound);
        g_autoptr(json_t) division =
            pages_camp_paint(state, battle, battle_command(battle, i)->camp);
        if (spot_is(from) && spot_is(to) && !spot_within(from, to, SHORTEST_ARROW)) {
            json_t *arrow = json_copy(division);
            json_object_update_new(
                arrow,
                TREE({"at", spot_json(from)},
                     {"towards", spot_json(spot_step(to, spot_bearing(to, from), ARROW_GAP))}));
            json_array_append_new(tree_list(plan, "arrows"), arrow);
        }
        json_object_update_new(division, TREE({"name", tree_take(battle_command_name(battle, i))},
                                              {"at", spot_json(to)}));
        if (spot_is(to) && battle_command(battle, i)->formation)
            json_array_append(tree_list(plan, "divisions"), division);
    }
}

json_t *position_fields_after(const State *state, const Tally *tally, int since, int bound)
{
    const Battle *battle = tally->battle;
    g_autofree Stance *stances = past_positions_after(state, tally, bound);
    g_autoptr(json_t) units = json_array();
    FOR_EACH (const Participant, part, battle->participants) {
        if (!spot_is(spot_in(tally, stances, part, bound)))
            continue;
        json_t *block = block_json(state, battle, part, stances[part->unit->number]);
        json_object_set_new(block, "destroyed",
                            json_boolean(bound > 0 && tally_destroyed_in(tally, part) == bound));
        json_array_append_new(units, block);
    }
    if (json_array_size(units) == 0)
        return json_null();
    json_t *plan = plan_of(state, battle);
    json_object_set(plan, "units", units);
    add_divisions(plan, state, tally, stances, since, bound);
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
