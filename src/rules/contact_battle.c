#include "rules/contact_battle.h"

#include "base/each.h"
#include "rules/battle/ending.h"
#include "rules/battle/lifecycle.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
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
    const int defender =
        battle_camp(battle, state->campaign->camps[contact_defender(state, battle->hex)].side);
    battle->defender = defender == NO_CAMP ? battle->defender : defender;
    battle->first = !battle->defender;
    battle->type = battle->type == BATTLE_UNTYPED ? contact_type(state, battle->hex) : battle->type;
}

/* Leaves out the defender's last units, until he is no stronger than a fortified position may be.
 * False, with nobody left out, if he is the stronger of the two, or even one would be too many. */
static bool thin_garrison(const State *state, const Battle *battle, GPtrArray *units)
{
    int stands[CAMPS] = {0};
    FOR_EACH (const Unit, unit, units)
        stands[battle_camp(battle, unit->side)] += unit_stands(unit, &state->rules);
    const int most = layout_most_defenders(&state->rules, battle, stands[!battle->defender]);
    int held = stands[battle->defender];
    if (held > most && held > stands[!battle->defender])
        return false;
    guint kept = units->len;
    while (held > most) {
        const Unit *unit = units->pdata[--kept];
        held -= battle_camp(battle, unit->side) == battle->defender
                    ? unit_stands(unit, &state->rules)
                    : 0;
    }
    for (guint i = units->len; held > 0 && i-- > kept;)
        if (battle_camp(battle, ((const Unit *)units->pdata[i])->side) == battle->defender)
            g_ptr_array_remove_index(units, i);
    return held > 0;
}

/* The place's name, or else the nearest's. */
static char *name_for(const HexMap *map, Hex hex)
{
    const Place *nearest = hexmap_nearest_place(map, hex);
    if (!nearest)
        return g_strdup("The battle in the open");
    return g_strconcat(nearest->hex == hex ? "" : "Near ", nearest->name, NULL);
}

void contact_battle_open(Umpire *umpire, Hex hex)
{
    State *state = umpire->state;
    Battle *battle = battle_new(pool_take(state->pool, name_for(state->campaign->map, hex)));
    g_autofree char *date =
        campaign_date_text(state->campaign, &state->rules, state->campaign->turn);
    battle->date = state_keep(state, date);
    contact_battle_locate(umpire, battle, hex);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    FOR_EACH (Unit, unit, state->roster->units)
        if (unit->force && unit->force->at == hex && !unit_is_destroyed(unit, &state->rules) &&
            battle_camp(battle, unit->side) != NO_CAMP)
            g_ptr_array_add(units, unit);
    /* He would rather meet so small an attacker outside his works, with all his men. */
    if (!thin_garrison(state, battle, units) && battle->type == BATTLE_FORTIFIED)
        battle->type = BATTLE_POSITION;
    battle->plan = table_plans_for_battle(&state->plans, battle->name, state->battles->len == 0);
    ending_use_plan_objectives(battle);
    lifecycle_open_battle(umpire, battle, units);
}
