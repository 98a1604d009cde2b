#include "game/entries.h"

#include "battle/melee.h"
#include "game/asking.h"
#include "game/naming.h"
#include "game/verdicts.h"

static void read_dice(Entry *entry)
{
    verdicts_add(entry, entry_next(entry), D100);
    verdicts_add(entry, entry_next(entry), D100);
    while (entry_peek(entry) && throws_recognise(entry_peek(entry)))
        verdicts_add(entry, entry_next(entry), D10);
}

static void read_winner(Entry *entry, const Word *option, const Mention pair[2])
{
    Word name = *option;
    name.text = option->value;
    const Unit *winner = naming_unit(entry, &name, SUFFIX_NONE).unit;
    if (winner == pair[0].unit || winner == pair[1].unit) {
        entry->throws.winner = winner == pair[1].unit;
    } else if (winner) {
        faults_add(entry->faults, entry_misfit(entry), option->at, "%s is not in this melee",
                   winner->id);
        faults_help(entry->faults, "the winner is %s or %s", pair[0].unit->id, pair[1].unit->id);
    }
}

void entry_melee(Entry *entry)
{
    static const char *const roles[] = {"two units", "a second unit"};
    static const Suffixes suffixes[] = {SUFFIX_MODIFIER, SUFFIX_MODIFIER};
    const bool caught = entry_flag(entry, "caught");
    Mention pair[2];
    const bool paired = naming_pair(entry, roles, suffixes, pair);
    read_dice(entry);
    g_autoptr(GPtrArray) support = naming_units(entry, entry_option(entry, "support"), WHO_UNIT);
    const Word *winner = entry_option(entry, "winner");
    if (winner && paired)
        read_winner(entry, winner, pair);
    if (!entry_ready_in_battle(entry) || !paired)
        return;

    naming_store(entry, pair[0]);
    naming_store(entry, pair[1]);
    const Melee melee = {
        {pair[0].unit, pair[1].unit}, {pair[0].modifier, pair[1].modifier}, caught, support};
    asking_add_move(entry, (Move){MOVE_MELEE, .melee = melee, .winner = entry->throws.winner},
                    G_MAXUINT);
    melee_resolve(&entry->umpire, melee);
    verdicts_finish(entry);
    if (entry->throws.winner != TIE)
        entry_store(entry, " winner=%s", pair[entry->throws.winner].unit->id);
    if (caught)
        entry_store(entry, " caught");
    if (support->len > 0)
        entry_store_units(entry, " support=", support);
}
