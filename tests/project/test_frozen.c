/* Games and forms saved by each release, under tests/frozen. They are only ever added to. */
#include "program.h"

#include "game/entries.h"
#include "text/plain.h"

/* The paths that a pattern under tests/frozen gives; the test fails if there are none. */
static GStrv frozen(const char *pattern)
{
    const Run run = shell("ls -d '%s'/%s", in_tree("tests/frozen"), pattern);
    CHECK_INT(run.status, 0);
    return g_strsplit(g_strchomp((char *)run.out), "\n", -1);
}

/* A later release may have more keys, and may word its reminders otherwise. */
static void check_kept(json_t *then, json_t *now, const char *path)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (then, key, value)
        if (plain_index(key, NAMES("due", "next")) < 0)
            check_kept(value, json_object_get(now, key), TEXT("%s.%s", path, key));
    FOR_EACH_JSON (item, then)
        check_kept(item, json_array_get(now, item_at), TEXT("%s.%zu", path, item_at));
    if (json_is_array(then))
        check_that(json_is_array(now) && json_array_size(now) == json_array_size(then), path, HERE);
    else if (!json_is_object(then))
        check_that(json_equal(then, now), path, HERE);
}

TEST(every_old_game_opens_whole)
{
    g_auto(GStrv) games = frozen("*/*/status.json");
    for (int i = 0; games[i]; i++) {
        const Run run = shell("halfbound -C \"$(dirname '%s')\" status --json", games[i]);
        CHECK_TEXT(run.err, "");
        g_autoptr(json_t) then = json_load_file(games[i], 0, NULL);
        g_autoptr(json_t) now = json_loads(run.out, 0, NULL);
        CHECK(json_array_size(json_object_get(then, "units")) > 0);
        check_kept(then, now, games[i]);
    }
}

TEST(every_old_form_prints)
{
    g_auto(GStrv) releases = frozen("*/forms");
    for (int i = 0; releases[i]; i++) {
        shell("rm -rf table map; cp -R '%1$s/../ceris-romagna' table; cp -R '%1$s/../texas-1836' "
              "map; cp -R '%1$s' table; cp -R '%1$s' map",
              releases[i]);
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
    for (const EntryKind *kind = entries_after(NULL); kind; kind = entries_after(kind))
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
