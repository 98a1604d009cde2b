/* What happened on the table stands, whatever is edited later. */
#include "program.h"
#include "table.h"

#include <string.h>

static void play(const char *entries)
{
    begin_game("ford");
    file_put("in.txt", scrap(g_strconcat("battle Ford\n", entries, NULL)));
    CHECK_TEXT(DO("enter in.txt").err, "");
}

TEST(a_stored_result_beats_its_die_until_it_is_deleted)
{
    play("fire B2 F3 40");
    file_edit("journal.txt", "40:pass", "90:pass");
    CHECK_HAS(DO("status").err, "journal.txt:4:12: warning: F3 rolled 90 against 75");
    CHECK_TEXT(status_of("F3.markers"), "1");
    file_edit("journal.txt", "90:pass", "90");
    CHECK_TEXT(DO("check").err, "");
    CHECK_TEXT(status_of("F3.markers"), "3");
}

TEST(an_edit_to_the_rules_changes_arithmetic_but_no_result)
{
    play("fire B2 F3 70\nadmin F3 70");
    file_edit("rules.ini", "morale = 85,", "morale = 50,");
    file_edit("rules.ini", "pass = 1\nfail = 4", "pass = 2\nfail = 4");
    CHECK_HAS(DO("check").err, "journal.txt:5:10: warning");
    CHECK_TEXT(status_of("F3.hits"), "2");
}

TEST(a_winner_stands_when_the_dice_no_longer_give_him)
{
    play("melee F1 B1 1 1 5 5 2 3\nmelee F3 B2 p p 8 7");
    file_edit("scenario.xml", "\"Guards\"", "\"Guards\" hits=\"5\"");
    file_edit("scenario.xml", " hits=\"10\"", "");
    file_edit("journal.txt", "8 7", "7 7");
    const char *warnings = DO("check").err;
    CHECK_HAS(warnings, "do not make B1 the winner");
    CHECK_HAS(warnings, "this die is spare");
    CHECK_HAS(warnings, "do not make F3 the winner");
    CHECK_TEXT(status_of("F1.markers"), "5");
    CHECK_TEXT(status_of("B2.markers"), "5");
}

TEST(only_the_part_with_an_unknown_unit_is_skipped)
{
    play("fire B1 F3 90\nfire FA1 B1 10\nmelee F1 B1 p p 1 9 support=B2\nadmin B1 f F1 40 F3 p "
         "won=B1:F4\nset B1,F4 hits=2");
    file_edit("scenario.xml", "id=\"B1\"", "id=\"B9\"");
    CHECK_HAS(DO("log").err, "there is no unit called B1");
    CHECK_TEXT(status_of("F3.hits"), "1");
    CHECK_TEXT(status_of("F1.hits"), "4");
    CHECK_TEXT(status_of("F4.hits"), "2");
    CHECK_TEXT(status_of("FA1.ammo"), "1");
    CHECK_HAS(pdf_text(scrap(g_strchomp(g_strdup(DO("print report").out)))), "B1");
}

TEST(replay_rolls_nothing)
{
    play("");
    file_put("journal.txt", scrap(g_strconcat(file_text("journal.txt"),
                                              "fire BA1 F3 r\nadmin F1/2 roll F4 fail\n", NULL)));
    CHECK_HAS(DO("check").err, "no die is rolled for a line in the journal");
    CHECK_TEXT(status_of("BA1.ammo"), "5");
    CHECK_TEXT(status_of("F1.hits"), "0");
    CHECK_TEXT(status_of("F4.hits"), "4");
}

TEST(results_outlive_their_battle_line_and_their_sides_name)
{
    play("admin F1 fail\nend winner=British");
    file_edit("scenario.xml", "\"British\"", "\"Allied\"");
    CHECK_TEXT(status_of("F1.hits"), "4");
    CHECK_TEXT(status_of("battle.open"), "false");
    CHECK_HAS(DO("strike 3").err, "no battle is open");
    CHECK_TEXT(status_of("F1.hits"), "4");
}

TEST(renaming_the_classes_keeps_each_units_place_on_the_ladder)
{
    play("set F1 class=veteran\nadmin F2 fail");
    file_edit("rules.ini", "green, seasoned, veteran, elite", "raw, line, old, guard");
    CHECK_TEXT(DO("set F4 class=guard").err, "");
    CHECK_TEXT(status_of("F1.class"), "\"old\"");
    CHECK_TEXT(status_of("B1.class"), "\"guard\"");
    file_edit("rules.ini", "old, guard", "old, heroes");
    CHECK_HAS(DO("check").err, "warning: the rules have no class called \"guard\"");
    CHECK_TEXT(status_of("F2.hits"), "4");
}

