/* The program on a pseudo-terminal, as a player has it. */
#include "program.h"

#include "os/progress.h"
#include "view/common/tree.h"

#include <poll.h>
#include <pty.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE = 20000 }; /* milliseconds; only a failing test waits so long */

typedef struct {
    int terminal;
    pid_t program;
} Seat;

static Seat sit_down(const char *word, const char *no_colour)
{
    Seat seat = {-1, 0};
    seat.program =
        forkpty(&seat.terminal, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 200});
    CU_ASSERT_FATAL(seat.program >= 0);
    if (seat.program == 0) {
        g_setenv("TERM", "xterm", TRUE);
        g_setenv("LC_ALL", "C", TRUE);
        g_setenv("NO_COLOR", no_colour, TRUE);
        g_setenv("XDG_STATE_HOME", g_get_current_dir(), TRUE);
        execl(program_path(), program_path(), word, NULL);
        _exit(1);
    }
    return seat;
}

/* Types the keys, and returns what is shown up to `awaited`. */
static const char *type_in(Seat seat, const char *keys, const char *awaited)
{
    CHECK_INT(write(seat.terminal, keys, strlen(keys)), strlen(keys));
    GString *shown = g_string_new(NULL);
    for (char byte; !g_str_has_suffix(shown->str, awaited) &&
                    poll(&(struct pollfd){seat.terminal, POLLIN, 0}, 1, PATIENCE) > 0 &&
                    read(seat.terminal, &byte, 1) == 1;)
        g_string_append_c(shown, byte);
    CHECK_HAS(shown->str, awaited);
    /* Keys that come before the editor has taken over would be read as plain text. */
    struct termios mode;
    for (int waited = 0;
         (g_str_has_suffix(awaited, "> ") || g_str_has_suffix(awaited, ": ")) &&
         waited < PATIENCE && tcgetattr(seat.terminal, &mode) == 0 && (mode.c_lflag & ICANON);
         waited++)
        g_usleep(1000);
    return scrap(g_string_free(shown, FALSE));
}

static void leave(Seat seat, const char *keys)
{
    int status = -1;
    CHECK_INT(write(seat.terminal, keys, strlen(keys)), strlen(keys));
    for (char byte; read(seat.terminal, &byte, 1) == 1;)
        continue;
    waitpid(seat.program, &status, 0);
    CHECK_INT(status, 0);
    close(seat.terminal);
}

static Seat sit_at_the_ford(void)
{
    begin_game("ford");
    const Seat seat = sit_down("enter", "1");
    type_in(seat, "", "no battle> ");
    type_in(seat, "battle Ford\n", "bound 1 French> ");
    return seat;
}

TEST(the_prompt_saves_each_line_and_takes_commands)
{
    const Seat seat = sit_at_the_ford();
    CHECK_HAS(type_in(seat, "fire B2 F3 400\n", "French> "), "400 is not a face of a d100");
    type_in(seat, "admin F1 fail\n", "bound 1 British> ");
    CHECK_TEXT(status_of("F1.hits"), "4");
    type_in(seat, "note Łódź's \"own\n", "British> ");
    CHECK_HAS(type_in(seat, "halfbound status \"Horse Division\"\n", "British> "), "Dragoons");
    type_in(seat, "amend 4 admin d’Hautpoul pass\n", "British> ");
    CHECK_HAS(type_in(seat, "print cards F3 --paper letter\n", "British> "), "cards-extra.pdf");
    CHECK_HAS(type_in(seat, "status --jsn\n", "British> "), "did you mean --json?");
    leave(seat, "quit\n");
    CHECK_HAS(file_text("journal.txt"), "admin F3 pass\nnote Łódź's \"own\n");
}

