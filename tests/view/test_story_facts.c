/* Holds the stories of whole battles and wars against the events that `log --json` gives. */
#include "program.h"
#include "table.h"

#include "base/each.h"
#include "base/text.h"
#include "view/common/tree.h"
#include "view/pages/fields.h"
#include "view/pages/page.h"

#include <stdlib.h>
#include <string.h>

static json_t *answer_to(const char *words)
{
    return json_loads(DO(TEXT("%s --json", words)).out, 0, NULL);
}

/* A web page's paragraphs, one a line, from the first that has `from` to the first with `to`. */
static GStrv paragraphs_of(const char *path, const char *from, const char *to)
{
    return g_strsplit(
        shell("sed 's/<svg.*<\\/svg>//; s/<[^>]*>//g' %s | sed -n '/%s/,$p' | sed '/%s/,$d'", path,
              from, to)
            .out,
        "\n", -1);
}

/* The first group of the pattern's first match; or NULL. */
static const char *found(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? scrap(g_match_info_fetch(match, 1)) : NULL;
}

static bool is(const json_t *event, const char *kind)
{
    return g_str_equal(tree_text(event, "event"), kind);
}

/* The commander of the unit with this id, or of the side's division with this name. */
static const char *commander_of(const json_t *list, const char *key, const char *name,
                                const char *side)
{
    FOR_EACH_JSON (each, list)
        if (g_str_equal(tree_text(each, key), name) &&
            (!side || g_str_equal(tree_text(each, "side"), side)))
            return tree_text(each, "commander");
    return NULL;
}

/* Lines such as "3 destroyed Lacour", for all that a story may say happened in a bound. */
static GPtrArray *facts_of_battle(void)
{
    g_autoptr(json_t) log = answer_to("log");
    g_autoptr(json_t) status = answer_to("status");
    const json_t *units = json_object_get(status, "units");
    GPtrArray *facts = strings_new();
    int bound = 1;
    FOR_EACH_JSON (entry, json_object_get(log, "entries"))
        FOR_EACH_JSON (event, json_object_get(entry, "events")) {
            bound = is(event, "half") ? tree_int(event, "bound") : bound;
            if (is(event, "hits") && json_is_true(json_object_get(event, "destroyed")))
                g_ptr_array_add(
                    facts,
                    g_strdup_printf("%d destroyed %s", bound,
                                    commander_of(units, "id", tree_text(event, "unit"), NULL)));
            if (is(event, "division"))
                g_ptr_array_add(facts,
                                g_strdup_printf("%d %s %s", bound, tree_text(event, "state"),
                                                commander_of(json_object_get(status, "divisions"),
                                                             "name", tree_text(event, "name"),
                                                             tree_text(event, "side"))));
            if (is(event, "take"))
                g_ptr_array_add(
                    facts, g_strdup_printf("%d taken %s", bound, tree_text(event, "objective")));
            for (const char *const *role = NAMES("attacker", "defender");
                 is(event, "melee") && *role; role++)
                g_ptr_array_add(
                    facts,
                    g_strdup_printf("%d melee %s", bound,
                                    commander_of(units, "id", tree_text(event, *role), NULL)));
        }
    return facts;
}

/* Adds what the clause claims, in the same form. */
static void add_claims(GPtrArray *claims, int bound, const char *clause)
{
    static const char *const kinds[][3] = {
        {"destroyed", "(destroyed|perished)", "([\\w’]+)’s (?!division)"},
        {"broken", "\\b(broke)\\b", "\\b(Morand|Friant|Gudin|Murat|Picton|Hill|Cole)\\b"},
        {"shaken", "(was|were) shaken", "\\b(Morand|Friant|Gudin|Murat|Picton|Hill|Cole)\\b"},
        {"taken", "(army took|army gained|fell to) ", "((?:Stim|Aubel|Middle)(?: Bridge)?)"},
        {"melee", "(charged|closed with|pressed home|square)", "([\\w’]+)’s "}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GRegex) names = g_regex_new(kinds[i][2], 0, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(names, clause, 0, &match);
             found(kinds[i][1], clause) && g_match_info_matches(match);
             g_match_info_next(match, NULL))
            g_ptr_array_add(claims, g_strdup_printf("%d %s %s", bound, kinds[i][0],
                                                    scrap(g_match_info_fetch(match, 1))));
    }
}

static GPtrArray *claims_of_report(void)
{
    g_auto(GStrv) paragraphs = paragraphs_of("report.html", "^Bounds* [0-9]", "^The end\\.");
    GPtrArray *claims = strings_new();
    int bound = 0;
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        g_auto(GStrv) clauses = g_regex_split_simple("\\. |; |, while ", *paragraph, 0, 0);
        for (char **clause = clauses; g_str_has_prefix(*paragraph, "Bound") && *clause; clause++) {
            const char *number = found("^(?:Bounds?|In bound) (\\d+)", *clause);
            const int said = number ? (int)strtol(number, NULL, 10) : bound;
            CHECK(said >= bound);
            bound = said;
            add_claims(claims, bound, *clause);
        }
    }
    return claims;
}

/* As a story spells a name. */
static const char *spelling(const char *fact)
{
    g_autoptr(GString) text = g_string_new(fact);
    g_string_replace(text, "'", "’", 0);
    return scrap(g_utf8_strdown(text->str, -1));
}

static bool has(const GPtrArray *lines, const char *line)
{
    for (guint i = 0; i < lines->len; i++)
        if (g_str_equal(spelling(lines->pdata[i]), spelling(line)))
            return true;
    return false;
}

