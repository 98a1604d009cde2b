#include "base/each.h"
#include "base/text.h"
#include "entry/anytime/anytime_entries.h"
#include "entry/common/entry_rolls.h"
#include "entry/common/parse_dice.h"
#include "rules/common/choice.h"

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
    g_autofree char *clean = text_clean(word->text);
    return state_keep(entry->state, clean);
}

static void apply_choose(Entry *entry)
{
    g_autoptr(GPtrArray) words = take_words(entry);
    const Word *last = words->len > 0 ? words->pdata[words->len - 1] : NULL;
    const bool has_die = last && !entry->roll && die_word_matches(last);
    GivenDie die =
        parse_die(entry, has_die ? g_ptr_array_steal_index(words, words->len - 1) : NULL, D6);
    const int choices = (int)words->len - 1;
    if (choices < 2 || choices > D6) {
        faults_error(entry->faults, entry_tail(entry),
                     "choose needs a question and two to six choices");
        faults_help(entry->faults, "put each that has spaces in double quotes: %s",
                    entry->kind->example);
    }
    entry_offer_die(entry, ROLL_CHOICE, die);
    const int number =
        entry_ready(entry) ? choice_roll(&entry->umpire, ROLL_CHOICE, NULL, choices).result : 0;
    if (!number)
        return;
    die = entry_last_roll(entry, ROLL_CHOICE).given.die;

    Event *event = state_record(entry->state, EVENT_CHOICE, NULL, NULL);
    event->choice.question = keep_text(entry, words->pdata[0]);
    event->choice.text = keep_text(entry, words->pdata[number]);
    event->choice.face = die.face;
    event->choice.number = number;
    FOR_EACH (const Word, word, words)
        if (entry->stored)
            words_append_quoted(g_string_append_c(entry->stored, ' '), keep_text(entry, word));
    store_die(entry, " ", die);
}

const EntryKind ENTRY_CHOOSE = {
    .word = "choose",
    .apply = apply_choose,
    .grammar = GRAMMAR_OWN_WORDS,
    .usage = "choose QUESTION CHOICE CHOICE... D6",
    .summary = "Settle anything by a die",
    .details = "Two to six choices share the faces of the d6 evenly. With four or five, a "
               "higher face\n"
               "is rolled again.",
    .example = "choose \"The enemy's answer\" Stay Pursue 4",
};
