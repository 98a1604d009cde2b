/* plan, reaction and efficiency: mobilization. */
#include "game/entries.h"

#include "campaign/mobilization.h"
#include "game/atlas.h"
#include "setup/choice.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/scramble.h"

static GPtrArray *read_column(Entry *entry, const Word *option)
{
    GPtrArray *forces = g_ptr_array_new();
    g_auto(GStrv) ids = g_strsplit(option ? option->value : "", ",", -1);
    for (int i = 0; option && ids[i]; i++) {
        Force *force = atlas_force(entry, &(Word){.text = g_strstrip(ids[i]), .at = option->at});
        if (force)
            g_ptr_array_add(forces, force);
    }
    return forces;
}

static void write_plan(Entry *entry, int camp)
{
    const Word *named = entry_need(entry, "the plan's name");
    const bool partial = entry_flag(entry, "partial");
    const Hex muster = atlas_hex(entry, entry_option(entry, "muster"));
    g_autoptr(GArray) route = atlas_hexes(entry, entry_option(entry, "route"));
    g_autoptr(GPtrArray) forces = read_column(entry, entry_option(entry, "forces"));
    if (!entry_ready(entry) || !named || camp == NO_CAMP)
        return;
    g_autofree char *name = plain_clean(named->text);
    Belligerent *belligerent = &entry->state->campaign->camps[camp];
    if (route->len == 0 || !*name) {
        entry_unfit(entry, entry_tail(entry),
                    "give it a name and route=WHERE,...; to stand fast, give the place where it is",
                    "the plan has no name, or no route");
        return;
    }
    Strategy *strategy = campaign_write_strategy(&belligerent->mobilization, name);
    if (mobilization_choices(&belligerent->mobilization) > D6 ||
        (strategy->columns->len > 0 && forces->len == 0))
        entry_unfit(entry, named->at,
                    "a side rolls among six plans at most, each with its own name; forces= adds a "
                    "column to one",
                    "there is no room for the plan %s", name);
    strategy->muster = muster == NO_HEX ? strategy->muster : muster;
    strategy->partial |= partial;

    entry_store_name(entry, " add ", name);
    if (muster != NO_HEX)
        atlas_store_hex(entry, " muster=", muster);
    atlas_store_hexes(entry, " route=", route, route->len);
    FOR_EACH (const Force, force, forces)
        entry_store(entry, "%s%s", force_at == 0 ? " forces=" : ",", force->id);
    entry_store(entry, "%s", partial ? " partial" : "");
    strategy_add_column(strategy, g_steal_pointer(&forces), g_steal_pointer(&route));
    Tiding *tiding = state_report(entry->state, EVENT_STRATEGY, NULL);
    tiding->side = belligerent->side;
    tiding->text = strategy->name;
    tiding->after = mobilization_choices(&belligerent->mobilization);
}

/* The plan's number from the die, from the result, or from both; 0 after a fault. */
static int choose_plan(Entry *entry, int camp, Outcome *outcome, bool hidden)
{
    const Belligerent *belligerent = &entry->state->campaign->camps[camp];
    const int choices = MIN(mobilization_choices(&belligerent->mobilization), D6);
    int stated = 0;
    if (choices == 0) {
        entry_unfit(entry, entry_tail(entry), "write them with plan SIDE add NAME route=WHERE,...",
                    "%s has no plans to roll among", belligerent->side->name);
        return 0;
    }
    if (outcome->said &&
        (!plain_number(outcome->said, &stated) || stated < 1 || stated > choices)) {
        entry_unfit(entry, outcome->die.at, "give the die, or roll, or later",
                    "that is none of the %d plans", choices);
        return 0;
    }
    if (!stated)
        return entry_choose_among(entry, &outcome->die, choices, belligerent->side->name);
    throws_cast(entry, &outcome->die, D6, entry->kind->word, belligerent->side->name);
    if (!hidden)
        throws_check_outcome(entry, *outcome,
                             choice_number(choices, MAX(outcome->die.face, 1)) == stated);
    return stated;
}

static void roll_for_plan(Entry *entry, int camp, const Word *word)
{
    const bool is_token = word && scramble_is_token(word->text);
    const bool later = is_token || (word && plain_same(word->text, "later"));
    g_autofree char *text =
        is_token ? throws_reveal(entry, word->text, word->at) : g_strdup(later ? "r" : NULL);
    Outcome outcome = throws_read_outcome_text(entry, word && !later ? word->text : text,
                                               word ? word->at : NOWHERE, D6);
    const int number = entry_ready(entry) && camp != NO_CAMP && (text || !is_token)
                           ? choose_plan(entry, camp, &outcome, later)
                           : 0;
    if (!number)
        return;
    mobilization_adopt(
        &entry->umpire, camp,
        mobilization_choice(&entry->state->campaign->camps[camp].mobilization, number),
        outcome.die.face, later);
    g_autofree char *result =
        g_strdup_printf("%d%s:%d", outcome.die.face, outcome.die.program ? "r" : "", number);
    g_autofree char *token = later && !is_token ? throws_hide(entry, result) : NULL;
    if (is_token)
        entry_store(entry, " %s", word->text);
    else
        entry_store(entry, " %s", token ? token : result);
}

void entry_plan(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.mobilization.on, "mobilization"))
        return;
    const int camp = atlas_camp(entry, entry_need(entry, "a side"));
    const Belligerent *belligerent = camp == NO_CAMP ? NULL : &entry->state->campaign->camps[camp];
    const Word *word = entry_next(entry);
    if (belligerent)
        entry_store_name(entry, " ", belligerent->side->name);
    if (word && plain_same(word->text, "add"))
        write_plan(entry, camp);
    else if (word || entry->roll || !belligerent || !belligerent->mobilization.face_down)
        roll_for_plan(entry, camp, word);
    else if (entry_ready(entry))
        mobilization_turn_up(entry->state, camp);
}

void entry_reaction(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.mobilization.on, "mobilization"))
        return;
    Throw die = throws_read(entry, entry_next(entry), D6);
    if (!entry_ready(entry) || !throws_need(entry, &die, D6, NULL, "the reaction"))
        return;
    mobilization_react(&entry->umpire, die.face);
    throws_store(entry, " ", die);
}

void entry_efficiency(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.mobilization.on, "mobilization"))
        return;
    g_autoptr(GArray) rolls = atlas_rolls(entry, mobilization_efficiency_is_due);
    if (!entry_ready(entry))
        return;
    for (guint i = 0; i < rolls->len; i++) {
        Force *force = g_array_index(rolls, ForceRoll, i).force;
        Throw die = g_array_index(rolls, ForceRoll, i).outcome.die;
        if (!throws_need(entry, &die, D6, force->id, "the efficiency of %s", force->id))
            continue;
        mobilization_rate(&entry->umpire, force, die.face);
        entry_store(entry, " %s", force->id);
        throws_store(entry, " ", die);
    }
}
