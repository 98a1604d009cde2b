/* The old journal or the new one, whole, and as the player keeps it. */
#include "program.h"

#include <glib/gstdio.h>

TEST(a_file_of_entries_is_taken_whole_or_not_at_all)
{
    begin_game("ford");
    file_put("in.txt", "battle Ford\n\n# fine so far\nfire B2 F3\nadmin F3 10\nfire B2 F3 400\n");
    REFUSED("enter in.txt", "in.txt:4:9: error: F3 tests at 75");
    REFUSED("enter < in.txt", "standard input:6:12: error: 400 is not a face");
    REFUSED("enter missing.txt", "missing.txt: error: cannot read it");
}

TEST(encoding_and_line_endings_are_kept)
{
    begin_game("ford");
    DO("note Blücher");
    shell("sed 's/$/\\r/' journal.txt | iconv -f UTF-8 -t UTF-16 > wide && mv wide journal.txt");
    DO("note Кутузов");
    CHECK_HAS(shell("iconv -f UTF-16 -t UTF-8 journal.txt").out,
              "note Blücher\r\nnote Кутузов\r\n");

    file_put("journal.txt", "# Halfbound journal format=3 seed=1\nnote Bl\xFC"
                            "cher");
    DO("note é");
    CHECK_HAS(file_text("journal.txt"), "note Bl\xFC"
                                        "cher\nnote \xE9\n");
    CHECK_HAS(DO("note Łódź").err, "now saved as UTF-8");
    CHECK_HAS(file_text("journal.txt"), "note Blücher\nnote é\nnote Łódź\n");
}

TEST(permissions_and_links_are_kept)
{
    begin_game("ford");
    shell("mkdir safe && mv journal.txt safe/j && ln -s safe/j journal.txt && chmod 660 safe/j");
    DO("note linked");
    GStatBuf status;
    CHECK(g_file_test("journal.txt", G_FILE_TEST_IS_SYMLINK));
    CHECK_INT(g_stat("safe/j", &status), 0);
    CHECK_INT((status.st_mode & 0777), 0660);
    CHECK_HAS(file_text("safe/j"), "note linked");
    g_chmod("safe/j", 0444);
    REFUSED("note more", "read-only");
    REFUSED("undo", "read-only");
}

TEST(a_failed_write_changes_nothing)
{
    begin_game("ford");
    const char *before = file_text("journal.txt");
    const Run run = shell("ulimit -f 4; halfbound note %s", scrap(g_strnfill(5000, 'x')));
    CHECK_INT(run.status, 1);
    CHECK_HAS(run.err, "nothing was changed");
    CHECK_TEXT(file_text("journal.txt"), before);
    CHECK_INT(shell("ulimit -f 4; halfbound new other --from river-drou").status, 1);
    CHECK_HAS(shell("ulimit -f 4; halfbound new other --from river-drou").err,
              "other: error: cannot");
    CHECK_TEXT(shell("ls -A").out, "journal.txt\noutput\nrules.ini\nscenario.xml\n");
}

TEST(commands_at_once_each_wait_their_turn)
{
    begin_game("ford");
    CHECK_TEXT(shell("for n in $(seq 30); do halfbound note $n & done; wait").err, "");
    CHECK_TEXT(shell("grep '^note' journal.txt | sort -u | grep -c .").out, "30\n");
    CHECK_TEXT(shell("for n in $(seq 8); do halfbound new race --from river-drou --title $n "
                     ">/dev/null 2>&1 && echo won & done; wait; ls -A race; ls -A | grep halfbound")
                   .out,
               "won\njournal.txt\noutput\nrules.ini\nscenario.xml\n");
}

TEST(new_never_overwrites_a_game)
{
    begin_game("ford");
    DO("note precious");
    REFUSED("new . --from river-drou", "a game is never overwritten");
    REFUSED("print cards -o journal.txt", "one of the game's own files");
    CHECK_HAS(file_text("scenario.xml"), "The Ford");
}

TEST(new_takes_a_folder_house_rules_and_a_title)
{
    begin_game("ford");
    DO("note not copied");
    file_edit("rules.ini", "rounds = 6", "rounds = 9");
    file_put("house.ini", "[fire]\nheld = -40\n");
    DO("new copy --from . --rules house.ini --title 'Horse & \"Foot\"' --seed=77");
    CHECK_TEXT(json_at("-C copy status", "title"), "\"Horse & \\\"Foot\\\"\"");
    CHECK_TEXT(json_at("-C copy status", "units.BA1.ammo"), "9");
    CHECK_HAS(file_text("copy/rules.ini"), "held = -40");
    CHECK_HAS(file_text("copy/journal.txt"), "seed=77");
    CHECK_LACKS(file_text("copy/journal.txt"), "not copied");
    CHECK_HAS(DO("new empty").out, "write them into scenario.xml");
    REFUSED("new x --from river-dru", "did you mean river-drou?");
    REFUSED("new x --seed many", "--seed cannot be");
}
