#include "view/pages/pages.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/ending.h"
#include "rules/setup/layout.h"
#include "rules/setup/piles.h"
#include "rules/table/positions.h"
#include "view/common/labels.h"
#include "view/json/status_json.h"
#include "view/pages/fields.h"
#include "view/pages/order_fields.h"
#include "view/pages/page.h"
#include "view/pages/position_fields.h"

static json_t *unit_json(const State *state, const Battle *battle, const Participant *part)
{
    const Unit *unit = part->unit;
    const Identity then = unit_identity(unit, battle->last_line);
    json_t *fields = participant_fragility(state, battle, part);
    json_object_update_new(
        fields,
        TREE({"id", tree_string(unit->id)}, {"name", tree_string(then.name)},
             {"commander", tree_string(then.commander)}, {"arm", tree_string(ARM_NAMES[then.arm])},
             {"stands", json_integer(part->stands)}, {"hits", json_integer(part->hits_before)},
             {"sector", tree_positive(battle->participants->len ? 0 : unit->sector)}));
    return fields;
}

/* `parts` is an array of Participant. */
static json_t *army_json(const State *state, const Battle *battle, char *name, const char *role,
                         const GPtrArray *parts)
{
    json_t *units = json_array();
    int stands = 0;
    FOR_EACH (const Participant, part, parts) {
        json_array_append_new(units, unit_json(state, battle, part));
        stands += part->stands;
    }
    return TREE({"name", tree_take(name)}, {"role", tree_string(role)},
                {"engaged", json_integer(parts->len)}, {"stands", json_integer(stands)},
                {"units", units});
}

static json_t *camp_json(const State *state, const Battle *battle, int camp)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    FOR_EACH (Participant, part, battle->participants) {
        const Reserve *reserve = reserves_find(&battle->reserves, part->unit);
        if (part->camp == camp && (!reserve || reserve->bound == 0))
            g_ptr_array_add(parts, part);
    }
    g_autofree char *role = g_strconcat(camp == battle->defender ? "defending" : "attacking",
                                        camp == battle->first ? ", active first" : "", NULL);
    return army_json(state, battle, label_camp(battle, camp), role, parts);
}

/* Before any battle, every unit is shown as it would come on. */
static json_t *side_json(const State *state, const Battle *none, const Side *side)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (Unit, unit, side->units) {
        const Participant part = battle_new_participant(unit, NO_CAMP, &state->rules);
        if (!unit_is_destroyed(unit, &state->rules))
            g_ptr_array_add(parts, g_memdup2(&part, sizeof part));
    }
    return army_json(state, none, g_strdup(side->name), NULL, parts);
}

/* Gives a row of armies its `pairs`: a unit of each, so that a page may break between any two. */
static void pair_units(json_t *row)
{
    const json_t *camps = json_object_get(row, "camps");
    size_t longest = 0;
    FOR_EACH_JSON (camp, camps)
        longest = MAX(longest, json_array_size(json_object_get(camp, "units")));
    json_t *pairs = tree_list(row, "pairs");
    for (size_t i = 0; i < longest; i++) {
        json_t *units = json_array();
        FOR_EACH_JSON (camp, camps) {
            json_t *unit = json_array_get(json_object_get(camp, "units"), i);
            json_array_append_new(units, unit ? json_incref(unit) : TREE({"id", json_null()}));
        }
        json_array_append_new(pairs, TREE({"units", units}));
    }
}

/* The armies in rows of two: the battle's camps or, before any battle, every side. */
static json_t *armies_json(const State *state, const Battle *battle)
{
    if (battle)
        return json_pack("[o]", TREE({"camps", tree_pair(camp_json(state, battle, 0),
                                                         camp_json(state, battle, 1))}));
    g_autoptr(Battle) none = battle_new("");
    json_t *rows = json_array();
    FOR_EACH (const Side, side, state->roster->sides) {
        if (side_at % CAMPS == 0)
            json_array_append_new(rows, json_object());
        json_array_append_new(tree_list(json_array_get(rows, side_at / CAMPS), "camps"),
                              side_json(state, none, side));
    }
    return rows;
}

static json_t *piles_json(const State *state, const Battle *battle)
{
    const Rulebook *rules = state_rules_at(state, battle ? battle->last_line : NOW);
    json_t *piles = status_piles_json(state, battle);
    FOR_EACH_JSON (pile, piles) {
        const int cards = tree_int(pile, "cards");
        json_object_set_new(pile, "die",
                            cards ? json_sprintf("d%d", piles_die(rules, PILE_CALL, cards))
                                  : json_null());
    }
    return piles;
}

/* Before any battle, those that the table plan marks. */
static json_t *objectives_json(const State *state, const Battle *battle, const TablePlan *plan)
{
    g_autoptr(Battle) first = battle_new("");
    first->plan = plan;
    ending_use_plan_objectives(first);
    const GArray *objectives = (battle ? battle : first)->objectives;
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < objectives->len; i++)
        g_ptr_array_add(names, g_strdup(g_array_index(objectives, Objective, i).name));
    const bool on = state_rules_at(state, battle ? battle->last_line : NOW)->ending.on;
    return tree_take(on && names->len > 0 ? text_list(strings_items(names), "and") : NULL);
}

json_t *pages_table_plan(const State *state, const Battle *battle)
{
    if (!battle)
        return ground_plan(table_plans_for_battle(&state->plans, "", true), NULL, &state->rules);
    if (battle->result == RESULT_OPEN && positions_are_kept(battle))
        return position_fields_now(state);
    g_autoptr(Tally) tally = tally_new(state, battle);
    json_t *plan = position_fields_after(state, tally, 0, 0);
    return json_is_object(plan) ? plan : order_fields_first_posts(state, battle, true);
}

json_t *pages_setup(const Game *game, const State *state, const Battle *battle)
{
    const TablePlan *plan = battle ? battle->plan : table_plans_for_battle(&state->plans, "", true);
    json_t *armies = armies_json(state, battle);
    FOR_EACH_JSON (row, armies)
        pair_units(row);
    json_t *page = pages_common(game, state, battle);
    json_object_update_new(
        page,
        TREE({"type", tree_string(battle ? BATTLE_TYPE_NAMES[battle->type] : NULL)},
             {"plan", pages_table_plan(state, battle)},
             {"orders", order_fields_opening(state, battle)},
             {"tasks", battle && battle->result == RESULT_OPEN ? position_fields_tasks(state)
                                                               : json_array()},
             {"half", tree_take(battle && battle->result == RESULT_OPEN && battle_has_begun(battle)
                                    ? label_half(battle, battle->half)
                                    : NULL)},
             {"unheld",
              json_boolean(battle && battle->objectives->len > 0 && layout_is_encounter(battle))},
             {"standing_orders", order_fields_standing(state, battle)},
             {"grid", !battle || battle->sector ? ground_grid(state, battle) : json_null()},
             {"objectives", objectives_json(state, battle, plan)},
             {"nightfall", tree_positive(battle ? ending_score(state, battle).night : 0)},
             {"armies", armies},
             {"arrivals", battle ? participant_arrivals(state, battle) : json_array()},
             {"piles", piles_json(state, battle)}));
    return page;
}

json_t *pages_plans(const Game *game, const State *state)
{
    json_t *list = json_array();
    g_autoptr(GPtrArray) plans = table_plans_all(&state->plans);
    FOR_EACH (const TablePlan, plan, plans)
        json_array_append_new(list, TREE({"plan", ground_plan(plan, NULL, &state->rules)}));
    json_t *page = pages_common(game, state, NULL);
    json_object_set_new(page, "plans", list);
    return page;
}
