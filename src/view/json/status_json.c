#include "view/json/status_json.h"

#include "base/each.h"
#include "model/stats.h"
#include "rules/battle/commands.h"
#include "rules/battle/ending.h"
#include "rules/common/knowledge.h"
#include "view/json/campaign_json.h"
#include "view/json/general_json.h"
#include "view/prose/reminders.h"

static const char *const WHERE_NAMES[] = {[WHERE_TABLE] = "table",
                                          [WHERE_MARCHING] = "marching",
                                          [WHERE_HIDDEN] = "hidden",
                                          [WHERE_AWAY] = "away",
                                          [WHERE_GONE] = "gone"};

static const char *const RESULT_NAMES[] = {[RESULT_OPEN] = NULL,
                                           [RESULT_WON] = "won",
                                           [RESULT_DRAWN] = "draw",
                                           [RESULT_UNFINISHED] = "unfinished"};

static json_t *stated(int number)
{
    return tree_number_if(number != UNSTATED, number);
}

static json_t *arrives_json(const State *state, const Unit *unit)
{
    const Reserve *march = state_guns_march(state, unit);
    return march ? TREE({"bound", json_integer(march->bound)}, {"edge", tree_string(march->edge)})
                 : json_null();
}

static json_t *stats_json(const Unit *unit)
{
    json_t *stats = json_object();
    g_autoptr(GPtrArray) pairs = stats_split(unit->stats);
    for (guint i = 0; i < pairs->len; i += 2)
        json_object_set_new(stats, pairs->pdata[i], tree_string(pairs->pdata[i + 1]));
    return stats;
}

json_t *status_unit_json(const State *state, const Unit *unit)
{
    const Rulebook *rules = &state->rules;
    const SheetBlock block = unit_block(unit, rules);
    const Where where = state_where(state, unit);
    const bool tests = where != WHERE_GONE && !rulebook_is_own(rules);
    const int boxes = unit_boxes(unit, rules, NOW);
    g_auto(GStrv) states = g_strsplit(unit->states ? unit->states : "", ",", -1);
    const Formation *division = unit_division(unit);
    json_t *fields = TREE(
        {"id", tree_string(unit->id)}, {"name", tree_string(unit->name)},
        {"commander", tree_string(unit->commander)}, {"side", tree_string(unit->side->name)},
        {"formation", tree_string(unit->formation ? unit->formation->name : NULL)},
        {"division", tree_string(division ? division->name : NULL)},
        {"arm", tree_string(ARM_NAMES[unit->arm])},
        {"stands", json_integer(unit_stands(unit, rules))},
        {"where", tree_string(WHERE_NAMES[where])}, {"hits", json_integer(MIN(unit->hits, boxes))},
        {"boxes", json_integer(boxes)}, {"stats", stats_json(unit)},
        {"states", tree_strings((const char *const *)states)},
        {"morale", tree_number_if(tests, block.morale)},
        {"strength", tree_number_if(tests, block.strength)},
        {"losses", tree_number_if(tests, block.losses)}, {"markers", json_integer(unit->markers)},
        {"ammo", tree_number_if(unit_is_battery(unit), unit_ammo(unit, rules))},
        {"fragility", json_integer(unit->fragility)},
        {"today", tree_number_if(!knowledge_hides_fragility(unit), unit_fragility(unit, rules))},
        {"class", tree_string(unit_class(unit, rules))},
        {"fights_as", tree_string(unit_fighting_class(unit, rules))}, {"men", stated(unit->men)},
        {"arrives", arrives_json(state, unit)}, {"size", tree_string(SIZE_NAMES[unit_size(unit)])},
        {"guns", stated(unit->guns)}, {"nation", tree_string(unit->nation)},
        {"sector", stated(unit->sector)}, {"garrison", json_boolean(unit->garrison)},
        {"mobile", json_boolean(unit->mobile)},
        {"force", tree_string(unit->force ? unit->force->id : NULL)});
    json_object_update_new(fields, general_json_unit(state, unit));
    return fields;
}

json_t *status_camp_json(const Battle *battle, int camp)
{
    return tree_take(camp == NO_CAMP ? NULL : battle_camp_name(battle, camp, "+"));
}

json_t *status_by_camp_json(const Battle *battle, const int numbers[CAMPS])
{
    json_t *object = json_object();
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autofree char *name = battle_camp_name(battle, camp, "+");
        json_object_set_new(object, name, json_integer(numbers[camp]));
    }
    return object;
}

json_t *status_verdict_json(const Battle *battle, Score score)
{
    return score.verdict != VERDICT_NONE && score.winner == NO_CAMP
               ? json_string("draw")
               : status_camp_json(battle, score.winner);
}

json_t *status_objectives_json(const Battle *battle)
{
    json_t *list = json_array();
    for (guint i = 0; i < battle->objectives->len; i++) {
        const Objective objective = g_array_index(battle->objectives, Objective, i);
        json_array_append_new(list, TREE({"name", tree_string(objective.name)},
                                         {"holder", status_camp_json(battle, objective.holder)}));
    }
    return list;
}

