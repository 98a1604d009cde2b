#include "view/status.h"

#include "text/columns.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/due.h"
#include "view/labels.h"
#include "view/theatre.h"

enum { LONGEST_NAME = 34 }; /* on the terminal */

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

/* NULL unless it is marching to the guns. */
static const Reserve *march_of(const State *state, const Unit *unit)
{
    return state_where(state, unit) == WHERE_MARCHING
               ? reserves_find(&state_open_battle(state)->reserves, unit)
               : NULL;
}

static json_t *arrives_json(const State *state, const Unit *unit)
{
    const Reserve *march = march_of(state, unit);
    return march ? TREE({"bound", json_integer(march->bound)}, {"edge", tree_string(march->edge)})
                 : json_null();
}

json_t *status_unit_json(const State *state, const Unit *unit)
{
    const Rulebook *rules = &state->rules;
    const Block block = rulebook_block(rules, unit->hits);
    const Where where = state_where(state, unit);
    const Formation *division = unit_division(unit);
    return TREE({"id", tree_string(unit->id)}, {"name", tree_string(unit->name)},
                {"commander", tree_string(unit->commander)},
                {"side", tree_string(unit->side->name)},
                {"formation", tree_string(unit->formation ? unit->formation->name : NULL)},
                {"division", tree_string(division ? division->name : NULL)},
                {"arm", tree_string(ARM_NAMES[unit->arm])},
                {"stands", json_integer(unit_stands(unit, rules))},
                {"where", tree_string(WHERE_NAMES[where])},
                {"hits", json_integer(MIN(unit->hits, rulebook_boxes(rules)))},
                {"morale", tree_number_if(where != WHERE_GONE, block.morale)},
                {"strength", tree_number_if(where != WHERE_GONE, block.strength)},
                {"losses", tree_number_if(where != WHERE_GONE, block.losses)},
                {"markers", json_integer(unit->markers)},
                {"ammo", tree_number_if(unit_is_battery(unit), unit_ammo(unit, rules))},
                {"fragility", json_integer(unit->fragility)},
                {"today", tree_number_if(!unit->today.face_down, unit_fragility(unit, rules))},
                {"class", tree_string(unit_class(unit, rules))}, {"men", stated(unit->men)},
                {"arrives", arrives_json(state, unit)},
                {"size", tree_string(SIZE_NAMES[unit_size(unit)])}, {"guns", stated(unit->guns)},
                {"nation", tree_string(unit->nation)}, {"sector", stated(unit->sector)},
                {"garrison", json_boolean(unit->garrison)}, {"mobile", json_boolean(unit->mobile)},
                {"force", tree_string(unit->force ? unit->force->id : NULL)});
}

json_t *status_camp_json(const Battle *battle, int camp)
{
    return tree_take(camp == NO_CAMP ? NULL : battle_camp_name(battle, camp, "+"));
}

static json_t *battle_json(const State *state, const Battle *battle)
{
    if (!battle)
        return json_null();
    const bool open = battle->result == RESULT_OPEN;
    return TREE(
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
        {"date", tree_string(battle->date)});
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
             {"piles", status_piles_json(state, state_open_battle(state))},
             {"due", due_json(state)}, {"next", tree_take(due_next(state))});
    json_object_update_new(status, theatre_json(state));
    return status;
}

static void append_whereabouts(GString *rows, const State *state, const Unit *unit)
{
    const Reserve *march = march_of(state, unit);
    if (march)
        g_string_append_printf(rows, "(bound %d, %s edge)", march->bound, march->edge);
    else if (state_where(state, unit) == WHERE_HIDDEN)
        g_string_append(rows, "(face down)");
    else if (unit->sector != UNSTATED)
        g_string_append_printf(rows, "(sector %d)", unit->sector);
    else if (state_open_battle(state))
        g_string_append(rows, "(away)");
}

