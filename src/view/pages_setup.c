#include "view/pages.h"

#include "setup/piles.h"
#include "text/each.h"
#include "view/ground.h"
#include "view/labels.h"
#include "view/muster.h"
#include "view/status.h"

static json_t *unit_json(const State *state, const Battle *battle, const Participant *part)
{
    const Unit *unit = part->unit;
    json_t *fields = muster_fragility(state, battle, part);
    json_object_update_new(
        fields,
        TREE({"id", tree_string(unit->id)}, {"name", tree_string(unit->name)},
             {"commander", tree_string(unit->commander)},
             {"arm", tree_string(ARM_NAMES[unit->arm])}, {"stands", json_integer(part->stands)},
             {"hits", json_integer(part->hits_before)},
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
        const Participant part = battle_part_for(unit, NO_CAMP, &state->rules);
        if (!unit_is_destroyed(unit, &state->rules))
            g_ptr_array_add(parts, g_memdup2(&part, sizeof part));
    }
    return army_json(state, none, g_strdup(side->name), NULL, parts);
}

/* Two abreast. */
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
    json_t *piles = status_piles_json(state, battle);
    FOR_EACH_JSON (pile, piles) {
        const int cards = tree_int(pile, "cards");
        json_object_set_new(pile, "die",
                            cards
                                ? json_sprintf("d%d", piles_die(&state->rules, APPEAL_CALL, cards))
                                : json_null());
    }
    return piles;
}

json_t *pages_setup(const Game *game, const State *state, const Battle *battle)
{
    const Plan *plan = battle ? battle->plan : plans_for_battle(state->plans, "", true);
    json_t *page = pages_common(game, state, battle);
    json_object_update_new(
        page, TREE({"type", tree_string(battle ? BATTLE_TYPE_NAMES[battle->type] : NULL)},
                   {"plan", ground_plan(plan, battle, &state->rules)},
                   {"grid", !battle || battle->sector ? ground_grid(state, battle) : json_null()},
                   {"armies", armies_json(state, battle)},
                   {"arrivals", battle ? muster_arrivals(state, battle) : json_array()},
                   {"piles", piles_json(state, battle)}));
    return page;
}
