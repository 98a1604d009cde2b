#include "base/text.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_places.h"
#include "rules/campaign/evasion.h"

static void apply_intercept(Entry *entry)
{
    const char *const *results = NAMES("late", "met");
    if (!entry_needs_map(entry, true, NULL))
        return;
    const Word *who = entry_need(entry, "a force");
    Force *force = parse_force(entry, who);
    const Hex hex =
        parse_hex(entry, who ? entry_need(entry, "the hex that the enemy will pass") : NULL);
    const GivenRoll given = parse_d6_with_result(entry, "the result", results);
    if (!entry_ready(entry) || !force || hex == NO_HEX)
        return;
    entry_offer_roll(entry, ROLL_INTERCEPTION, NULL, given);
    evasion_intercept(&entry->umpire, force, hex);
    const MadeRoll made = entry_last_roll(entry, ROLL_INTERCEPTION);
    entry_store(entry, " %s", force->id);
    store_hex(entry, " ", hex);
    store_roll(entry, " ", made.given, results[made.result]);
}

const EntryKind ENTRY_INTERCEPT = {
    .word = "intercept",
    .apply = apply_intercept,
    .notes_changes = true,
    .usage = "intercept FORCE WHERE D6",
    .summary = "Meet an enemy who is about to march past",
    .details =
        "For a force that has not marched in this turn or the last, into a hex next to its own.\n"
        "Give it before the enemy's move. order FORCE intercept has it rolled whenever one passes.",
    .example = "intercept R1 0604 5",
};

void entry_roll_interception(Umpire *umpire, Force *force, Hex hex)
{
    Entry *entry = (Entry *)umpire;
    g_autofree char *words =
        g_strjoin(" ", ENTRY_INTERCEPT.word, force->id,
                  hexmap_number(entry->state->campaign->map, hex), "roll", NULL);
    const Side *veiled = g_steal_pointer(&entry->state->roster->veiled);
    g_autofree char *stored = entry->apply_inner(entry, words, ENTRY_LIVE);
    entry->state->roster->veiled = veiled;
    if (stored)
        entry_store_next(entry, stored);
}
