#include "entry/amendment.h"

#include "base/text.h"
#include "entry/entry_table.h"

GArray *line_parts(Position line)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(LinePart));
    g_autoptr(Faults) ignored = faults_new();
    g_auto(Words) words;
    words_init(&words, line);
    guint in_part = 0;
    while (!words_none(words.rest) && words_split(&words, words.list->len + 1, ignored)) {
        const Word *word = &g_array_index(words.list, Word, words.list->len - 1);
        if (in_part == 0)
            g_array_append_vals(parts, &(LinePart){entry_table_find(word->text), word->at}, 1);
        LinePart *part = &g_array_index(parts, LinePart, parts->len - 1);
        const Grammar grammar = part->kind ? part->kind->grammar : GRAMMAR_WORDS;
        if (grammar == GRAMMAR_TEXT) {
            part->at.length = line.start + line.length - part->at.start;
            break;
        }
        const bool joins = in_part > (grammar == GRAMMAR_NAME_FIRST) && !word->quoted &&
                           text_is(word->text, "then");
        in_part = joins ? 0 : in_part + 1;
        if (!joins)
            part->at.length = word->at.start + word->at.length - part->at.start;
    }
    return parts;
}