TEST(what_a_report_tells_of_a_bound_happened_in_it_and_no_break_or_capture_is_left_out)
{
    for (int seed = 1; seed <= 4; seed++) {
        shell("rm -rf *");
        DO(TEXT("new . --from river-drou --seed %d", seed));
        DO("general French skill=novice then general British skill=novice then battle Drou then "
           "resolve");
        DO("print report -o report.html");
        g_autoptr(GPtrArray) facts = facts_of_battle();
        g_autoptr(GPtrArray) claims = claims_of_report();
        CHECK(claims->len > 3);
        for (guint i = 0; i < claims->len; i++)
            CHECK_TEXT(has(facts, claims->pdata[i]) ? "" : claims->pdata[i], "");
        for (guint i = 0; i < facts->len; i++)
            if (found(" (broken|taken) ", facts->pdata[i]))
                CHECK_TEXT(has(claims, facts->pdata[i]) ? "" : facts->pdata[i], "");
        const char *ending = shell("sed 's/<[^>]*>//g' report.html | grep '^The end\\.'").out;
        CHECK_HAS(ending, TEXT("%s%%", status_of("battle.losses.French")));
        CHECK_HAS(ending, TEXT("%s%%", status_of("battle.losses.British")));
    }
}

/* Whether there is such an event at the town, in these turns. */
static bool happened(const json_t *log, const char *kind, const char *key, const char *town,
                     int first, int last)
{
    FOR_EACH_JSON (entry, json_object_get(log, "entries"))
        FOR_EACH_JSON (event, json_object_get(entry, "events"))
            if (is(event, kind) && g_strcmp0(tree_text(event, key), town) == 0 &&
                tree_int(event, "turn") >= first && tree_int(event, "turn") <= last)
                return true;
    return false;
}

/* Returns how many of its claims were checked. */
static int check_passage(const json_t *log, const char *passage, int first, int last)
{
    static const struct {
        const char *pattern, *kind, *key;
        bool may_be_earlier;
    } claims[] = {{" to take (\\p{Lu}\\w+)", "task", "to", true},
                  {"(?:, taking|and took) (\\p{Lu}\\w+)", "taken", "to", true},
                  {"army occupied (\\p{Lu}\\w+)", "taken", "to", false},
                  {"(\\p{Lu}\\w+) passed to", "taken", "to", false},
                  {"(?<!had )(?:marched|set out|moved) from (\\p{Lu}\\w+)", "move", "from", false}};
    int checked = 0;
    g_auto(GStrv) sentences = g_strsplit(passage, ". ", -1);
    for (char **sentence = sentences; *sentence; sentence++)
        for (size_t i = 0; i < G_N_ELEMENTS(claims); i++) {
            const char *town = found(claims[i].pattern, *sentence);
            checked += town != NULL;
            if (town && !happened(log, claims[i].kind, claims[i].key, town,
                                  claims[i].may_be_earlier ? 0 : first, last))
                CHECK_TEXT(*sentence, "");
        }
    return checked;
}

TEST(what_a_diary_tells_of_its_turns_happened_in_them)
{
    for (int seed = 1; seed <= 3; seed++) {
        shell("rm -rf *");
        DO(TEXT("new . --from etrusia --seed %d", seed));
        DO("general Victorian skill=novice then general Etruscan skill=novice then next 99 roll");
        DO("print diary -o diary.html");
        g_autoptr(json_t) log = answer_to("log --reveal");
        g_auto(GStrv) paragraphs =
            paragraphs_of("diary.html", "^Turns* [0-9]", "^The course of the war$");
        int checked = 0;
        int told_to = 0;
        for (char **paragraph = paragraphs; *paragraph; paragraph++) {
            const char *first = found("^Turns? (\\d+)[\\d–]*\\. ", *paragraph);
            if (!first)
                continue;
            CHECK(strtol(first, NULL, 10) >= told_to);
            told_to = (int)strtol(found("^Turns? (?:\\d+–)?(\\d+)", *paragraph), NULL, 10);
            checked += check_passage(log, *paragraph, (int)strtol(first, NULL, 10), told_to);
        }
        CHECK(checked > 3);
    }
}

TEST(no_sentence_of_a_long_diary_is_used_three_times)
{
    DO("new . --from germany-1813 --seed 3");
    DO("general French skill=novice then general Coalition skill=novice then next 60 roll");
    DO("print diary -o diary.html");
    const char *sentences = "sed 's/<svg.*<\\/svg>//; s/<[^>]*>//g' diary.html | grep "
                            "'^[0-9].*\\.$' | sed 's/\\. /.\\n/g' | grep '.\\{30\\}'";
    CHECK(strtol(shell("%s | wc -l", sentences).out, NULL, 10) > 20);
    CHECK_TEXT(shell("%s | sort | uniq -c | awk '$1 > 2'", sentences).out, "");
}

TEST(a_map_has_five_arrows_at_most_and_a_side_stays_dark_in_every_battle)
{
    DO("new game --from germany-1813 --seed 1");
    DO("-C game general French skill=novice then general Coalition skill=novice then next 60 roll");
    const char *journal = shell("grep -v '^#\\|^format' game/journal.txt; rm -r game").out;
    g_autoptr(State) state = table_with("germany-1813", journal);
    g_autoptr(json_t) map = march_fields(state, 0, state->events->len, NULL);
    CHECK_INT(json_array_size(json_object_get(map, "trails")), 5);
    int defended[CAMPS] = {0};
    FOR_EACH (const Battle, battle, state->battles) {
        const int french = battle_camp(battle, state->campaign->camps[0].side);
        g_autoptr(json_t) paint = pages_camp_paint(state, battle, french);
        CHECK(json_is_true(json_object_get(paint, "dark")));
        defended[french == battle->defender]++;
    }
    CHECK(defended[0] > 0 && defended[1] > 0);
}