static json_t *division_json(const Rulebook *rules, json_t *name, const Side *side,
                             const Formation *formation, Losses losses)
{
    return TREE(
        {"name", name}, {"side", tree_string(side->name)},
        {"commander", tree_string(formation ? formation->commander : NULL)},
        {"losses", json_integer(losses_percent(losses))},
        {"state",
         tree_string(rules->ending.on ? DIVISION_STATE_NAMES[ending_division_state(rules, losses)]
                                      : NULL)});
}

/* The groups into which a general has split units that have no division. */
static void add_groups(json_t *list, const Rulebook *rules, const Battle *battle)
{
    for (int i = 0; i < (int)battle->commands->len; i++) {
        const BattleCommand *command = battle_command(battle, i);
        if (command->formation)
            continue;
        LossCount count = {0};
        FOR_EACH (const Participant, part, battle->participants)
            if (part->command == i)
                loss_count_add(&count, unit_is_battery(part->unit),
                               battle->result == RESULT_OPEN ? part->unit->hits : part->hits_after,
                               unit_boxes(part->unit, rules, battle->last_line));
        json_t *group = division_json(rules, tree_take(battle_command_name(battle, i)),
                                      command->side, NULL, losses_of(count));
        json_object_update_new(group, general_json_command(rules, battle, i));
        json_array_append_new(list, group);
    }
}

json_t *status_divisions_json(const State *state, const Battle *battle)
{
    json_t *list = json_array();
    if (!battle)
        return list;
    const Rulebook *rules = state_rules_at(state, battle->last_line);
    Losses camps[CAMPS];
    g_autofree Losses *losses = g_new(Losses, battle->divisions->len);
    losses_in_battle(state, battle, camps, losses);
    for (guint i = 0; i < battle->divisions->len; i++) {
        const Division division = g_array_index(battle->divisions, Division, i);
        if (losses[i].boxes == 0)
            continue;
        json_t *fields = division_json(rules, tree_string(division.formation->name), division.side,
                                       division.formation, losses[i]);
        json_object_update_new(
            fields,
            general_json_command(rules, battle, commands_of_division(battle, division.formation)));
        json_array_append_new(list, fields);
    }
    add_groups(list, rules, battle);
    return list;
}

static json_t *battle_json(const State *state, const Battle *battle)
{
    if (!battle)
        return json_null();
    const bool open = battle->result == RESULT_OPEN;
    const Score score = ending_score(state, battle);
    json_t *fields = TREE(
        {"name", tree_string(battle->name)}, {"open", json_boolean(open)},
        {"bound", json_integer(battle_bound(battle->half))},
        {"active", status_camp_json(battle, open ? battle_active(battle, battle->half) : NO_CAMP)},
        {"type", tree_string(BATTLE_TYPE_NAMES[battle->type])},
        {"layout", tree_positive(battle->plan ? battle->plan->number : 0)},
        {"plan", tree_string(battle->plan ? battle->plan->name : NULL)},
        {"sector", tree_positive(battle->sector)}, {"from", tree_positive(battle->from)},
        {"at", tree_string(battle->hex == NO_HEX ? NULL
                                                 : hexmap_name(state->campaign->map, battle->hex))},
        {"winner", status_camp_json(battle, battle->winner)},
        {"result", tree_string(RESULT_NAMES[battle->result])},
        {"severe", json_boolean(battle->severe)},
        {"sides", tree_pair(status_camp_json(battle, 0), status_camp_json(battle, 1))},
        {"defender", status_camp_json(battle, battle->defender)},
        {"date", tree_string(battle->date)}, {"bounds", tree_positive(battle->bounds)},
        {"losses", status_by_camp_json(battle, score.losses)},
        {"verdict", status_verdict_json(battle, score)},
        {"objectives", status_objectives_json(battle)});
    json_object_update_new(fields, general_json_intentions(state));
    return fields;
}

json_t *status_piles_json(const State *state, const Battle *battle)
{
    json_t *piles = json_array();
    if (battle)
        FOR_EACH (const Pile, pile, battle->reserves.piles)
            json_array_append_new(
                piles, TREE({"side", status_camp_json(battle, pile->camp)},
                            {"sector", json_integer(pile->sector)},
                            {"direction", tree_string(grid_direction(state->grid, battle->sector,
                                                                     pile->sector))},
                            {"cards", json_integer(pile_count(pile, STAGE_IN_PILE))},
                            {"marching", json_integer(pile_count(pile, STAGE_ON_THE_ROAD))}));
    return piles;
}

json_t *status_json(const State *state, const GPtrArray *units)
{
    json_t *list = json_array();
    FOR_EACH (const Unit, unit, units)
        json_array_append_new(list, status_unit_json(state, unit));
    json_t *status =
        TREE({"format", json_integer(JSON_FORMAT)}, {"title", tree_string(state->title)},
             {"battle", battle_json(state, state_latest_battle(state))}, {"units", list},
             {"divisions", status_divisions_json(state, state_latest_battle(state))},
             {"generals", general_json_generals(state)},
             {"piles", status_piles_json(state, state_open_battle(state))},
             {"due", reminders_json(state)}, {"next", tree_take(reminders_next(state))});
    json_object_update_new(status, campaign_json(state));
    return status;
}
