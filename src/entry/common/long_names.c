#include "entry/common/long_names.h"

#include "base/text.h"
#include "formats/die_word.h"

#include <string.h>

enum { MOST_WORDS = 8 };

/* Lists and suffixes part a name from the rest of its word by these. */
#define SEPARATORS ",+:/"

static bool is_a_name(const State *state, const char *text)
{
    g_autoptr(GArray) meanings = roster_find(state->roster, text, WHO_ANY);
    return meanings->len > 0 || (state->campaign && hexmap_named(state->campaign->map, text));
}

/* Most words are, and then no name has to be looked up. */
static bool is_an_id_or_a_die(const State *state, const char *text)
{
    g_autofree char *head = g_strndup(text, strcspn(text, SEPARATORS "-"));
    return roster_id_holder(state->roster, head) ||
           die_word_matches_any_result(&(Word){.text = text});
}

static const char *last_item(const char *text)
{
    for (const char *separator; (separator = strpbrk(text, SEPARATORS));)
        text = separator + 1;
    return text;
}

static bool spell_a_name(const State *state, const char *const *words, guint count)
{
    /* A signed number, as in supply Gonzales T5 -2, is a word of its own. */
    if (strspn(words[count - 1], SEPARATORS "-") > 0)
        return false;
    g_autoptr(GString) name = g_string_new(last_item(words[0]));
    bool all_known = is_an_id_or_a_die(state, name->str) || is_a_name(state, name->str);
    for (guint i = 1; i < count; i++) {
        g_autofree char *word =
            g_strndup(words[i], i + 1 < count ? strlen(words[i]) : strcspn(words[i], SEPARATORS));
        all_known = all_known && (is_an_id_or_a_die(state, word) || is_a_name(state, word));
        g_string_append_printf(name, " %s", word);
    }
    if (all_known)
        return false;
    const char *minus = strrchr(name->str, '-');
    g_autofree char *unmodified = minus && text_to_number(minus, &(int){0})
                                      ? g_strndup(name->str, (gsize)(minus - name->str))
                                      : NULL;
    return is_a_name(state, name->str) || (unmodified && is_a_name(state, unmodified));
}

guint long_name_words(const State *state, const char *const *words, guint count)
{
    for (count = MIN(count, MOST_WORDS); count > 1; count--)
        if (spell_a_name(state, words, count))
            break;
    return MAX(count, 1);
}

static void join(Entry *entry, guint first, guint count)
{
    Word *word = &g_array_index(entry->words.list, Word, first);
    g_autoptr(GString) text = g_string_new(word->text);
    for (guint i = 1; i < count; i++)
        g_string_append_printf(text, " %s", word[i].text);
    word->at.length = word[count - 1].at.start + word[count - 1].at.length - word->at.start;
    word->text = state_keep(entry->state, text->str);
    word->value = word->key ? word->text + strlen(word->key) + 1 : NULL;
    word->quoted = !word->key;
    g_array_remove_range(entry->words.list, first + 1, count - 1);
}

void long_names_join(Entry *entry)
{
    const GArray *list = entry->words.list;
    for (guint i = 1; i + 1 < list->len;) {
        const Word *word = &g_array_index(list, Word, i);
        const char *texts[MOST_WORDS] = {word->key ? word->value : word->text};
        guint count = 1;
        for (;
             count < MOST_WORDS && i + count < list->len && !word[count].key && !word[count].quoted;
             count++)
            texts[count] = word[count].text;
        const bool may_begin = entry->kind->grammar == GRAMMAR_WORDS ||
                               (word->key && text_index(word->key, entry->kind->keys) >= 0);
        const guint length = may_begin ? long_name_words(entry->state, texts, count) : 1;
        /* The word that results may end in the start of the list's next name. */
        if (length > 1)
            join(entry, i, length);
        else
            i++;
    }
}
