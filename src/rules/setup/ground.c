#include "rules/setup/ground.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/battle/ending.h"
#include "rules/battle/generals.h"
#include "rules/setup/hex_table.h"
#include "rules/setup/layout.h"
#include "rules/table/positions.h"

static TableFeature *find(const TablePlan *plan, const char *name)
{
    if (plan)
        FOR_EACH (TableFeature, feature, plan->features)
            if (feature->name && text_same(name, feature->name))
                return feature;
    return NULL;
}

const TableFeature *ground_feature(const State *state, const char *name)
{
    return find(state_open_battle(state)->plan, name);
}

static Event *lay_out(State *state, const TablePlan *plan, const TableFeature *feature)
{
    Battle *battle = state_open_battle(state);
    battle->plan = plan;
    battle->laid_out = !battle->from_map;
    positions_fit_ground(state);
    Event *event = state_record(state, EVENT_GROUND, NULL, NULL);
    event->ground.feature = feature;
    return event;
}

bool ground_draw(State *state, Terrain terrain, const char *name, Areas areas, Stake stake)
{
    Battle *battle = state_open_battle(state);
    TablePlan *plan = table_plans_redraw(&state->plans, battle->plan, battle->name);
    TableFeature *feature = sketch_feature(plan, terrain, areas);
    if (!feature)
        return false;
    feature->name = state_keep(state, name);
    feature->objective = stake == STAKE_HELD;
    feature->objective_for_general = stake > STAKE_HELD;
    battle->plan = plan;
    if (stake == STAKE_HELD && !ending_objective(battle, name))
        ending_add_objective(battle, feature->name);
    else if (stake == STAKE_OPEN || (stake == STAKE_FOR_GENERAL && generals_command_in(battle)))
        ending_add_generals_objectives(battle);
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < areas.count; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? "," : "", AREA_NAMES[areas.at[i]]);
    lay_out(state, plan, feature)->ground.areas = state_keep(state, list->str);
    return true;
}

void ground_change(State *state, const char *old, const char *name, bool to_objective)
{
    Battle *battle = state_open_battle(state);
    TablePlan *plan = table_plans_redraw(&state->plans, battle->plan, battle->name);
    TableFeature *feature = find(plan, old);
    g_assert(feature);
    lay_out(state, plan, feature)->ground.was = feature->name;
    Objective *objective = ending_objective(battle, old);
    feature->name = state_keep(state, name);
    feature->objective |= to_objective;
    if (objective)
        objective->name = feature->name;
    else if (to_objective)
        ending_add_objective(battle, feature->name);
}

void ground_clear(State *state)
{
    Battle *battle = state_open_battle(state);
    battle->from_map = false;
    lay_out(state, table_plans_redraw(&state->plans, NULL, battle->name), NULL);
    ending_use_plan_objectives(battle);
}

void ground_clear_for_map(State *state)
{
    Battle *battle = state_open_battle(state);
    TablePlan *plan = table_plans_redraw(&state->plans, NULL, battle->name);
    plan->type = layout_type(battle);
    plan->about = pool_take(state->pool, hex_table_bearing(state));
    battle->plan = plan;
    battle->from_map = true;
    battle->laid_out = false;
    positions_fit_ground(state);
    ending_use_plan_objectives(battle);
    state_record(state, EVENT_LAYOUT, NULL, NULL)->layout.plan = plan;
}