TEST(the_prompt_asks_for_each_missing_die)
{
    const Seat seat = sit_at_the_ford();
    type_in(seat, "f b2:f3 ba1:f3\n", "F3 needs 75: ");
    CHECK_HAS(type_in(seat, "400\n", "F3 needs 75: "), "Give 1 to 100, p or f.");
    type_in(seat, "90\n", "F3 needs 45: ");
    CHECK_HAS(type_in(seat, "\n", "French> "), "BA1 at F3");
    CHECK(g_regex_match_simple(
        "fire B2 F3 90:fail then fire BA1 F3 \\d+r:", file_text("journal.txt"), 0, 0));
    type_in(seat, "m f1 b1 p\n", "B1 needs 73: ");
    type_in(seat, "p\n", "F1 multiplies a d10 by 9: ");
    type_in(seat, "6\n", "B1 multiplies a d10 by 9: ");
    type_in(seat, "6\n", "A tie. F1 multiplies a d10 by 9: ");
    type_in(seat, "1\n", ": ");
    CHECK_HAS(type_in(seat, "0\n", "French> "), "F1 falls back");
    type_in(seat, "a f\n", "F3 needs ");
    type_in(seat, "", ": ");
    type_in(seat, "roll\n", "bound 1 British> ");
    leave(seat, "\004");
    CHECK_TEXT(status_of("F1.hits"), "4");
}

TEST(an_interrupt_at_a_die_drops_the_whole_entry)
{
    const Seat seat = sit_at_the_ford();
    const char *before = file_text("journal.txt");
    type_in(seat, "b fa1:b1 p fa1:b2\n", "B2 needs 65: ");
    CHECK_HAS(type_in(seat, "\003", "French> "), "That entry is dropped");
    CHECK_TEXT(file_text("journal.txt"), before);
    CHECK_HAS(type_in(seat, "odds f b2 f3\n", "French> "), "75%");
    leave(seat, "\004");
}

TEST(the_game_is_not_held_while_a_die_is_asked_for)
{
    const Seat seat = sit_at_the_ford();
    type_in(seat, "f b2 f3\n", "F3 needs 75: ");
    DO("fire B1 F3 p");
    type_in(seat, "70\n", "F3 needs 65: ");
    type_in(seat, "70\n", "French> ");
    leave(seat, "\004");
    CHECK_HAS(file_text("journal.txt"), "fire B1 F3 pass\nfire B2 F3 70:fail\n");
}

TEST(against_a_general_dice_alone_go_to_the_entry_that_the_prompt_names)
{
    CHECK_INT(shell("halfbound new g --from river-drou --seed 1 && mv g/* .").status, 0);
    DO("general French temper=idle then battle Drou then deploy Picton 36,17 Hill Stim Cole right");
    const Seat seat = sit_down("enter", "1");
    type_in(seat, "", "French, volley> ");
    type_in(seat, "v roll\n", "French, shoot> ");
    type_in(seat, "01 roll\n", "French, admin> ");
    CHECK(g_regex_match_simple("^barrage BA\\d F\\d+ 1:pass", file_text("journal.txt"),
                               G_REGEX_MULTILINE, 0));
    leave(seat, "\004");
}

TEST(letters_and_questions_are_for_the_prompt_alone)
{
    begin_game("ford");
    DO("battle Ford");
    CHECK_INT(shell("halfbound f B2 F3 40").status, 2);
    CHECK_HAS(shell("echo f B2 F3 40 | halfbound enter").err, "there is no entry called f");
    REFUSED("fire B2:F3", "F3 tests at 75");
}

/* Types what follows each prompt and each question, and compares all that is shown. */
TEST(the_tutorial_is_what_the_prompt_shows)
{
    CHECK_INT(shell("halfbound new g --from river-drou --seed 1 && mv g/* .").status, 0);
    const char *page =
        shell("sed -n '/^```prompt/,/^```$/p' '%s' | grep -v '^```'; printf 'no battle> '",
              in_tree("docs/tutorial.md"))
            .out;
    g_auto(GStrv) pieces = g_regex_split_simple(
        "^(no battle> |bound \\d+ \\w+> |\\w+ needs \\d+: )(.*\n|$)", page, G_REGEX_MULTILINE, 0);
    CHECK(g_strv_length(pieces) > 30);
    const Seat seat = sit_down("enter", "1");
    type_in(seat, "", pieces[1]);
    for (guint i = 2; i + 2 < g_strv_length(pieces); i += 3) {
        g_autoptr(GString) shown = g_string_new(type_in(seat, pieces[i], pieces[i + 2]));
        g_string_replace(shown, "\r", "", 0);
        CHECK_TEXT(shown->str, TEXT("%s%s%s", pieces[i], pieces[i + 1], pieces[i + 2]));
    }
    leave(seat, "quit\n");
}

