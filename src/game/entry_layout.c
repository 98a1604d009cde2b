#include "game/entries.h"

#include "game/throws.h"
#include "setup/layout.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/suggest.h"

static const Plan *find_plan(Entry *entry, const char *key, Position at)
{
    const Plan *plan = plans_find(entry->state->plans, key, entry->faults);
    if (plan)
        return plan;
    g_autoptr(GPtrArray) all = plans_all(entry->state->plans, entry->faults);
    g_autoptr(GPtrArray) names = plain_strings();
    FOR_EACH (const Plan, known, all)
        g_ptr_array_add(names, g_strdup(known->name));
    faults_add(entry->faults, entry_misfit(entry), at, "there is no table plan called %s", key);
    suggest_or_help(entry->faults, key, plain_items(names),
                    "halfbound print plans shows them; your own go into scenario.xml");
    return NULL;
}

void entry_layout(Entry *entry)
{
    Throw die = throws_read(entry, entry_next(entry), D10);
    const Word *named = entry_option(entry, "plan");
    if (!entry_ready_in_battle(entry))
        return;
    if ((!named || die.at.text) && !throws_need(entry, &die, D10, NULL, "the table plan") && !named)
        return;

    const BattleType type = layout_type(state_open_battle(entry->state));
    g_autofree char *key =
        die.face ? plan_key(type, layout_number(&entry->state->rules, type, die.face)) : NULL;
    const Plan *plan =
        named ? find_plan(entry, named->value, named->at) : find_plan(entry, key, die.at);
    if (!plan)
        return;
    if (named && key && !plain_same(key, plan->key))
        entry_at_odds(entry, named, "a %d picks the plan %s, not %s", die.face, key, plan->key);
    layout_choose(&entry->umpire, plan, die.face);
    throws_store(entry, " ", die);
    entry_store_name(entry, " plan=", plan->key);
}
