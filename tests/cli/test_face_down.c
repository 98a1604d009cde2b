/* Nothing face down shows, and nothing face down is lost. */
#include "program.h"

#include "base/scramble.h"

#include <string.h>

/* Everything that a player could look at, short of opening the journal. */
static const char LOOK[] =
    "for w in status log check 'status N1 N2' 'log N3' 'fire B1 N1 5' 'fire R1 N2 5' 'fire R1 B1' "
    "'melee R1 B1 50 50' 'melee R1 B1 r r 1 x' 'call 3=1 2=6 6=6 cards=N1' 'guns N5 distance=1 2 "
    "2' 'fragility B1 3' undo redo; do "
    "halfbound $w; halfbound --json $w; done; "
    "for p in cards sheet setup report diary; do halfbound print $p; cksum output/$p.pdf; done";

static const char *play_with_seed(int seed, const char *then)
{
    return shell("exec 2>&1; rm -rf g; halfbound new g --seed %d --from '%s' >/dev/null; cd g; "
                 "halfbound battle Pass sector=7 from=11 warning=1 date=Spring; halfbound call 3=3 "
                 "6=6 2=6; "
                 "halfbound --json fragility Blue later; %s",
                 seed, in_tree("tests/files/sectors.xml"), then)
        .out;
}

TEST(games_that_differ_only_in_their_seed_look_the_same_until_the_cards_turn_up)
{
    const char *first = play_with_seed(1, LOOK);
    CHECK_HAS(first, "3 face down on the road");
    CHECK_HAS(first, "output/diary.pdf");
    for (int seed = 2; seed <= 4; seed++)
        CHECK_TEXT(play_with_seed(seed, LOOK), first);
    const char *on = "for i in 1 2 3 4 5 6; do halfbound admin; done";
    const char *arrived = play_with_seed(1, on);
    CHECK_HAS(arrived, "ARRIVING from the north");
    CHECK(strcmp(arrived, play_with_seed(2, on)) != 0);
}

TEST(the_journal_names_no_hidden_card_and_is_valid_input)
{
    play_with_seed(1, "true");
    const char *call = shell("grep ^call g/journal.txt").out;
    CHECK_HAS(call, "drawn=@");
    CHECK_LACKS(call, "N");
    begin_game("sectors");
    DO("enter g/journal.txt");
    CHECK_TEXT(file_text("journal.txt"), file_text("g/journal.txt"));
}

TEST(a_token_is_read_on_its_own_and_damage_is_only_a_warning)
{
    const char *token = scrap(scramble("Łódź1", 77, SCRAMBLE_WORD));
    CHECK_TEXT(scrap(unscramble(token)), "Łódź1");
    CHECK(strcmp(token, scrap(scramble("Łódź1", 78, SCRAMBLE_WORD))) != 0);

    play_with_seed(1, "sed 's/drawn=@....../drawn=@000000/' journal.txt > j && mv j journal.txt");
    const Run run = DO("-C g status --json");
    CHECK_HAS(run.err, "journal.txt:4:");
    CHECK_HAS(run.err, "damaged");
    CHECK_TEXT(json_at("-C g status", "piles.1.marching"), "2");
}

TEST(cards_that_were_drawn_stand_when_the_scenario_is_edited)
{
    begin_game("sectors");
    DO("battle Pass sector=7 from=11 warning=2");
    DO("call 3=7 6=6 2=6");
    file_edit("scenario.xml", "Hillmen 7\" sector=\"3\"", "Hillmen 7\" sector=\"1\"");
    CHECK_HAS(DO("status").err, "N7 is in none of these piles");
    CHECK_TEXT(status_of("N7.where"), "\"table\"");
    CHECK_TEXT(status_of("N1.where"), "\"table\"");
}

TEST(undoing_draws_the_same_cards_again)
{
    begin_game("sectors");
    DO("battle Pass sector=7 from=11 warning=3");
    DO("call 3=2 6=6 2=6");
    const char *first = DO("call 3=2 6=6 2=6").out;
    CHECK_HAS(first, "ARRIVING from the north: N");
    DO("undo");
    CHECK_TEXT(DO("call 3=2 6=6 2=6").out, first);
}

TEST(who_came_at_once_and_who_did_not_stands_when_the_rules_are_edited)
{
    begin_game("sectors");
    DO("battle Pass sector=7 from=11 warning=1");
    DO("call 3=1 6=1 2=6 cards=N1,W1");
    file_edit("rules.ini", "foot_days = 1", "foot_days = 0");
    CHECK_HAS(DO("status").err, "would have come at once");
    CHECK_TEXT(status_of("N1.where"), "\"hidden\"");
    file_edit("rules.ini", "foot_days = 0", "foot_days = 2");
    file_edit("scenario.xml", "name=\"Horse\" arm=\"cavalry\"", "name=\"Horse\"");
    CHECK_HAS(DO("status").err, "W1 would not have come at once");
    CHECK_TEXT(status_of("W1.where"), "\"table\"");
    CHECK_HAS(DO("strike 4").out, "Table: W1 comes off.");
}

TEST(a_refusal_does_not_count_the_markers_of_a_unit_that_it_would_have_turned_up)
{
    begin_game("ford");
    DO("battle Ford then fragility French later");
    REFUSED("fire B2 F3 78 then admin", "F3 must test");
}
