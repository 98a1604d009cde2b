/* The general does not cheat, and what he has decided stays decided. */
#include "check.h"
#include "program.h"
#include "table.h"

#include "base/each.h"
#include "base/text.h"
#include "model/dice.h"
#include "rules/common/seen.h"

#include <string.h>

/* The line that an entry stores, with whatever he adds to it, must be the same in both games.
 * Returns whether he gave orders in it. */
static bool check_same_line(State *one, State *other, const char *entry)
{
    const char *line = ENTER(one, entry);
    CHECK_TEXT(ENTER(other, entry), line);
    return strstr(line, " then orders ") != NULL;
}

static void check_same_decisions(State *one, State *other)
{
    int decisions = 0;
    for (int half = 0; half < 8; half++)
        decisions +=
            check_same_line(one, other,
                            half == 2 ? "set B1,B2,B3,F5,F6 hits=11 then admin then opportunity 4"
                                      : "admin then opportunity 4");
    CHECK(decisions >= 2);
    CHECK_TEXT(ENTER(one, "ask F13 B2"), ENTER(other, "ask F13 B2"));
}

TEST(other_dice_to_come_change_none_of_his_decisions)
{
    g_autoptr(State) one =
        table_with("river-drou", "rule general.regular=120\ngeneral French\nbattle Drou\ndeploy");
    g_autoptr(State) other =
        table_with("river-drou", "rule general.regular=120\ngeneral French\nbattle Drou\ndeploy");
    dice_free(other->dice);
    other->dice = dice_new(987654321);
    check_same_decisions(one, other);
}

TEST(the_players_face_down_fragility_changes_none_of_his_decisions)
{
    const char *before =
        "rule general.regular=120\ngeneral French temper=steady\nset British fragility=13\nbattle "
        "Drou\nfragility British later";
    g_autoptr(State) one = table_with("river-drou", before);
    g_autoptr(State) other = table_with("river-drou", before);
    FOR_EACH (Unit, each, other->roster->units)
        if (each->today.face_down)
            each->today = (FragilityRoll){.face = 6, .change = 1, .face_down = true};
    CHECK(unit(other, "B1")->today.face_down);
    CHECK(check_same_line(one, other, "deploy"));
    check_same_decisions(one, other);
}

TEST(other_cards_in_the_players_piles_change_none_of_his_decisions)
{
    const char *before = "rule general.regular=120\ngeneral Rome temper=steady\nbattle Ceris "
                         "sector=9 from=15 warning=1";
    g_autoptr(State) one = table_with("ceris-romagna", before);
    g_autoptr(State) other = table_with("ceris-romagna", before);
    const GPtrArray *cards = state_open_battle(other)->reserves.list;
    CHECK(cards->len > 0);
    FOR_EACH (Reserve, card, cards) {
        card->stage = STAGE_ON_THE_ROAD;
        card->bound = 4;
    }
    CHECK(check_same_line(one, other, "deploy"));
    for (int half = 0; half < 4; half++)
        check_same_line(one, other, "admin");
}

TEST(undo_and_a_repeat_give_the_same_decisions)
{
    DO("new . --from river-drou");
    DO("rule general.regular=120 then general French then battle Drou");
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
             NAMES("rule general.regular=120", "general French", "battle Drou", "deploy Cole left",
                   "admin", "admin", "ask F13 B2", "direct Murat attack", "resolve 4", "admin",
                   "resolve");
         *entry; entry++)
        DO(TEXT("-C one %s", *entry));
    CHECK_TEXT(DO("-C two enter one/journal.txt").err, "");
    CHECK_TEXT(DO("-C two status --json").out, DO("-C one status --json").out);
    CHECK_TEXT(DO("-C one check").err, "");
}

TEST(he_is_not_given_the_plan_or_orders_of_another_general)
{
    g_autoptr(State) state = table_with(
        "river-drou",
        "general French temper=bold\ngeneral British temper=cautious\nbattle Drou\nresolve 1");
    const Battle *truth = state_open_battle(state);
    const int camp = battle_participant(truth, unit(state, "F1"))->camp;
    g_autoptr(State) seen = state_as_seen_by_general(state, camp);
    const Battle *known = state_open_battle(seen);
    CHECK(truth->commands->len > 0);
    for (int i = 0; i < (int)truth->commands->len; i++) {
        const BattleCommand *command = battle_command(truth, i);
        CHECK(command->order.kind != ORDER_NONE);
        CHECK_INT(battle_command(known, i)->order.kind,
                  command->camp == camp ? command->order.kind : ORDER_NONE);
        CHECK_INT(battle_command(known, i)->post.depth, command->post.depth);
    }
    const Appreciation blank = {0};
    CHECK(memcmp(&truth->headquarters[!camp].plan, &blank, sizeof blank) != 0);
    CHECK(memcmp(&known->headquarters[!camp].plan, &blank, sizeof blank) == 0);
    CHECK(memcmp(&known->headquarters[camp].plan, &blank, sizeof blank) != 0);
}

TEST(he_is_not_told_which_cards_the_player_has_drawn)
{
    g_autoptr(State) state = table_with(
        "ceris-romagna", "general Rome temper=steady\nbattle Ceris sector=9 from=15 warning=1");
    Reserve *drawn = state_open_battle(state)->reserves.list->pdata[0];
    drawn->stage = STAGE_ON_THE_ROAD;
    for (int camp = 0; camp < CAMPS; camp++) {
        g_autoptr(State) seen = state_as_seen_by_general(state, camp);
        const Reserve *card = state_open_battle(seen)->reserves.list->pdata[0];
        CHECK_INT(card->stage, camp == drawn->pile->camp ? STAGE_ON_THE_ROAD : STAGE_IN_PILE);
    }
}