static void append_unit_row(GString *rows, const State *state, const Unit *unit)
{
    const Rulebook *rules = &state->rules;
    const Where where = state_where(state, unit);
    g_autofree char *whole = g_strjoin(", ", unit->name, unit->commander, NULL);
    g_autofree char *name = plain_abridge(whole, LONGEST_NAME);
    g_string_append_printf(rows, "  %s\t%s\t", unit->id, name);
    if (where == WHERE_GONE) {
        g_string_append(rows, unit_is_disbanded(unit) ? "disbanded\n" : "destroyed\n");
        return;
    }
    if (unit_is_battery(unit))
        g_string_append_printf(rows, "%d round%s", unit_ammo(unit, rules),
                               plain_s(unit_ammo(unit, rules)));
    else
        g_string_append_printf(rows, "%d %s", unit_stands(unit, rules), ARM_NAMES[unit->arm]);
    g_string_append_printf(rows, "\t%s%s\t%4d\t%6d\t", unit_class(unit, rules),
                           unit->today.face_down ? "?" : "", unit->hits,
                           rulebook_block(rules, unit->hits).morale);
    if (unit->markers > 0)
        g_string_append_printf(rows, "%7d", unit->markers);
    else if (where != WHERE_TABLE)
        append_whereabouts(rows, state, unit);
    g_string_append_c(rows, '\n');
}

static void append_units(GString *out, const State *state, const GPtrArray *units)
{
    g_autoptr(GString) rows = g_string_new("\t\t\tclass\thits\tmorale\tmarkers\n");
    const Unit *previous = NULL;
    FOR_EACH (const Unit, unit, units) {
        const Formation *division = unit_division(unit);
        if (!previous || !unit_same_division(previous, unit))
            g_string_append_printf(rows, "%s %s\n", unit->side->name,
                                   division ? division->name : "");
        append_unit_row(rows, state, unit);
        previous = unit;
    }
    columns_append(out, rows->str, "");
}

static void append_piles(GString *out, const State *state)
{
    g_autoptr(json_t) piles = status_piles_json(state, state_open_battle(state));
    FOR_EACH_JSON (pile, piles) {
        const int cards = tree_int(pile, "cards");
        g_string_append_printf(out, "Pile of %s in sector %d (%s): %d card%s",
                               tree_text(pile, "side"), tree_int(pile, "sector"),
                               tree_text(pile, "direction"), cards, plain_s(cards));
        if (tree_int(pile, "marching") > 0)
            g_string_append_printf(out, ", and %d on the road for bound %d",
                                   tree_int(pile, "marching"), state->rules.piles.bound);
        g_string_append_c(out, '\n');
    }
}

/* On a map the whole list of units would bury the rest. */
static void append_campaign(GString *out, const State *state, const GPtrArray *units, bool picked)
{
    const Battle *battle = state_open_battle(state);
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    FOR_EACH (Unit, unit, units)
        if (picked || (battle && (battle_participant(battle, unit) || march_of(state, unit))))
            g_ptr_array_add(shown, unit);
    theatre_append(out, state, picked || battle ? shown : NULL);
    g_autofree char *half = battle ? label_half(battle, battle->half) : NULL;
    if (battle)
        g_string_append_printf(out, "%s: %s\n", battle->name, half);
    if (shown->len > 0)
        append_units(out, state, shown);
}

void status_append(GString *out, const State *state, const GPtrArray *units, bool picked)
{
    if (state->campaign) {
        append_campaign(out, state, units, picked);
        return;
    }
    const Battle *battle = state_latest_battle(state);
    if (!battle) {
        g_string_append_printf(out, "%s: no battle yet\n", state->title);
    } else {
        g_autofree char *stands =
            battle->result == RESULT_OPEN ? label_half(battle, battle->half) : label_result(battle);
        g_string_append_printf(out, "%s: %s\n", battle->name, stands);
    }
    if (units->len > 0)
        append_units(out, state, units);
    append_piles(out, state);
}
