/* Games and forms saved by each release, under tests/frozen. They are only ever added to. */
#include "program.h"

#include "base/text.h"
#include "entry/entry_table.h"
#include "view/common/tree.h"

/* The paths that a pattern under tests/frozen gives; the test fails if there are none. */
static GStrv frozen(const char *pattern)
{
    const Run run = shell("ls -d '%s'/%s", in_tree("tests/frozen"), pattern);
    CHECK_INT(run.status, 0);
    return g_strsplit(g_strchomp((char *)run.out), "\n", -1);
}

/* Takes out of a line's events those of a kind that it did not have then. */
static void drop_new_kinds(const json_t *then, json_t *now)
{
    for (size_t i = json_array_size(now); i-- > 0;) {
        bool known = false;
        FOR_EACH_JSON (event, then)
            known |= json_equal(json_object_get(event, "event"),
                                json_object_get(json_array_get(now, i), "event"));
        if (!known)
            json_array_remove(now, i);
    }
}

/* A campaign event of JSON format 1, with its keys as the changelog renames them. */
static void lift_event(json_t *event)
{
    static const char *const renamed[][3] = {{"men", "men_before", "men"},
                                             {"guns_held", "guns_before", "guns"},
                                             {"supply", "food_before", "food"},
                                             {"gauge", "temperature_before", "temperature"},
                                             {"quality", "quality_before", "quality"}};
    for (size_t i = 0; i < G_N_ELEMENTS(renamed); i++)
        if (g_str_equal(tree_text(event, "event"), renamed[i][0])) {
            json_object_set(event, renamed[i][1], json_object_get(event, "before"));
            json_object_set(event, renamed[i][2], json_object_get(event, "after"));
        }
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe(event, next, key, value)
    {
        if (text_index(key, NAMES("before", "after", "text")) >= 0 || json_is_null(value) ||
            (json_is_array(value) && json_array_size(value) == 0))
            json_object_del(event, key);
    }
}

/* A later release may have more keys and kinds of event, and may word its reminders otherwise. */
static void check_kept(json_t *then, json_t *now, const char *path)
{
    check_that(now != NULL, TEXT("%s is gone", path), HERE);
    if (!now)
        return;
    check_that(json_typeof(now) == json_typeof(then), path, HERE);
    if (g_str_has_suffix(path, ".events"))
        drop_new_kinds(then, now);
    if (json_object_get(then, "cause") && json_object_get(then, "before"))
        lift_event(then);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (then, key, value)
        if (text_index(key, NAMES("due", "next", "format")) < 0)
            check_kept(value, json_object_get(now, key), TEXT("%s.%s", path, key));
    FOR_EACH_JSON (item, then)
        check_kept(item, json_array_get(now, item_at), TEXT("%s.%zu", path, item_at));
    if (json_is_array(then))
        check_that(json_array_size(now) == json_array_size(then), path, HERE);
    else if (!json_is_object(then))
        check_that(json_equal(then, now), path, HERE);
}

/* Each game has the release's answer to the command as COMMAND.json, in which `list` is filled. */
static void check_answers_kept(const char *command, const char *list)
{
    g_auto(GStrv) journals = frozen("*/*/journal.txt");
    for (int i = 0; journals[i]; i++) {
        const char *game = scrap(g_path_get_dirname(journals[i]));
        const char *answer = TEXT("%s/%s.json", game, command);
        const Run run = shell("halfbound -C '%s' %s --json", game, command);
        CHECK_TEXT(run.err, "");
        g_autoptr(json_t) then = json_load_file(answer, 0, NULL);
        g_autoptr(json_t) now = json_loads(run.out, 0, NULL);
        check_that(json_array_size(json_object_get(then, list)) > 0, answer, HERE);
        if (then)
            check_kept(then, now, answer);
    }
}

TEST(every_old_game_opens_whole)
{
    check_answers_kept("status", "units");
}

TEST(every_old_game_gives_the_same_events)
{
    check_answers_kept("log", "entries");
}

TEST(every_old_form_prints)
{
    g_auto(GStrv) releases = frozen("*/forms");
    for (int i = 0; releases[i]; i++) {
        shell("rm -rf table map; cp -R '%2$s/ceris-romagna' table; cp -R '%2$s/texas-1836' map; cp "
              "-R '%1$s' table; cp -R '%1$s' map",
              releases[i], in_tree("tests/frozen/0.1.0"));
        for (const char *const *page =
                 NAMES("cards", "cards --form labels", "cards --form playing-cards", "sheet",
                       "setup", "plans", "diary");
             *page; page++)
            CHECK_TEXT(DO(TEXT("-C table print %s", *page)).err, "");
        for (const char *const *page = NAMES("reference", "map", "forces", "diary"); *page; page++)
            CHECK_TEXT(DO(TEXT("-C map print %s", *page)).err, "");
    }
}

TEST(every_scenario_and_every_entry_is_frozen)
{
    CHECK_TEXT(shell("cd '%s'; for file in scenarios/*/scenario.xml; do ls "
                     "tests/frozen/*/${file#*/} >/dev/null; done",
                     in_tree("."))
                   .err,
               "");
    const char *journals =
        shell("cat '%s'/*/*/journal.txt | sed 's/ then /\\n/g' | cut -d' ' -f1 | sort -u",
              in_tree("tests/frozen"))
            .out;
    FOR_EACH_ENTRY (kind)
        if (text_index(kind->word, NAMES("wait", "resolve", "volley", "shoot", "charge")) <
            0) /* stored as what they play */
            CHECK_HAS(journals, TEXT("\n%s\n", kind->word));
}

TEST(nothing_frozen_has_been_changed_or_removed)
{
    g_auto(GStrv) releases = frozen("*");
    for (int i = 0; releases[i]; i++)
        CHECK_TEXT(shell("cd '%s' && find . -type f ! -name CHECKSUMS | sort | xargs cksum | diff "
                         "CHECKSUMS - 2>&1",
                         releases[i])
                       .out,
                   "");
}
