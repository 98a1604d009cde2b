#include "table.h"

#include "load/rule_keys.h"
#include "load/rules_file.h"
#include "load/shipped.h"

#include <string.h>

/* The names in the rules belong to the game, so it is never closed. */
static const Game *standard_game(void)
{
    static const Game *game;
    return game = game ? game : table_game("ford");
}

static const char *faults_in(const char *text, Rulebook *rules)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Ini) ini = ini_parse(source_from_text("rules.ini", text), faults);
    const Game *game = standard_game();
    *rules = game->standard;
    rules_file_load(rules, ini, game->pool, faults);
    return faults_text(faults);
}

TEST(the_default_rules_mark_what_is_not_the_authors)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Ini) defaults = shipped_rules(in_tree("."), faults);
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        g_autoptr(GString) comment = g_string_new(NULL);
        for (int line = ini_find(defaults, key->name)->key_at.line - 1;
             *source_line(defaults->source, line).text == ';'; line--)
            g_string_prepend(comment, scrap(source_copy_line(defaults->source, line)));
        const Origin marked = strstr(comment->str, "[R]") ? ORIGIN_READING : ORIGIN_AUTHOR;
        check_that(key->origin == (strstr(comment->str, "[H]") ? ORIGIN_HOUSE : marked), key->name,
                   HERE);
    }
}

TEST(the_data_sheet_steps_every_five_hits)
{
    Rulebook rules = standard_game()->standard;
    const int rows[][4] = {{0, 85, 5, 2},  {4, 85, 5, 2},  {5, 80, 4, 3},  {9, 80, 4, 3},
                           {10, 75, 3, 4}, {14, 75, 3, 4}, {15, 70, 2, 5}, {19, 70, 2, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const SheetBlock block = rulebook_block(&rules, rows[i][0]);
        CHECK(block.morale == rows[i][1]);
        CHECK(block.strength == rows[i][2]);
        CHECK(block.losses == rows[i][3]);
    }
    CHECK_INT(rulebook_boxes(&rules), 20);
}

TEST(the_ladder_has_four_classes_of_seven)
{
    Rulebook rules = standard_game()->standard;
    for (int fragility = 0; fragility <= 27; fragility++)
        CHECK_INT(rulebook_class(&rules, fragility), fragility / 7);
}

TEST(faults_in_the_rules_are_located)
{
    Rulebook rules;
    CHECK_HAS(faults_in("[fire]\nhled = 3\n", &rules),
              "rules.ini:2:1: error: there is no rule called fire.hled");
    CHECK_HAS(faults_in("[fire]\nrounds = six\n", &rules), "rules.ini:2:10: error");
    CHECK_HAS(faults_in("[admin]\nunmarked = French\n", &rules), "give yes or no");
    CHECK_HAS(faults_in("[sheet]\nboxes = 5, 5\n", &rules),
              "rules.ini:2:9: error: sheet.morale needs one entry for each block");
    CHECK_HAS(faults_in("[classes]\nfrom = 0, 14, 7, 21\n", &rules), "must begin at 0 and rise");
    CHECK_HAS(faults_in("[classes]\ntop = 22\n", &rules), "outside that class");
    CHECK_HAS(faults_in("[classes]\nnames = a, b, c, A\n", &rules), "give each name once");
    CHECK_HAS(faults_in("[halfbound]\nformat = 7\n[new]\nkey = 1\n", &rules),
              "format 7 comes from a later release");
}

TEST(a_games_rules_file_is_complete_and_keeps_its_comments)
{
    Rulebook changed;
    Rulebook again;
    CHECK_TEXT(faults_in("[fire]\nheld = -25\n[classes]\nnames = raw, line, old guard, heroes\n",
                         &changed),
               "");
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Ini) defaults = shipped_rules(in_tree("."), faults);
    const Rulebook standard = standard_game()->standard;
    const char *text = scrap(rules_file_text(defaults, &standard, &changed));
    CHECK_HAS(text, "until phase f.\nheld = -25   ; changed for this game, from -30\n");
    CHECK_TEXT(faults_in(text, &again), "");
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        CHECK(!rule_key_differs(key, &changed, &again));
}
