/* The general does not cheat, and what he has decided stays decided. */
#include "check.h"
#include "program.h"
#include "table.h"

#include "base/each.h"
#include "base/text.h"
#include "model/dice.h"

#include <string.h>

/* What he adds to the line of an entry. */
static const char *decided(State *state, const char *entry)
{
    const char *own = strstr(ENTER(state, entry), " then lines");
    return own ? own : "";
}

static void check_same_decisions(State *one, State *other)
{
    for (const char *const *entry = NAMES("admin", "admin", "set B1,B2,B3,F5,F6 hits=11", "admin",
                                          "admin", "admin", "admin", "admin", "admin");
         *entry; entry++)
        CHECK_TEXT(decided(one, *entry), decided(other, *entry));
    CHECK_TEXT(ENTER(one, "ask F13 B2"), ENTER(other, "ask F13 B2"));
}

TEST(other_dice_to_come_change_none_of_his_decisions)
{
    g_autoptr(State) one = table_with("river-drou", "general French\nbattle Drou\ndeploy");
    g_autoptr(State) other = table_with("river-drou", "general French\nbattle Drou\ndeploy");
    dice_free(other->dice);
    other->dice = dice_new(987654321);
    check_same_decisions(one, other);
}

TEST(the_players_face_down_fragility_changes_none_of_his_decisions)
{
    const char *before = "general French temper=steady\nset British fragility=13\nbattle "
                         "Drou\nfragility British later";
    g_autoptr(State) one = table_with("river-drou", before);
    g_autoptr(State) other = table_with("river-drou", before);
    FOR_EACH (Unit, each, other->roster->units)
        if (each->today.face_down)
            each->today = (FragilityRoll){.face = 6, .change = 1, .face_down = true};
    CHECK(unit(other, "B1")->today.face_down);
    CHECK_TEXT(decided(one, "deploy"), decided(other, "deploy"));
    check_same_decisions(one, other);
}

TEST(other_cards_in_the_players_piles_change_none_of_his_decisions)
{
    const char *before = "general Rome temper=steady\nbattle Ceris sector=9 from=15 warning=1";
    g_autoptr(State) one = table_with("ceris-romagna", before);
    g_autoptr(State) other = table_with("ceris-romagna", before);
    const GPtrArray *cards = state_open_battle(other)->reserves.list;
    CHECK(cards->len > 0);
    FOR_EACH (const Reserve, card, cards)
        card->unit->hits = 15;
    for (const char *const *entry = NAMES("deploy", "admin", "admin", "admin", "admin"); *entry;
         entry++)
        CHECK_TEXT(decided(one, *entry), decided(other, *entry));
}

TEST(undo_and_a_repeat_give_the_same_decisions)
{
    DO("new . --from river-drou");
    DO("general French then battle Drou");
    for (const char *const *entry =
             NAMES("deploy Picton left", "admin", "admin", "resolve 3", "resolve");
         *entry; entry++) {
        const char *first = DO(*entry).out;
        const char *journal = shell("grep -v '^#' journal.txt").out;
        DO("undo");
        CHECK_TEXT(DO(*entry).out, first);
        CHECK_TEXT(shell("grep -v '^#' journal.txt").out, journal);
    }
}

TEST(a_journal_with_his_decisions_is_valid_input_for_enter)
{
    DO("new one --from river-drou --seed 3");
    DO("new two --from river-drou --seed 3");
    for (const char *const *entry =
             NAMES("general French", "battle Drou", "deploy Cole left", "admin", "admin",
                   "ask F13 B2", "direct Murat attack", "resolve 4", "admin", "resolve");
         *entry; entry++)
        DO(TEXT("-C one %s", *entry));
    CHECK_TEXT(DO("-C two enter one/journal.txt").err, "");
    CHECK_TEXT(DO("-C two status --json").out, DO("-C one status --json").out);
    CHECK_TEXT(DO("-C one check").err, "");
}
