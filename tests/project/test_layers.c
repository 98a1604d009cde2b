/* The shape of the source tree, as docs/architecture.md gives it. */
#include "program.h"

#include "base/text.h"

#include <string.h>

/* Lowest first. */
static const char *const LAYERS[] = {"base",
                                     "os",
                                     "formats",
                                     "formats/workbook",
                                     "model",
                                     "load",
                                     "load/spreadsheet",
                                     "load/conversion",
                                     "rules/common",
                                     "rules/table",
                                     "rules/battle",
                                     "rules/setup",
                                     "rules/map",
                                     "rules/campaign",
                                     "rules/turn",
                                     "rules",
                                     "odds",
                                     "general/search",
                                     "general/steps",
                                     "general/map",
                                     "general/drill",
                                     "general/table",
                                     "general/play",
                                     "entry/common",
                                     "entry/campaign",
                                     "entry/battle",
                                     "entry/setup",
                                     "entry/general",
                                     "entry/anytime",
                                     "entry",
                                     "game",
                                     "view/common",
                                     "view/prose",
                                     "view/story",
                                     "view/json",
                                     "view/terminal",
                                     "view/pages",
                                     "print/marks",
                                     "print/pdf",
                                     "print/parts",
                                     "print",
                                     "print/web",
                                     "cli",
                                     "screen/page",
                                     "screen",
                                     NULL};

/* The output of a command that is run at the top of the source tree. */
static const char *in_source(const char *command)
{
    const Run run = shell("cd '%s' && %s", in_tree("."), command);
    CHECK_TEXT(run.err, "");
    return run.out;
}

/* Of a path below src/ or include/; -1 if its folder is not listed. */
static int layer_of(const char *path)
{
    return text_index(scrap(g_path_get_dirname(path)), LAYERS);
}

TEST(a_folder_includes_only_those_below_it)
{
    g_auto(GStrv) includes = g_strsplit(in_source("grep -r '^#include \"' src include"), "\n", -1);
    CHECK(g_strv_length(includes) > 100);
    for (int i = 0; includes[i] && *includes[i]; i++) {
        g_auto(GStrv) parts = g_strsplit_set(includes[i], ":\"", -1); /* file, #include, header */
        const int included = layer_of(parts[2]);
        check_that(included >= 0, TEXT("not in a listed folder: %s", includes[i]), HERE);
        check_that(included <= layer_of(strchr(parts[0], '/') + 1), includes[i], HERE);
    }
}

/* The files under these folders in which the pattern is found. */
static const char *files_with(const char *pattern, const char *folders)
{
    return in_source(TEXT("grep -rlE '%s' %s | sort", pattern, folders));
}

static void check_only_in(const char *pattern, const char *folder)
{
    g_auto(GStrv) files = g_strsplit(files_with(pattern, "src include"), "\n", -1);
    CHECK(files[0]);
    for (int i = 0; files[i] && *files[i]; i++)
        check_that(g_str_has_prefix(strchr(files[i], '/') + 1, folder), files[i], HERE);
}

TEST(a_library_is_known_only_to_its_own_folder)
{
    check_only_in("#include <hpdf", "print/pdf/");
    check_only_in("#include <(unistd|fcntl|signal|langinfo|histedit|sys/|glib/gstdio)", "os/");
    check_only_in("#include <(microhttpd|qrencode)", "screen/");
    check_only_in("#include <(libxml|iniparser|csv)", "formats/");
}

TEST(the_model_and_the_rules_read_no_files_and_no_words)
{
    CHECK_TEXT(files_with("#include \"(os|formats|load)/",
                          "src/model include/model src/rules include/rules"),
               "");
}

TEST(the_rules_read_no_events_and_roll_no_dice_of_their_own)
{
    const char *pattern = "state_event\\(|->events|dice_roll\\(|g_random";
    CHECK_HAS(files_with(pattern, "src/view"), ".c");
    CHECK_TEXT(files_with(pattern, "src/rules"), "");
}

TEST(what_is_shown_asks_the_rules_what_is_face_down)
{
    const char *pattern =
        "[.>]face_down|mobilization(\\.|->)plan\\b|order\\.waypoints|today\\.(face|change)\\b";
    CHECK_HAS(files_with(pattern, "src/rules"), "knowledge.c");
    CHECK_TEXT(files_with(pattern, "src/view src/print src/cli src/screen"), "");
}

/* By what each object file needs of the others, which tsort can order only if there is no circle.
 */
TEST(no_two_files_depend_on_each_other)
{
    const char *needs = in_source(TEXT(
        "find src -name '*.c' | sed 's/c$/o/' | (cd '%s' && xargs nm -A -g) | awk '"
        "{ sub(/:.*/, \"\", $1) } $2 == \"U\" { needs[$1 \" \" $3] } $2 != \"U\" { from[$3] = $1 } "
        "END { for (n in needs) { split(n, p); if (p[2] in from) print p[1], from[p[2]] } }'",
        scrap(g_path_get_dirname(program_path()))));
    CHECK_HAS(needs, "src/rules/battle/fire.o src/rules/battle/morale.o");
    file_put("needs", needs);
    const Run sorted = shell("tsort needs");
    CHECK_TEXT(sorted.err, "");
    CHECK_INT(sorted.status, 0);
}

TEST(no_folder_holds_much_over_twenty_sources)
{
    enum { MOST = 22 };
    const char *largest =
        in_source("find src -name '*.c' | xargs dirname | sort | uniq -c | sort -rn | head -1");
    const gint64 sources = g_ascii_strtoll(largest, NULL, 10);
    check_that(sources > 0 && sources <= MOST, largest, HERE);
}
