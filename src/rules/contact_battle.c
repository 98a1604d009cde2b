#include "rules/contact_battle.h"

#include "base/each.h"
#include "rules/battle/ending.h"
#include "rules/battle/lifecycle.h"
#include "rules/campaign/combat.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/strength.h"
#include "rules/setup/layout.h"

void contact_battle_locate(Umpire *umpire, Battle *battle, Hex hex)
{
    const State *state = umpire->state;
    battle->hex = hex;
    battle->turn = state->campaign->turn;
    const bool has_camps = battle->camps[0]->len + battle->camps[1]->len > 0;
    for (int camp = 0; camp < CAMPS && !has_camps; camp++)
        g_ptr_array_add(battle->camps[camp], (Side *)state->campaign->camps[camp].side);
    if (battle->hex == NO_HEX)
        return;
    forces_check_war_goes_on(umpire);
    combat_check_battle(umpire, hex);
    for (int camp = 0; camp < CAMPS; camp++) {
        const int own = battle_camp(battle, state->campaign->camps[camp].side);
        if (own != NO_CAMP)
            battle->whole_sides[own] = strength_on_the_table(state, NO_HEX, camp);
    }
    const int defender =
        battle_camp(battle, state->campaign->camps[contact_defender(state, battle->hex)].side);
    battle->defender = defender == NO_CAMP ? battle->defender : defender;
    battle->first = !battle->defender;
    battle->type = battle->type == BATTLE_UNTYPED ? contact_type(state, battle->hex) : battle->type;
}

static void weigh(const State *state, const Battle *battle, const GPtrArray *units,
                  gint64 weights[CAMPS])
{
    weights[0] = weights[1] = 0;
    FOR_EACH (const Unit, unit, units)
        if (battle_camp(battle, unit->side) != NO_CAMP)
            weights[battle_camp(battle, unit->side)] += unit_weight(unit, &state->rules);
}

/* How many of the units, from the first, hold all of the defender's that a fortified position may
 * have. `any` is set to whether he has one among them. */
static guint within_the_works(const State *state, const Battle *battle, const GPtrArray *units,
                              bool *any)
{
    gint64 weights[CAMPS];
    weigh(state, battle, units, weights);
    const gint64 most = layout_most_defenders(&state->rules, battle, weights[!battle->defender]);
    gint64 held = weights[battle->defender];
    guint kept = units->len;
    while (held > most) {
        const Unit *unit = units->pdata[--kept];
        held -= battle_camp(battle, unit->side) == battle->defender
                    ? unit_weight(unit, &state->rules)
                    : 0;
    }
    *any = held > 0;
    return kept;
}

void contact_battle_settle_type(const State *state, Battle *battle, const GPtrArray *units)
{
    gint64 weights[CAMPS];
    bool any = false;
    weigh(state, battle, units, weights);
    if (within_the_works(state, battle, units, &any) < units->len &&
        (!any || weights[battle->defender] > weights[!battle->defender]))
        battle->type = BATTLE_POSITION;
}

static GPtrArray *units_at(const State *state, const Battle *battle)
{
    GPtrArray *units = g_ptr_array_new();
    FOR_EACH (Unit, unit, state->roster->units)
        if (unit->force && unit->force->at == battle->hex &&
            !unit_is_destroyed(unit, &state->rules) && battle_camp(battle, unit->side) != NO_CAMP)
            g_ptr_array_add(units, unit);
    return units;
}

BattleType contact_battle_type(const State *state, Hex hex)
{
    g_autoptr(Battle) battle = battle_new("");
    for (int camp = 0; camp < CAMPS; camp++)
        g_ptr_array_add(battle->camps[camp], state->campaign->camps[camp].side);
    battle->hex = hex;
    battle->defender = contact_defender(state, hex);
    battle->type = contact_type(state, hex);
    g_autoptr(GPtrArray) units = units_at(state, battle);
    contact_battle_settle_type(state, battle, units);
    return battle->type;
}

/* The place's name, or else the nearest's. */
static char *name_for(const HexMap *map, Hex hex)
{
    const Place *nearest = hexmap_nearest_place(map, hex);
    if (!nearest)
        return g_strdup("The battle in the open");
    return g_strconcat(nearest->hex == hex ? "" : "Near ", nearest->name, NULL);
}

GPtrArray *contact_battle_open(Umpire *umpire, Hex hex)
{
    State *state = umpire->state;
    Battle *battle = battle_new(pool_take(state->pool, name_for(state->campaign->map, hex)));
    g_autofree char *date =
        campaign_date_text(state->campaign, &state->rules, state->campaign->turn);
    battle->date = state_keep(state, date);
    battle->scale = SUITABLE_SCALE;
    contact_battle_locate(umpire, battle, hex);
    GPtrArray *units = units_at(state, battle);
    contact_battle_settle_type(state, battle, units);
    bool any = false;
    const guint kept = within_the_works(state, battle, units, &any);
    for (guint i = units->len; i-- > kept;)
        if (battle_camp(battle, ((const Unit *)units->pdata[i])->side) == battle->defender)
            g_ptr_array_remove_index(units, i);
    battle->plan = table_plans_for_battle(&state->plans, battle->name, state->battles->len == 0);
    ending_use_plan_objectives(battle);
    lifecycle_open_battle(umpire, battle, units);
    return units;
}
