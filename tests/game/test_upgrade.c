/* Games of earlier releases, played on. test_frozen.c checks that they open as they were. */
#include "program.h"

static void copy_frozen(const char *game)
{
    shell("cp -R '%s/%s/.' . && rm -f *.json", in_tree("tests/frozen"), game);
}

TEST(an_old_journal_is_marked_once_and_only_when_it_is_written_to)
{
    copy_frozen("0.1.0/river-drou");
    const char *before = file_text("journal.txt");
    DO("status");
    DO("print report");
    REFUSED("fire F1", "needs");
    CHECK_TEXT(file_text("journal.txt"), before);
    const char *log = DO("log").out;

    DO("note one");
    DO("note two");
    CHECK_HAS(file_text("journal.txt"), "format=3");
    CHECK_TEXT(shell("grep -c 'An earlier release' journal.txt").out, "1\n");
    CHECK(g_str_has_prefix(DO("log").out, log));
    CHECK_TEXT(DO("check").err, "");
}

TEST(todays_rules_hold_from_the_next_entry_on)
{
    file_put("rules.ini", "[halfbound]\nformat = 1\n");
    shell("cp '%s' scenario.xml", in_tree("tests/files/ford.xml"));
    file_put("journal.txt", "# Halfbound journal format=1 seed=1\nbattle Ford\nadmin B1 f\n");
    CHECK_HAS(DO("admin B1 f").out, "Score");
    CHECK_TEXT(shell("halfbound log | grep -c Score").out, "1\n");
}

TEST(a_later_rule_judges_only_later_lines)
{
    copy_frozen("0.1.0/texas-1836");
    const char *storm = "set M1,M2,M3,M4 at=Goliad\nsiege M3 6 at=Goliad losses=10,100 times=0\n";
    file_put("journal.txt",
             TEXT("# Halfbound journal format=1 seed=1\n%smove M3 Refugio\n", storm));
    CHECK_TEXT(DO("check").err, "");
    REFUSED("move M4 Refugio", "combat follows movement");
}

TEST(a_retired_key_keeps_its_effect_on_old_lines)
{
    copy_frozen("0.2.0/texas-1836");
    const char *storm = "set M1,M2,M3,M4 at=Goliad\nsiege M3 6 at=Goliad losses=10,100 times=0\n"
                        "move M3 Refugio\n";
    file_put("journal.txt", TEXT("# Halfbound journal format=2 seed=1\n%s", storm));
    CHECK_HAS(shell("halfbound check").err, "combat follows movement");
    file_put("journal.txt", TEXT("# Halfbound journal format=2 seed=1\nrule fire.held=-20 "
                                 "combat.after_movement=no\n%s",
                                 storm));
    CHECK_TEXT(DO("check").err, "");
    CHECK_TEXT(json_at("log", "entries.0.events.1.key"), "\"combat.after_movement\"");
    CHECK_TEXT(DO("print diary").err, "");
    REFUSED("rule combat.after_movement=yes", "there is no rule called");
}

TEST(an_old_journal_with_face_down_words_can_be_entered_into_a_new_game)
{
    DO("new . --from etrusia");
    shell("head -5 '%s' > old.txt", in_tree("tests/frozen/0.1.0/etrusia/journal.txt"));
    DO("enter old.txt");
    CHECK_TEXT(json_at("status", "campaign.plans.1.face_down"), "true");
    CHECK_HAS(DO("plan Etruscan").out, "The plan of the Etruscan side");
}

TEST(a_plan_that_was_chosen_without_a_die_in_the_first_release_is_read)
{
    copy_frozen("0.1.0/etrusia");
    file_put("journal.txt", "# Halfbound journal format=1 seed=1\nplan Etruscan 0:2\n");
    CHECK_TEXT(DO("check").err, "");
    const char *plan = json_at("status", "campaign.plans.1.plan");
    DO("new today --from etrusia");
    DO("-C today plan Etruscan +2");
    CHECK_TEXT(json_at("-C today status", "campaign.plans.1.plan"), plan);
}
