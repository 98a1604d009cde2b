#include "table.h"

#include "base/date.h"
#include "base/suggest.h"
#include "base/text.h"

#include <string.h>

TEST(a_fault_shows_the_players_own_text)
{
    g_autoptr(Faults) faults = faults_new();
    faults_error(faults, ((Position){"journal.txt", 41, "fire Blücher 14\nnext", 14, 2}), "too %s",
                 "high");
    faults_help(faults, "go lower");
    CHECK_TEXT(faults_text(faults), "journal.txt:41:14: error: too high\n"
                                    "   41 | fire Blücher 14\n"
                                    "      |              ^^\n"
                                    "help: go lower\n");
}

TEST(control_characters_never_reach_the_terminal)
{
    g_autoptr(Faults) faults = faults_new();
    faults_error(faults, ((Position){"a\033b", 1, "x\033[2Jy", 0, 1}), "no %s", "\033[2J");
    CHECK_TEXT(faults_text(faults), "a b:1:1: error: no  [2J\n    1 | x [2Jy\n      | ^\n");
}

TEST(a_long_line_is_shown_around_the_fault)
{
    g_autoptr(Faults) faults = faults_new();
    const char *padding = scrap(g_strnfill(5000, 'a'));
    faults_error(faults,
                 ((Position){"f", 1, scrap(g_strconcat(padding, "HERE", padding, NULL)), 5000, 4}),
                 "x");
    CHECK_HAS(faults_text(faults), "aHEREa");
    CHECK(strlen(faults_text(faults)) < 400);
}

TEST(the_nearest_word_is_suggested_only_if_it_is_near)
{
    const char *const words[] = {"stands", "sector", "commander", NULL};
    CHECK_TEXT(suggest_nearest("stnads", words), "stands");
    CHECK_TEXT(suggest_nearest("COMM", words), "commander");
    CHECK(suggest_nearest("colour", words) == NULL);
}

TEST(numbers_are_read_strictly)
{
    int number = 0;
    CHECK(text_to_number("010", &number));
    CHECK_INT(number, 10);
    CHECK(text_to_number("−20", &number));
    CHECK_INT(number, -20);
    const char *const wrong[] = {"", "12abc", "4.5", "+", " 1", "--1", "99999999999", "0x10"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        CHECK(!text_to_number(wrong[i], &number));
}

TEST(names_match_in_any_case_and_with_either_apostrophe)
{
    CHECK(text_same("D'HAUTPOUL", "d’Hautpoul"));
    CHECK(text_same(" BLU\u0308CHER  II", "Blücher ii"));
    CHECK(!text_same("Blucher", "Blücher"));
}

TEST(a_date_is_put_in_words_if_it_is_one)
{
    CHECK_TEXT(scrap(date_in_words("1815-06-18")), "18 June 1815");
    CHECK_TEXT(scrap(date_in_words("216 BC")), "216 BC");
    CHECK(date_is_impossible("1815-02-30"));
    CHECK(!date_is_impossible("Spring"));
}
