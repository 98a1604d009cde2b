#include "formats/words.h"
#include "table.h"

/* The words with bars between them, or the fault. */
static const char *split(const char *text)
{
    g_autoptr(Source) line = source_from_text("line", text);
    g_autoptr(Faults) faults = faults_new();
    g_auto(Words) words;
    words_init(&words, source_line(line, 1));
    if (!words_split(&words, G_MAXUINT, faults))
        return faults_text(faults);
    GString *joined = g_string_new(NULL);
    for (guint i = 0; i < words.list->len; i++)
        g_string_append_printf(joined, "%s%s", i ? "|" : "",
                               g_array_index(words.list, Word, i).text);
    return scrap(g_string_free(joined, FALSE));
}

TEST(quotes_join_words_and_an_apostrophe_is_a_letter)
{
    CHECK_TEXT(split(" fire\t\"2nd Brigade\"+10  d'Erlon "), "fire|2nd Brigade+10|d'Erlon");
    CHECK_TEXT(split("set F1 name=\"a \\\"b\\\" \\\\ c\""), "set|F1|name=a \"b\" \\ c");
    CHECK_TEXT(split("battle “Quatre Bras” \"the “old” one\""), "battle|Quatre Bras|the “old” one");
}

TEST(a_comment_begins_only_at_the_start_of_a_word)
{
    CHECK_TEXT(split("battle No#2 \"#3\" # the rest \"is not read"), "battle|No#2|#3");
}

TEST(stray_spaces_in_an_option_are_forgiven)
{
    CHECK_TEXT(split("melee support = F1, F2 caught"), "melee|support=F1,F2|caught");
    CHECK_TEXT(split("set commander= hits=3"), "set|commander=|hits=3");
}

TEST(an_open_quote_is_located)
{
    CHECK_HAS(split("battle \"Ligny"), "line:1:8: error: this quotation mark is never closed");
}

TEST(whatever_is_written_reads_back)
{
    const char *const names[] = {"plain", "two words", "\"",  "a\\", "#1",
                                 "a=b",   "a,",        "“x”", "",    "é;%"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GString) line = g_string_new("x k=");
        words_append(line, names[i]);
        words_append(g_string_append_c(line, ' '), names[i]);
        CHECK_TEXT(split(line->str), scrap(g_strdup_printf("x|k=%s|%s", names[i], names[i])));
    }
}
