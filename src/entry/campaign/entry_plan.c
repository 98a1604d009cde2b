/* plan, reaction and efficiency: mobilization. */
#include "base/each.h"
#include "base/scramble.h"
#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/campaign/store_turn_dice.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_places.h"
#include "rules/campaign/mobilization.h"
#include "rules/common/knowledge.h"

#include <string.h>

static GPtrArray *read_column(Entry *entry, const Word *option)
{
    GPtrArray *forces = g_ptr_array_new();
    g_auto(GStrv) ids = g_strsplit(option ? option->value : "", ",", -1);
    for (int i = 0; option && ids[i]; i++) {
        Force *force = parse_force(entry, &(Word){.text = g_strstrip(ids[i]), .at = option->at});
        if (force)
            g_ptr_array_add(forces, force);
    }
    return forces;
}

static void write_plan(Entry *entry, int camp)
{
    const Word *named = entry_need(entry, "the plan's name");
    const bool partial = entry_flag(entry, "partial");
    const Hex muster = parse_hex(entry, entry_option(entry, "muster"));
    g_autoptr(GArray) route = parse_hexes(entry, entry_option(entry, "route"));
    g_autoptr(GPtrArray) forces = read_column(entry, entry_option(entry, "forces"));
    if (!entry_ready(entry) || !named || camp == NO_CAMP)
        return;
    g_autofree char *name = text_clean(named->text);
    Belligerent *belligerent = &entry->state->campaign->camps[camp];
    if (route->len == 0 || !*name) {
        entry_mismatch(
            entry, entry_tail(entry),
            "give it a name and route=WHERE,...; to stand fast, give the place where it is",
            "the plan has no name, or no route");
        return;
    }
    CampaignPlan *plan =
        campaign_write_plan(&belligerent->mobilization, state_keep(entry->state, name));
    if (mobilization_choices(&belligerent->mobilization) > D6 ||
        (plan->columns->len > 0 && forces->len == 0))
        entry_mismatch(
            entry, named->at,
            "a side rolls among six plans at most, each with its own name; forces= adds a "
            "column to one",
            "there is no room for the plan %s", name);
    plan->muster = muster == NO_HEX ? plan->muster : muster;
    plan->partial |= partial;

    entry_store_name(entry, " add ", name);
    if (muster != NO_HEX)
        store_hex(entry, " muster=", muster);
    store_hexes(entry, " route=", route, route->len);
    FOR_EACH (const Force, force, forces)
        entry_store(entry, "%s%s", force_at == 0 ? " forces=" : ",", force->id);
    entry_store(entry, "%s", partial ? " partial" : "");
    campaign_plan_add_column(plan, g_steal_pointer(&forces), g_steal_pointer(&route));
    state_record_campaign(
        entry->state,
        (CampaignEvent){
            CAMPAIGN_PLAN_WRITTEN, .side = belligerent->side,
            .plan_written = {plan->name, mobilization_choices(&belligerent->mobilization)}});
}

/* Fills in the plan's number if that is stated. False after a fault. */
static bool read_plan_number(Entry *entry, int camp, GivenRoll *given)
{
    const Belligerent *belligerent = &entry->state->campaign->camps[camp];
    const int choices = MIN(mobilization_choices(&belligerent->mobilization), D6);
    if (choices == 0) {
        entry_mismatch(entry, entry_tail(entry),
                       "write them with plan SIDE add NAME route=WHERE,...",
                       "%s has no plans to roll among", belligerent->side->name);
        return false;
    }
    if (given->said && (!text_to_number(given->said, &given->result) || given->result < 1 ||
                        given->result > choices)) {
        entry_mismatch(entry, given->die.at, "give the die, or roll, or later",
                       "that is none of the %d plans", choices);
        return false;
    }
    return true;
}

