#include "program.h"

static void play_three(void)
{
    begin_game("ford");
    CHECK_TEXT(shell("printf 'battle Ford\\nfire BA1 F3 10\\nadmin F3 pass\\nadmin F1 fail\\n' | "
                     "halfbound enter")
                   .err,
               "");
}

TEST(undo_and_redo_go_any_number_of_steps)
{
    play_three();
    const char *whole = file_text("journal.txt");
    for (int i = 0; i < 4; i++)
        DO("undo");
    CHECK_TEXT(status_of("battle"), "null");
    CHECK_HAS(file_text("journal.txt"), "# undone 3: fire BA1 F3 10:pass\n");
    REFUSED("undo", "nothing to undo");
    for (int i = 0; i < 4; i++)
        DO("redo");
    CHECK_TEXT(file_text("journal.txt"), whole);
    REFUSED("redo", "nothing to redo");
}

TEST(a_new_entry_ends_redo_for_good)
{
    play_three();
    CHECK_INT(shell("halfbound undo && halfbound undo && halfbound note new").status, 0);
    REFUSED("redo", "nothing to redo");
    DO("undo");
    CHECK_HAS(DO("redo").out, "note new");
    REFUSED("redo", "nothing to redo");
}

TEST(undoing_never_rerolls)
{
    play_three();
    DO("admin F1/1 r");
    const char *rolled = json_at("admin F1/1 r", "events.0.roll");
    DO("undo");
    DO("fire B1 F4 r");
    CHECK_TEXT(json_at("admin F1/5 roll", "events.0.roll"), rolled);
    DO("admin F1/1 r");
    CHECK_TEXT(json_at("amend 10 admin F1/2 r roll", "events.0.roll"), rolled);
}

TEST(a_correction_says_what_to_pencil)
{
    play_three();
    CHECK_HAS(DO("amend 5 admin F3 fail").out, "Pencil: F3 cross off 3 boxes (4 in all).");
    CHECK_HAS(DO("strike 6").out, "Pencil: F1 rub out 4 boxes (0 in all).");
    CHECK_HAS(DO("insert 4 fire BA1 F3 10").out, "Pencil: BA1 cross off 1 round (4 left).");
    CHECK_HAS(DO("amend 4 'fire BA1 F3 20'").out, "No card needs a different mark.");
    CHECK_TEXT(json_at("undo", "now"), "\"fire BA1 F3 10:pass\"");
}

TEST(amend_and_strike_move_no_line_and_erase_nothing)
{
    play_three();
    DO("amend 4 fire BA1 F3 99");
    DO("strike 6");
    CHECK_HAS(file_text("journal.txt"), "\nfire BA1 F3 99:fail\nadmin F3 pass\n# struck: admin F1 "
                                        "fail\n# correction: amended line 4 [");
    CHECK_HAS(file_text("journal.txt"), "], was: fire BA1 F3 10:pass\n");
}

TEST(corrections_are_undone_in_the_order_they_were_made)
{
    const char *const deeds[] = {
        "amend 6 admin F1 pass", "admin F1 pass",         "insert 4 set F4 hits=9", "strike 7",
        "insert 4 note first",   "amend 5 set F4 hits=3", "admin F2 fail"};
    enum { DEEDS = G_N_ELEMENTS(deeds) };
    const char *states[DEEDS + 1];
    play_three();
    for (int i = 0; i <= DEEDS; i++) {
        states[i] = DO("status --json").out;
        if (i < DEEDS)
            DO(deeds[i]);
    }
    for (int i = DEEDS; i-- > 0;) {
        DO("undo");
        CHECK_TEXT(DO("status --json").out, states[i]);
    }
    for (int i = 1; i <= DEEDS; i++) {
        DO("redo");
        CHECK_TEXT(DO("status --json").out, states[i]);
    }
}

TEST(undo_finds_its_line_after_an_edit_by_hand)
{
    play_three();
    DO("amend 6 admin F1 pass");
    file_edit("journal.txt", "fire BA1", "# two lines\n# of my own\nfire BA1");
    DO("undo");
    CHECK_TEXT(status_of("F1.hits"), "4");
    file_edit("journal.txt", "\nadmin F1 fail", "\nadmin F2 fail");
    CHECK_HAS(DO("redo").err, "edited by hand");
    CHECK_TEXT(status_of("F2.hits"), "4");
}

TEST(a_correction_is_judged_where_it_stands)
{
    play_three();
    REFUSED("insert 3 fire B2 F3 40", "no battle is open");
    REFUSED("amend 5 admin", "F3 (1 marker) must test");
    REFUSED("amend 99 admin", "the journal has no line 99");
    REFUSED("strike two", "the journal has no line two");
    REFUSED("strike 2", "this line is not an entry");
    REFUSED("insert 1 note x", "before the journal's head");
    REFUSED("amend 5 '# a comment'", "there is no entry here");
    CHECK_HAS(DO("insert 5 fire B2 F1 10").err,
              "journal.txt:6:1: warning: F1 (1 marker) must test");
}

TEST(an_amended_battle_keeps_its_date)
{
    begin_game("ford");
    DO("battle Ford date=1815-06-18");
    DO("amend 3 battle Bridge first=British");
    CHECK_TEXT(status_of("battle.date"), "\"1815-06-18\"");
}
