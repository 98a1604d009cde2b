#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/entry_umpire.h"
#include "entry/common/parse_units.h"
#include "entry/common/rehearsal.h"
#include "formats/die_word.h"
#include "rules/battle/melee.h"

void entry_read_melee_dice(Entry *entry)
{
    entry_umpire_add_test_die(entry, entry_next_word(entry), D100);
    entry_umpire_add_test_die(entry, entry_next_word(entry), D100);
    while (entry_peek(entry) && die_word_matches(entry_peek(entry)))
        entry_umpire_add_test_die(entry, entry_next_word(entry), D10);
}

static void read_winner(Entry *entry, const Word *option, const UnitMention pair[2])
{
    Word name = *option;
    name.text = option->value;
    const Unit *winner = parse_unit(entry, &name, SUFFIX_NONE).unit;
    if (winner == pair[0].unit || winner == pair[1].unit) {
        entry->tests.winner = winner == pair[1].unit;
        entry->tests.winner_at = option->at;
    } else if (winner) {
        faults_add(entry->faults, entry_mismatch_severity(entry), option->at,
                   "%s is not in this melee", winner->id);
        faults_help(entry->faults, "the winner is %s or %s", pair[0].unit->id, pair[1].unit->id);
    }
}

void entry_fight_melee(Entry *entry, Melee melee)
{
    for (int i = 0; i < 2; i++)
        store_unit(entry, (UnitMention){melee.units[i], UNSTATED, melee.modifiers[i]});
    rehearsal_add_step(entry,
                       (OddsStep){ODDS_STEP_MELEE, .melee = melee, .winner = entry->tests.winner},
                       G_MAXUINT);
    melee_resolve(&entry->umpire, melee);
    entry_umpire_check_spare(entry);
    if (entry->tests.winner != TIE)
        entry_store(entry, " winner=%s", melee.units[entry->tests.winner]->id);
    if (melee.caught)
        entry_store(entry, " caught");
    if (melee.support->len > 0)
        entry_store_units(entry, " support=", melee.support);
}

static void apply_melee(Entry *entry)
{
    static const char *const roles[] = {"two units", "a second unit"};
    static const Suffixes suffixes[] = {SUFFIX_MODIFIER, SUFFIX_MODIFIER};
    const bool caught = entry_flag(entry, "caught");
    UnitMention pair[2];
    const bool paired = parse_unit_pair(entry, roles, suffixes, pair);
    entry_read_melee_dice(entry);
    g_autoptr(GPtrArray) support = parse_units(entry, entry_option(entry, "support"), WHO_UNIT);
    const Word *winner = entry_option(entry, "winner");
    if (winner && paired)
        read_winner(entry, winner, pair);
    if (!entry_ready_in_battle(entry) || !paired)
        return;

    entry_fight_melee(entry, (Melee){{pair[0].unit, pair[1].unit},
                                     {pair[0].modifier, pair[1].modifier},
                                     caught,
                                     support});
}

const EntryKind ENTRY_MELEE = {
    .word = "melee",
    .apply = apply_melee,
    .notes_changes = true,
    .topic = ODDS_FOR_TABLE,
    .keys = NAMES("winner", "support"),
    .takes_runs = true,
    .usage = "melee A B TEST TEST D10 D10 [caught] [support=ID,...]",
    .summary = "Two units test, then compare their products",
    .details = "Phase e. A's dice come first. After a tie, add another pair of d10.\n"
               "  winner=ID   in place of the d10s\n"
               "  caught      the infantry is caught out of square by the cavalry\n"
               "  support=    units of either side that support the melee",
    .example = "melee F3 B2 30 90 6 5 caught support=F4",
};