TEST(allies_keep_their_results_through_any_edit)
{
    begin_game("allies");
    file_put("in.txt", "battle L sides=French,'Austria, Hungary'+Russian first=Russian\nadmin R1 f "
                       "F1 p\nend winner=Russian\n");
    CHECK_TEXT(shell("tr \"'\" '\"' < in.txt | halfbound enter").err, "");
    file_edit("scenario.xml", "Austria, Hungary", "Austrian");
    CHECK_TEXT(status_of("battle.sides"), "[\"French\",\"Russian+Austrian\"]");
    CHECK_TEXT(status_of("battle.winner"), "\"Russian+Austrian\"");
    DO("strike 3");
    CHECK_TEXT(status_of("R1.hits"), "4");
    file_put("scenario.xml",
             "<scenario><side name='French'><unit id='F1' name='Alone'/></side></scenario>");
    CHECK_TEXT(status_of("F1.hits"), "1");
    DO("print report");
    CHECK_HAS(pdf_text("output/report.pdf"), "Alone");
}

TEST(a_line_that_cannot_be_parsed_can_be_mended_three_ways)
{
    const char *const mends[] = {"undo", "strike 5", "amend 5 note mended"};
    play("admin F1 fail");
    const char *broken =
        scrap(g_strconcat(file_text("journal.txt"), "melee F3 B2 30 90  14 5\n", NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(mends); i++) {
        file_put("journal.txt", broken);
        REFUSED("status", "journal.txt:5:20: error: 14 is not a face of a d10");
        REFUSED("check", "journal.txt:5:20");
        REFUSED("admin", "journal.txt:5:20");
        CHECK_TEXT(DO(mends[i]).err, "");
        CHECK_TEXT(status_of("F1.hits"), "4");
    }
}

TEST(check_reports_the_faults_of_all_three_files)
{
    play("note x\nnote y");
    file_edit("journal.txt", "note x\nnote y", "nite x\nfire \"B2");
    file_edit("rules.ini", "rounds = 6", "rounds = six");
    file_edit("rules.ini", "morale = 85,", "morale =");
    file_edit("scenario.xml", "stands=\"6\"", "stands=\"0\"");
    CHECK_TEXT(json_at("check", "errors"), "5");
    CHECK_TEXT(json_at("check", "faults.4.line"), "5");
}

TEST(a_later_journal_is_not_touched)
{
    play("note x");
    file_edit("journal.txt", "format=3", "format=4");
    REFUSED("undo", "format 4 comes from a later release");
}

static void play_demo(const char *folder)
{
    CHECK_TEXT(shell("halfbound new %s --from river-drou && halfbound -C %s enter '%s'", folder,
                     folder, in_tree("scenarios/river-drou/demo.txt"))
                   .err,
               "");
}

TEST(a_journal_entered_again_is_the_same_journal)
{
    play_demo("one");
    DO("-C one battle Again");
    CHECK_TEXT(shell("printf 'opportunity r\\nmelee F15 B9 roll\\nfire F1 F2 r anyway\\nadmin F3/2 "
                     "roll' | halfbound -C one enter")
                   .err,
               "");
    CHECK_TEXT(
        shell("halfbound new two --from river-drou && halfbound -C two enter one/journal.txt").err,
        "");
    CHECK_TEXT(strchr(file_text("two/journal.txt"), '\n'),
               strchr(file_text("one/journal.txt"), '\n'));
    CHECK_TEXT(DO("-C two --json status").out, DO("-C one --json status").out);
}

TEST(any_one_line_deleted_still_opens)
{
    play_demo("game");
    g_autoptr(Game) game = table_game("");
    for (int line = 1; line <= source_lines(game->journal); line++) {
        g_autoptr(Faults) faults = faults_new();
        const char *text = scrap(source_copy_line(game->journal, line));
        source_replace_line(game->journal, line, "");
        g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, faults);
        CHECK_INT(faults->errors, 0);
        CHECK(unit(state, "B8")->hits > 0);
        source_replace_line(game->journal, line, text);
    }
}

TEST(a_spare_die_in_any_stored_line_is_only_a_warning)
{
    play("layout 3\nfragility F1 1\nopportunity 3\nfire B2 F3 40\nbarrage FA1 B1 40\n"
         "melee F1 B1 1 1 9 2\nadmin F1 40 F3 40 B1 40\n"
         "guns F2 distance=1 6 6 strain=1");
    const char *journal = file_text("journal.txt");
    const char *units = json_at("status", "units");
    for (int line = 4; line <= 11; line++) {
        file_put("journal.txt", journal);
        shell("sed -i '%ds/$/ 4/' journal.txt", line);
        const Run run = shell("halfbound check");
        CHECK_INT(run.status, 0);
        CHECK_TEXT(json_at("status", "units"), units);
        CHECK_HAS(run.err, TEXT("journal.txt:%d:", line));
    }
    REFUSED("fire B2 F3 40 50", "has no use for");
}

TEST(opportunity_fire_keeps_its_line_of_the_table)
{
    play("opportunity 5\nfire F1 B1 p\nfire F2 B1 p");
    file_edit("rules.ini", "units = 1, 1, 1, 1, 2, 2", "units = 1, 1, 1, 1, 1, 1");
    CHECK_HAS(DO("check").err, "a 5 does not give 2/division");
    CHECK_HAS(DO("log").out, "2 units a division");
}