static void roll_for_plan(Entry *entry, int camp, const Word *word)
{
    const bool is_token = word && scramble_is_token(word->text);
    const bool later = is_token || (word && text_same(word->text, "later"));
    g_autofree char *text =
        is_token ? parse_face_down_word(entry, word->text, word->at) : g_strdup(later ? "r" : NULL);
    const char *typed = word && !later ? word->text : text;
    const Position at = word ? word->at : NOWHERE;
    GivenRoll given = parse_roll_text(entry, typed, at, D6);
    given.unchecked = later;
    if (!entry_ready(entry) || camp == NO_CAMP || (is_token && !text) ||
        !read_plan_number(entry, camp, &given))
        return;
    entry_offer_roll(entry, ROLL_PLAN, NULL, given);
    if (!mobilization_roll_plan(&entry->umpire, camp, later))
        return;
    g_autofree char *result = plan_roll_text(entry);
    g_autofree char *token = later && !is_token ? face_down_word(entry, result) : NULL;
    if (is_token)
        entry_store(entry, " %s", word->text);
    else
        entry_store(entry, " %s", token ? token : result);
}

static void give_word(Entry *entry, int camp, const Word *word)
{
    if (!entry_ready(entry) || camp == NO_CAMP)
        return;
    const bool now = text_is(word->text, "march");
    muster_give_word(&entry->umpire, camp, mobilization_headquarters(entry->state, camp),
                     now ? DEPART_NOW : DEPART_WHEN_TOLD);
    entry_store(entry, now ? " march" : " wait");
}

static void apply_plan(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.mobilization.on, "mobilization"))
        return;
    const int camp = parse_belligerent(entry, entry_need(entry, "a side"));
    const Belligerent *belligerent = camp == NO_CAMP ? NULL : &entry->state->campaign->camps[camp];
    const Word *word = entry_next_word(entry);
    if (belligerent)
        entry_store_name(entry, " ", belligerent->side->name);
    if (word && text_same(word->text, "add"))
        write_plan(entry, camp);
    else if (word && text_index(word->text, NAMES("march", "wait")) >= 0)
        give_word(entry, camp, word);
    else if (word || entry->roll || !belligerent ||
             !knowledge_hides_plan(entry->state, ONLOOKER, camp))
        roll_for_plan(entry, camp, word);
    else if (entry_ready(entry))
        mobilization_turn_up(entry->state, camp);
}

const EntryKind ENTRY_PLAN = {
    .word = "plan",
    .apply = apply_plan,
    .grammar = GRAMMAR_OWN_WORDS,
    .keys = NAMES("muster", "route", "forces"),
    .usage = "plan SIDE D6|later|march|wait, or plan SIDE add NAME [muster=WHERE] route=WHERE,... "
             "[partial]",
    .summary = "Write a side's plans, and roll for one",
    .details =
        "The plan that is rolled becomes the standing orders of all its forces.\n"
        "  later     rolls it face down; plan SIDE alone turns it up\n"
        "  partial   the army may leave without latecomers. It waits for half its men, unless\n"
        "            you give plan SIDE march, or plan SIDE wait\n"
        "  forces=   adds a column with its own route to the plan of that name",
    .example = "plan Etruscan 3",
};

static void apply_reaction(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.mobilization.on, "mobilization"))
        return;
    entry_offer_die(entry, ROLL_REACTION, parse_die(entry, entry_next_word(entry), D6));
    if (!entry_ready(entry))
        return;
    mobilization_roll_reaction(&entry->umpire);
    store_reaction(entry);
}

const EntryKind ENTRY_REACTION = {
    .word = "reaction",
    .apply = apply_reaction,
    .usage = "reaction D6",
    .summary = "Roll for when the defender mobilizes",
    .details = "With the attacker, some days after him, or only once he has crossed the border.",
    .example = "reaction 1",
};

static void apply_efficiency(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.mobilization.on, "mobilization"))
        return;
    g_autoptr(GArray) rolls = parse_force_rolls(entry, mobilization_efficiency_is_due);
    if (!entry_ready(entry))
        return;
    for (guint i = 0; i < rolls->len; i++) {
        const ForceRoll *roll = &g_array_index(rolls, ForceRoll, i);
        entry_offer_die(entry, ROLL_EFFICIENCY, roll->given.die);
        mobilization_roll_efficiency(&entry->umpire, roll->force);
    }
    store_efficiencies(entry);
}

const EntryKind ENTRY_EFFICIENCY = {
    .word = "efficiency",
    .apply = apply_efficiency,
    .notes_changes = true,
    .usage = "efficiency FORCE D6..., or efficiency [SIDE] roll",
    .summary = "Roll for how soon a commander obeys",
    .details = "It is due when the courier reaches him, and is kept from then on.",
    .example = "efficiency E2 5",
};
