/* Answers stay short enough to read at the table. */
#include "check.h"
#include "program.h"

#include <string.h>

static void play(const char *game, const char *entries)
{
    if (game[0] == '-')
        CHECK_INT(shell("halfbound new g %s --seed 1 && mv g/* .", game).status, 0);
    else
        begin_game(game);
    file_put("entries", entries);
    DO("enter entries");
}

static size_t widest(const char *text)
{
    size_t most = 0;
    for (; *text; text += strcspn(text, "\n") + 1)
        most = MAX(most, strcspn(text, "\n"));
    return most;
}

static int rows(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

TEST(the_last_half_bounds_are_counted_back_from_the_last_with_play)
{
    play("ford", "battle Ford\nadmin F1 p\nfire B1 F2 p\nadmin p\nnote Smoke\n");
    CHECK_TEXT(json_at("log --last", "entries.0.text"), "\"fire B1 F2 pass\"");
    CHECK_TEXT(json_at("log --last 2", "entries.0.line"), "3");
    CHECK_TEXT(json_at("log --last=99", "entries.0.line"), "3");
    DO("fire F1 B1 p");
    CHECK_TEXT(json_at("log --last", "entries.0.text"), "\"note Smoke\"");
    CHECK_TEXT(json_at("log --last 2 B1", "entries.1.line"), "8");
    CHECK_HAS(DO("log --last F2").out, "No entry concerns them in that time.");
    REFUSED("log --last 0", "--last");
    REFUSED("log --last -1", "--last");
}

TEST(the_last_turns_may_begin_inside_a_stored_next)
{
    play("--from germany-1813", "order FR1 Berlin\nnext 4 roll\n");
    const char *last = DO("log --last").out;
    CHECK_HAS(last, "    4  next, stored as ");
    CHECK_HAS(last, "-- turn 4, ");
    CHECK_LACKS(last, "-- turn 3, ");
    CHECK_LACKS(DO("log").out, " then ");
    CHECK_HAS(DO("status").out, "Last, in line 4: next, stored as ");
    CHECK_HAS(json_at("log", "entries.1.text"), " then next then ");
    CHECK_HAS(DO("undo").out, "Undid line 4: next, stored as ");
}

TEST(a_long_line_is_shown_whole_on_several_rows)
{
    play("--from river-drou", "battle Drou\nfire B1:F1 B2:F2 B3:F3 B4:F4 B5:F5 B6:F6 B7:F7 roll\n");
    const char *log = DO("log").out;
    CHECK(widest(log) <= 100);
    CHECK_HAS(log, "\n       then fire B");
    CHECK_HAS(log, "B12,BA3\n");
    CHECK_HAS(log, "B7 at F7");
    CHECK(widest(DO("amend 4 F7 1").out) <= 100);
}

TEST(status_opens_with_what_a_returning_player_needs)
{
    play("ford", "battle Ford objectives=Mill,Hill bounds=9\nnote Hold the mill\ntake French Hill\n"
                 "set F3,F4 hits=10\nset F1 hits=14\nadmin\n");
    CHECK(g_str_has_prefix(
        DO("status").out,
        "Ford: bound 1, British half\n"
        "Score: losses French 42%, British 25%; objectives 1 to 1; night falls after bound 9.\n"
        "Broken: French Horse Division, 50%.\n"
        "Shaken: French Foot Division, 35%.\n"
        "Held by French: Hill.\nHeld by British: Mill.\n"
        "Note, in line 4: Hold the mill\n"
        "Last, in line 8: admin\n"
        "Due: the verdict."));
}

TEST(a_battle_opens_in_a_few_lines_however_many_sheets_are_wiped)
{
    play("--from river-drou", "battle One\nset French,British hits=4\nadmin ammo=FA1\nend draw\n");
    const char *answer = DO("battle Two").out;
    CHECK_HAS(answer, "35 units recover all their hits.");
    CHECK_HAS(answer, "rub out every box of F1-F16, FA1-FA4, B1-B12, BA1-BA3;");
    CHECK_HAS(answer, "FA1 restore 1 round");
    CHECK(rows(answer) <= 6);
    CHECK_HAS(DO("fragility French up=F2").out, "Unchanged today: F1, F3-F16, FA1-FA4.");
    DO("end draw");
    DO("rule series.recovery=50");
    DO("battle Three then set French hits=4 then end draw");
    answer = DO("battle Four").out;
    CHECK_HAS(answer, "20 units recover 40 hits, and keep 40.");
    CHECK_HAS(answer, "rub out some boxes of F1-F16, FA1-FA4, as status shows");
}

TEST(a_key_turns_the_pencil_lines_off)
{
    play("ford", "battle Ford\nrule print.pencil=no\n");
    CHECK_LACKS(DO("admin F1 f").out, "Pencil");
    CHECK_LACKS(DO("undo").out, "Pencil");
    DO("fire B1 F1 p");
    CHECK_HAS(DO("undo").out, "Markers: F1 has 0, not 1.");
    CHECK_TEXT(json_at("admin F1 f", "pencil.0.now"), "4");
}

TEST(a_battle_says_why_troops_near_it_make_no_pile)
{
    play("sectors", "set N1,N2,N3,N4,N5,N6,N7,W1,W2,D1,D2 sector=1\n");
    const char *answer = DO("battle Pass sector=7 from=11 warning=2").out;
    CHECK_HAS(answer, "No pile for Blue in sector 3: it holds only a garrison");
    CHECK_HAS(answer, "in sector 4: it touches only at a corner, and no road joins them.");
    CHECK_HAS(answer, "in sector 8: a barrier lies between.");
    CHECK_HAS(answer, "in sector 11: the attacker comes through it.");
    DO("undo");
    DO("set NG,E1,X1,S1 sector=1");
    CHECK_HAS(DO("battle Pass sector=7 from=11 warning=2").out,
              "No pile for Blue: none of its units is in a sector next to 7.");
}
