#include "game/entries.h"

#include "game/throws.h"
#include "setup/choice.h"
#include "text/each.h"
#include "text/plain.h"

/* Every word is text here, even one that looks like an option. An array of Word. */
static GPtrArray *take_words(Entry *entry)
{
    GPtrArray *words = g_ptr_array_new();
    for (guint i = 0; i < entry->words.list->len; i++) {
        Word *word = &g_array_index(entry->words.list, Word, i);
        if (!word->taken)
            g_ptr_array_add(words, word);
        word->taken = true;
    }
    return words;
}

static const char *keep_text(Entry *entry, const Word *word)
{
    g_autofree char *clean = plain_clean(word->text);
    return state_keep(entry->state, clean);
}

int entry_choose_among(Entry *entry, Throw *die, int choices, const char *whose)
{
    if (!throws_cast(entry, die, choice_faces(choices), entry->kind->word, whose))
        return throws_need(entry, die, D6, whose, "the choice");
    const int number = choice_number(choices, die->face);
    if (!number)
        entry_unfit(entry, die->at, "roll again, and give the new die in its place",
                    "with %d choices, a %d picks none", choices, die->face);
    return number;
}

void entry_choose(Entry *entry)
{
    g_autoptr(GPtrArray) words = take_words(entry);
    const Word *last = words->len > 0 ? words->pdata[words->len - 1] : NULL;
    const bool has_die = last && !entry->roll && throws_recognise(last);
    Throw die =
        throws_read(entry, has_die ? g_ptr_array_steal_index(words, words->len - 1) : NULL, D6);
    const int choices = (int)words->len - 1;
    if (choices < 2 || choices > D6) {
        faults_error(entry->faults, entry_tail(entry),
                     "choose needs a question and two to six choices");
        faults_help(entry->faults, "put each that has spaces in double quotes: %s",
                    entry->kind->example);
    }
    const int number = entry_ready(entry) ? entry_choose_among(entry, &die, choices, NULL) : 0;
    if (!number)
        return;

    Event *event = state_record(entry->state, EVENT_CHOICE, NULL, NULL);
    event->choice.question = keep_text(entry, words->pdata[0]);
    event->choice.text = keep_text(entry, words->pdata[number]);
    event->choice.face = die.face;
    event->choice.number = number;
    FOR_EACH (const Word, word, words)
        if (entry->stored)
            words_append_quoted(g_string_append_c(entry->stored, ' '), keep_text(entry, word));
    throws_store(entry, " ", die);
}
