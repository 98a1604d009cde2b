/* A kill, a full disk or an editor's save, at each moment when the program touches the disk. */
#include "program.h"

#include <string.h>

typedef struct {
    Run run;
    const char *call; /* that the mishap befell; "" if the program ended first */
} Trial;

/* On a fresh copy of the folder "before". */
static Trial suffer(const char *mishap, int moment, const char *words)
{
    const Run run = shell("rm -rf now struck; cp -a before now; export STRUCK=\"$PWD/struck\"; cd "
                          "now; MISHAP='%s %d' '%s-unlucky' %s",
                          mishap, moment, program_path(), words);
    return (Trial){run, file_text("struck")};
}

/* Every name and every byte. */
static const char *contents(const char *folder, bool hidden_too)
{
    return shell("cd %s && find . %s -type f -exec cksum {} + -o -print | sort", folder,
                 hidden_too ? "" : "-name '.?*' -prune -o")
        .out;
}

static void begin(void)
{
    shell("halfbound new before --seed 1 --from '%s' && cd before && halfbound battle Ford && "
          "halfbound fire B2 F3 40 && echo old > output/sheet.pdf",
          in_tree("tests/files/ford.xml"));
}

static const char *const CHANGES[] = {"general French then deploy then resolve 3",
                                      "admin F3 roll",
                                      "undo",
                                      "amend 4 fire B2 F3 90",
                                      "print sheet",
                                      "export hits -o hits.csv",
                                      "new games/new --from river-drou --seed 1"};

/* The same command, left to finish, in the folder "after". */
static const char *finished(const char *words)
{
    CHECK_INT(shell("rm -rf after; cp -a before after; cd after; halfbound %s", words).status, 0);
    return contents("after", true);
}

TEST(a_kill_leaves_the_old_or_the_new_and_the_next_try_tidies_up)
{
    begin();
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        const char *after = finished(CHANGES[i]);
        int moment = 1;
        for (; *suffer("kill", moment, CHANGES[i]).call; moment++) {
            if (g_str_equal(contents("now", true), after))
                continue;
            /* The folder above the new game is no part of it. */
            shell("mkdir -p before/games now/games");
            CHECK_TEXT(contents("now", false), contents("before", false));
            shell("rmdir before/games now/games");
            CHECK_INT(shell("cd now && halfbound %s", CHANGES[i]).status, 0);
            CHECK_TEXT(contents("now", true), after);
        }
        CHECK(moment > 5);
    }
}

TEST(a_full_disk_changes_nothing_and_leaves_nothing)
{
    begin();
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        const char *after = finished(CHANGES[i]);
        int refusals = 0;
        Trial trial;
        for (int moment = 1; *(trial = suffer("full", moment, CHANGES[i])).call; moment++) {
            /* Only the sync of a folder, once all is in place, may fail unheeded. */
            CHECK(trial.run.status == 1 || g_str_equal(trial.call, "fsync"));
            CHECK_TEXT(contents("now", true),
                       trial.run.status == 0 ? after : contents("before", true));
            refusals += strstr(trial.run.err, "make room on the disk") != NULL;
        }
        CHECK(refusals >= 4);
    }
}

/* But for the instant between the last look and the rename, which no program can close. */
TEST(an_editors_save_is_never_lost)
{
    begin();
    int refusals = 0;
    Trial trial;
    for (int moment = 1; *(trial = suffer("edit", moment, "note mine")).call; moment++) {
        if (g_str_equal(trial.call, "rename"))
            continue;
        CHECK_HAS(file_text("now/journal.txt"), "note from the editor\n");
        CHECK_INT(strstr(file_text("now/journal.txt"), "note mine") == NULL, trial.run.status);
        refusals += strstr(trial.run.err, "another program saved it") != NULL;
    }
    CHECK_INT(refusals, 3);
}

TEST(a_game_that_was_killed_while_it_began_in_an_old_folder_can_begin_again)
{
    shell("mkdir before");
    const char *words = "new . --from river-drou --seed 1";
    const char *after = finished(words);
    int moment = 1;
    for (; *suffer("kill", moment, words).call; moment++) {
        shell("cd now && test -e journal.txt || halfbound %s", words);
        CHECK_TEXT(contents("now", true), after);
    }
    CHECK(moment > 5);
}
