#include "entry/common/test_runs.h"

#include "entry/common/parse_units.h"

#include <string.h>

/* Of the test that the text begins with: two digits, or p or f. 0 if it begins with none. */
static int length_of_test(const char *text)
{
    if (g_ascii_isdigit(text[0]) && g_ascii_isdigit(text[1]))
        return 2;
    return *text && strchr("pfPF", *text);
}

/* Letters and digits are not mixed, for F12 is a slip for a unit's id. */
static bool is_run(const Entry *entry, const Word *word)
{
    const int each = length_of_test(word->text);
    const char *end = word->text;
    while (each > 0 && length_of_test(end) == each)
        end += each;
    return !*end && end - word->text > each && !word->quoted && !word->taken &&
           !names_a_unit(entry->state->roster, word->text);
}

void test_runs_split(Entry *entry)
{
    GArray *words = entry->words.list;
    for (guint i = 0; i < words->len; i++) {
        const Word run = g_array_index(words, Word, i);
        if (!is_run(entry, &run))
            continue;
        const int each = length_of_test(run.text);
        g_array_remove_index(words, i);
        for (int offset = 0; run.text[offset]; offset += each) {
            g_autofree char *text = g_strndup(run.text + offset, (gsize)each);
            Word test = {.text = g_intern_string(text), .at = run.at};
            test.at.start += offset;
            test.at.length = each;
            g_array_insert_val(words, i + (guint)(offset / each), test);
        }
    }
}
