#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_dice.h"
#include "entry/setup/setup_entries.h"
#include "rules/setup/layout.h"

static const TablePlan *find_plan(Entry *entry, const char *key, Position at)
{
    const TablePlan *plan = table_plans_find(&entry->state->plans, key);
    if (plan)
        return plan;
    g_autoptr(GPtrArray) all = table_plans_all(&entry->state->plans);
    g_autoptr(GPtrArray) names = strings_new();
    FOR_EACH (const TablePlan, known, all)
        g_ptr_array_add(names, g_strdup(known->name));
    faults_add(entry->faults, entry_mismatch_severity(entry), at,
               "there is no table plan called %s", key);
    suggest_or_help(entry->faults, key, strings_items(names),
                    "halfbound print plans shows them; your own go into scenario.xml");
    return NULL;
}

/* `named` is the option plan=, or NULL. */
static void lay_out(Entry *entry, GivenDie die, const Word *named)
{
    entry_offer_die(entry, ROLL_LAYOUT, die);
    g_autofree char *key = !named || die.at.text ? layout_roll(&entry->umpire) : NULL;
    if (!key && !named)
        return;
    die = entry_last_roll(entry, ROLL_LAYOUT).given.die;
    const TablePlan *plan =
        named ? find_plan(entry, named->value, named->at) : find_plan(entry, key, die.at);
    if (!plan)
        return;
    if (named && key && !text_same(key, plan->key))
        entry_contradiction(entry, named, "a %d picks the plan %s, not %s", die.face, key,
                            plan->key);
    layout_choose(&entry->umpire, plan, die.face);
    store_die(entry, " ", die);
    entry_store_name(entry, " plan=", plan->key);
}

static void apply_layout(Entry *entry)
{
    GivenDie die = parse_die(entry, entry_next_word(entry), D10);
    const Word *named = entry_option(entry, "plan");
    if (!entry_ready_in_battle(entry))
        return;
    lay_out(entry, die, named);
}

void entry_roll_for_layout(Entry *entry)
{
    lay_out(entry, (GivenDie){0}, NULL);
}

const EntryKind ENTRY_LAYOUT = {
    .word = "layout",
    .apply = apply_layout,
    .keys = NAMES("plan"),
    .usage = "layout D10, or layout plan=NAME",
    .summary = "Pick the table plan",
    .details =
        "The d10 picks one of the plans for the battle's type. print setup then draws it, and\n"
        "print plans shows them all.",
    .example = "layout 7",
};
