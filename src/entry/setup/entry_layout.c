#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_dice.h"
#include "entry/setup/setup_entries.h"
#include "rules/setup/ground.h"
#include "rules/setup/hex_table.h"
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

static void clear_table(Entry *entry)
{
    ground_clear_for_map(entry->state);
    entry_store(entry, " map bare");
}

/* Each feature is stored, so that a later release draws the same table. Unless the player has asked
 * for it, its objectives count only with a general: he may mean to set up a table of his own. */
static void draw_from_map(Entry *entry, bool asked)
{
    State *state = entry->state;
    const Stake stake = !asked ? STAKE_FOR_GENERAL
                        : layout_type(state_open_battle(state)) == BATTLE_ENCOUNTER ? STAKE_OPEN
                                                                                    : STAKE_HELD;
    g_autoptr(GArray) features = hex_table_features(state);
    clear_table(entry);
    for (guint i = 0; i < features->len; i++) {
        const HexFeature feature = g_array_index(features, HexFeature, i);
        const Stake own = feature.objective ? stake : STAKE_NONE;
        if (!ground_draw(state, feature.terrain, feature.name, feature.areas, own))
            continue;
        entry_store_next(entry, ENTRY_GROUND.word);
        store_ground(entry, feature.terrain, feature.name, feature.areas, own);
    }
}

void entry_lay_out_by_default(Entry *entry)
{
    const Battle *battle = state_open_battle(entry->state);
    if (entry->mode != ENTRY_LIVE || entry_failed(entry) || entry->mending || !battle ||
        battle->plan || battle->hex == NO_HEX || !entry->state->rules.layout.map)
        return;
    entry_store_next(entry, ENTRY_LAYOUT.word);
    draw_from_map(entry, false);
}

static void lay_out_from_map(Entry *entry)
{
    const bool bare = entry_flag(entry, "bare");
    if (!entry_ready_in_battle(entry))
        return;
    const Battle *battle = state_open_battle(entry->state);
    if (battle->hex == NO_HEX) {
        entry_mismatch(entry, entry_position_of(entry, NULL), "open it with battle NAME at=WHERE",
                       "this battle is in no hex of a map");
        return;
    }
    if (battle->laid_out || battle_has_begun(battle))
        umpire_object(&entry->umpire, NULL, REMEDY_AMEND, "the table is already laid out");
    if (!bare) {
        draw_from_map(entry, true);
        return;
    }
    clear_table(entry);
}

static void apply_layout(Entry *entry)
{
    if (entry_flag(entry, "map")) {
        lay_out_from_map(entry);
        return;
    }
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
    .usage = "layout D10, or layout plan=NAME, or layout map",
    .summary = "Pick the table plan",
    .details =
        "The d10 picks one of the plans for the battle's type. print setup then draws it, and\n"
        "print plans shows them all. In a campaign, map draws the table from the battle's hex; it "
        "is\n"
        "stored as layout map bare and a ground for each feature.",
    .example = "layout 7",
};
