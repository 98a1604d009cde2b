/* amend with a unit's test, or with a word that mends a warning. */
#include "check.h"
#include "program.h"

#include <string.h>

static void play(const char *entries)
{
    begin_game("ford");
    file_put("entries", TEXT("battle Ford\n%s\n", entries));
    DO("enter entries");
}

static const char *amended(const char *words)
{
    return json_at(TEXT("amend %s", words), "now");
}

TEST(one_test_is_changed_and_the_rest_kept)
{
    play("fire B2:F3+10 40 B1:F1 r\nadmin F1 10 F3/4 20 ammo=BA1");
    const char *second = strstr(file_text("journal.txt"), "then fire B1");
    CHECK_HAS(amended("4 F3 99"), "fire B2 F3+10 99:fail then");
    CHECK_HAS(file_text("journal.txt"), scrap(g_strndup(second, strcspn(second, "\n"))));
    CHECK_TEXT(amended("5 Cuirassiers f"), "\"admin F1 10:pass F3/4 fail ammo=BA1\"");
    DO("undo");
    CHECK_TEXT(status_of("F3.hits"), "1");
}

TEST(a_melee_is_decided_afresh_after_a_changed_test)
{
    play("melee F3 B1 p p 6 5");
    CHECK_HAS(file_text("journal.txt"), "winner=F3");
    CHECK_HAS(amended("4 F3 f"), "melee F3 B1 fail pass 6 5 winner=B1");
}

TEST(the_remedy_for_an_inserted_shot_can_be_typed)
{
    play("fire B2 F1 40\nadmin F1 70");
    CHECK_HAS(DO("insert 5 fire B1 F3 90").err, "amend 6 F3 D100 gives the test");
    CHECK_TEXT(amended("6 F3 99"), "\"admin F1 70:pass F3 99:fail\"");
    CHECK_TEXT(DO("check").err, "");
    DO("undo");
    CHECK_HAS(amended("6 roll"), "r:");
    CHECK_TEXT(DO("check").err, "");
}

TEST(the_remedies_for_a_contradicted_result_can_be_typed)
{
    play("fire B2 F1 40\nadmin F1 70");
    CHECK_HAS(DO("insert 5 fire B1 F1 90").err, "amend 6 dice goes by the dice");
    CHECK_TEXT(amended("6 dice"), "\"admin F1 70:fail\"");
    CHECK_TEXT(DO("check").err, "");
    DO("undo");
    CHECK_TEXT(amended("6 anyway"), "\"admin F1 70:pass anyway\"");
    CHECK_TEXT(DO("check").err, "");
}

TEST(a_line_with_two_faults_is_mended_one_at_a_time)
{
    play("fire B2 F1 40\nadmin F1 70");
    DO("insert 5 fire B1:F1 90 BA1:F3 5");
    CHECK_TEXT(amended("6 F3 p"), "\"admin F1 70:pass F3 pass\"");
    CHECK_HAS(DO("check").err, "amend 6 dice");
}

TEST(bad_amendments_change_nothing)
{
    play("fire B2:F3 40 B1:F3 50 BA1:F1 p\nnote Smoke");
    REFUSED("amend 4 F3 10", "F3 tests more than once in line 4");
    REFUSED("amend 4 F2 10", "F2 makes no test in line 4");
    REFUSED("amend 5 F1 10", "F1 makes no test in line 5");
    REFUSED("amend 4 F1", "F1 needs its test");
    REFUSED("amend 4 F1 101", "101 is not a face of a d100");
    REFUSED("amend 4 F1 10 F1 20", "F1 is named twice");
    REFUSED("amend 4 F1 10 F9 20", "there is no unit called F9");
    REFUSED("amend 4 dice", "draws no warning");
}

TEST(an_entry_word_beats_a_name)
{
    play("set F1 name=Note\nfire B2 F1 40");
    CHECK_TEXT(amended("5 note 40"), "\"note 40\"");
}