TEST(tab_completes_words_ids_and_options)
{
    const Seat seat = sit_at_the_ford();
    type_in(seat, "mel\tf3 ba\tp p win\tf3\t\n", "French> ");
    CHECK_HAS(file_text("journal.txt"), "melee F3 BA1 pass pass winner=F3");
    CHECK_HAS(type_in(seat, "fire B\t", "BA1"), "B1  B2  BA1");
    leave(seat, "\025\004");
}

TEST(history_lasts_from_one_sitting_to_the_next)
{
    Seat seat = sit_at_the_ford();
    type_in(seat, "admin F1 p\n", "British> ");
    leave(seat, "\004");
    seat = sit_down("enter", "1");
    type_in(seat, "", "British> ");
    type_in(seat, "\020\n", "bound 2 French> ");
    leave(seat, "\004");
    CHECK_TEXT(status_of("F1.hits"), "2");
}

TEST(an_interrupt_drops_only_the_line_and_an_edit_is_noticed)
{
    const Seat seat = sit_at_the_ford();
    type_in(seat, "admin F1 f", "F1 f");
    CHECK_HAS(type_in(seat, "\003", "French> "), "That line is dropped");
    DO("admin F2 f");
    CHECK_HAS(type_in(seat, "admin\n", "bound 2 French> "), "changed from outside meanwhile");
    leave(seat, "exit\n");
    CHECK_TEXT(status_of("F1.hits"), "0");
    CHECK_TEXT(status_of("F2.hits"), "4");
}

TEST(colour_is_for_a_terminal_that_has_not_refused_it)
{
    begin_game("ford");
    CHECK_LACKS(DO("status").out, "\033");
    const Seat coloured = sit_down("status", "");
    CHECK_HAS(type_in(coloured, "", "NAME."), "\033[1mNext:");
    leave(coloured, "");
    const Seat plain = sit_down("status", "1");
    CHECK_LACKS(type_in(plain, "", "NAME."), "\033");
    leave(plain, "");
}

TEST(progress_shows_only_once_its_delay_is_over)
{
    FILE *terminal = fopen("shown", "w");
    Progress progress = progress_begin(terminal, G_MAXINT32);
    progress_step(&progress, "Early", 1, 9);
    progress_end(&progress);
    progress = progress_begin(terminal, 0);
    progress_step(&progress, "Printing", 2, 9);
    progress_end(&progress);
    progress_step(&progress, "Late", 3, 9);
    fclose(terminal);
    CHECK_TEXT(file_text("shown"), "\r\033[KPrinting: 2 of 9\r\033[K");
}

static const char *completed(const char *line)
{
    file_put("try.bash",
             scrap(g_strdup_printf(". ./completion; COMP_LINE='%s'; COMP_POINT=${#COMP_LINE}; "
                                   "_halfbound '%s'; echo -n \"${COMPREPLY[*]}\"",
                                   line, program_path())));
    return shell("halfbound help --bash > completion; bash try.bash").out;
}

TEST(bash_completes_from_the_tables_and_the_game)
{
    begin_game("ford");
    CHECK_TEXT(completed("halfbound st"), "state status strike");
    CHECK_TEXT(completed("halfbound print re"), "reference report");
    CHECK_TEXT(completed("halfbound new x --from ri"), "river-drou");
    CHECK_TEXT(completed("halfbound print cards --pa"), "--paper");
    CHECK_TEXT(completed("halfbound -C . melee F3 B2 support=F4,fa"), "F4,FA1");
    CHECK_TEXT(completed("halfbound rule fire.h"), "fire.held=");
}

TEST(the_manual_page_has_every_command_and_entry)
{
    const Run run = shell("halfbound help --man | groff -man -ww -Tascii -P-cbou -rLL=300n");
    CHECK_TEXT(run.err, "");
    g_autoptr(json_t) topics = json_loads(DO("help --json").out, 0, NULL);
    json_array_extend(json_object_get(topics, "commands"), json_object_get(topics, "entries"));
    FOR_EACH_JSON (topic, json_object_get(topics, "commands"))
        CHECK_HAS(run.out, tree_text(topic, "example"));
}
