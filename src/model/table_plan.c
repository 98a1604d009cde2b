#include "model/table_plan.h"

#include "base/each.h"
#include "base/text.h"
#include "model/dice.h"

const char *const BATTLE_TYPE_NAMES[] = {"encounter", "position", "fortified", NULL};

const char *const TERRAIN_NAMES[] = {"hill",   "marsh", "lake",     "wood",     "town",
                                     "stream", "river", "road",     "wall",     "works",
                                     "bridge", "ford",  "attacker", "defender", NULL};

bool terrain_is_area(Terrain terrain)
{
    return terrain <= TERRAIN_TOWN || terrain_is_zone(terrain);
}

bool terrain_is_line(Terrain terrain)
{
    return terrain > TERRAIN_TOWN && terrain <= TERRAIN_WORKS;
}

bool terrain_is_zone(Terrain terrain)
{
    return terrain >= TERRAIN_ATTACKER;
}

bool terrain_is_smooth(Terrain terrain)
{
    return terrain <= TERRAIN_ROAD && terrain != TERRAIN_TOWN;
}

void table_feature_free(gpointer data)
{
    TableFeature *feature = data;
    g_array_unref(feature->shape);
    g_clear_pointer(&feature->label, g_array_unref);
    g_free(feature);
}

static void plan_free(TablePlan *plan)
{
    if (plan->field)
        plan->free_field(plan->field);
    g_ptr_array_unref(plan->features);
    g_free(plan);
}

TablePlans table_plans_new(void)
{
    TablePlans plans = {g_ptr_array_new_with_free_func((GDestroyNotify)plan_free),
                        g_ptr_array_new_with_free_func((GDestroyNotify)plan_free),
                        g_ptr_array_new_with_free_func((GDestroyNotify)plan_free)};
    table_plans_redraw(&plans, NULL, "Open ground");
    return plans;
}

const TablePlan *table_plans_open_ground(const TablePlans *plans)
{
    return plans->drawn->pdata[0];
}

void table_plans_clear(TablePlans *plans)
{
    g_ptr_array_unref(plans->own);
    g_ptr_array_unref(plans->shipped);
    g_ptr_array_unref(plans->drawn);
}

TablePlan *table_plans_redraw(TablePlans *plans, const TablePlan *original, const char *name)
{
    TablePlan *plan = g_new(TablePlan, 1);
    *plan = original ? *original
                     : (TablePlan){name, name, .type = BATTLE_UNTYPED, .width = USUAL_WIDTH,
                                   .depth = USUAL_DEPTH};
    plan->field = NULL;
    plan->features = g_ptr_array_new_with_free_func(table_feature_free);
    for (guint i = 0; original && i < original->features->len; i++) {
        TableFeature *feature = g_memdup2(original->features->pdata[i], sizeof *feature);
        g_array_ref(feature->shape);
        if (feature->label)
            g_array_ref(feature->label);
        g_ptr_array_add(plan->features, feature);
    }
    g_ptr_array_add(plans->drawn, plan);
    return plan;
}

char *table_plan_key(BattleType type, int number)
{
    return g_strdup_printf("%s-%d", BATTLE_TYPE_NAMES[type], number);
}

static const TablePlan *find_among(const GPtrArray *list, const char *key)
{
    FOR_EACH (const TablePlan, plan, list)
        if (text_same(key, plan->key) || text_same(key, plan->name))
            return plan;
    return NULL;
}

GPtrArray *table_plans_all(const TablePlans *plans)
{
    GPtrArray *all = g_ptr_array_new();
    FOR_EACH (TablePlan, plan, plans->own)
        if (plan->number == 0)
            g_ptr_array_add(all, plan);
    for (int type = 0; type < BATTLE_UNTYPED; type++)
        for (int number = 1; number <= D10; number++) {
            g_autofree char *key = table_plan_key((BattleType)type, number);
            const TablePlan *plan = table_plans_find_own(plans, key);
            plan = plan ? plan : find_among(plans->shipped, key);
            if (plan)
                g_ptr_array_add(all, (TablePlan *)plan);
        }
    return all;
}

const TablePlan *table_plans_find_own(const TablePlans *plans, const char *key)
{
    return find_among(plans->own, key);
}

/* A shipped plan is not found, even by name, if the scenario has one of its type and number. */
const TablePlan *table_plans_find(const TablePlans *plans, const char *key)
{
    const TablePlan *own = table_plans_find_own(plans, key);
    const TablePlan *shipped = own ? NULL : find_among(plans->shipped, key);
    return shipped && !table_plans_find_own(plans, shipped->key) ? shipped : own;
}

const TablePlan *table_plans_for_battle(const TablePlans *plans, const char *name, bool first)
{
    const TablePlan *found = find_among(plans->own, name);
    FOR_EACH (const TablePlan, plan, plans->own)
        if (!found && first && plan->number == 0)
            found = plan;
    return found;
}
