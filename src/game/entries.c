#include "game/entries.h"

#include "campaign/turn.h"
#include "game/asking.h"
#include "game/journal.h"
#include "game/verdicts.h"
#include "text/plain.h"
#include "text/progress.h"
#include "text/suggest.h"

#include <string.h>

const EntryKind *entries_after(const EntryKind *kind)
{
    if (!kind)
        return ENTRIES;
    if (kind[1].word)
        return kind + 1;
    const EntryKind *last = ENTRIES;
    while (last[1].word)
        last++;
    return kind == last ? CAMPAIGN_ENTRIES : NULL;
}

const EntryKind *entries_find(const char *word)
{
    for (const EntryKind *kind = entries_after(NULL); kind; kind = entries_after(kind))
        if (plain_is(word, kind->word))
            return kind;
    return NULL;
}

GPtrArray *entries_words(void)
{
    GPtrArray *words = plain_strings();
    for (const EntryKind *kind = entries_after(NULL); kind; kind = entries_after(kind))
        g_ptr_array_add(words, g_strdup(kind->word));
    return words;
}

bool entries_take_text(const char *word)
{
    const EntryKind *kind = entries_find(word);
    return kind && kind->grammar == GRAMMAR_TEXT;
}

static void on_breach(Umpire *umpire, const Unit *unit, const char *rule, const char *remedy)
{
    Entry *entry = (Entry *)umpire;
    entry_breach(entry, entry_place_of(entry, unit), rule, remedy);
}

static bool within_limit(size_t length, Position line, Faults *faults)
{
    if (length > ENTRY_MOST_BYTES) {
        line.length = 0;
        faults_error(faults, line, "over the limit of %d KB a line", ENTRY_MOST_BYTES >> 10);
        faults_help(faults, "split it into several entries");
    }
    return length <= ENTRY_MOST_BYTES;
}

static bool read_kind(Entry *entry)
{
    if (!words_split(&entry->words, 1, entry->faults))
        return false;
    if (entry->words.list->len == 0) {
        faults_error(entry->faults, entry->line, "there is no entry here");
        faults_help(entry->faults, "halfbound help lists the entries");
        return false;
    }
    Word *first = &g_array_index(entry->words.list, Word, 0);
    first->taken = true;
    entry->kind = entries_find(first->text);
    if (entry->kind)
        return true;

    g_autoptr(GPtrArray) words = entries_words();
    faults_error(entry->faults, first->at, "there is no entry called %s", first->text);
    suggest_help(entry->faults, first->text, plain_items(words));
    return false;
}

/* Takes `anyway` from anywhere, and `roll` if no die or name follows it. */
static void read_common_words(Entry *entry)
{
    static const char *const may_follow[] = {"anyway", "caught", NULL};
    const guint first = entry->kind->grammar == GRAMMAR_NAME_FIRST ? 2 : 1;
    bool last = true;
    for (guint i = entry->words.list->len; i-- > first;) {
        Word *word = &g_array_index(entry->words.list, Word, i);
        if (!word->quoted && plain_is(word->text, "anyway"))
            word->taken = entry->anyway = true;
        else if (!word->quoted && last && plain_is(word->text, "roll"))
            word->taken = entry->roll = true;
        last = last && (word->key || plain_index(word->text, may_follow) >= 0);
    }
}

/* Splits off the words of one entry. If a `then` ends it, `more` is set to what follows. */
static bool split_entry(Entry *entry, Position *more)
{
    const guint first = entry->kind->grammar == GRAMMAR_NAME_FIRST ? 2 : 1;
    GArray *list = entry->words.list;
    while (!words_none(entry->words.rest)) {
        if (!words_split(&entry->words, list->len + 1, entry->faults))
            return false;
        const Word *word = &g_array_index(list, Word, list->len - 1);
        if (list->len > first && !word->quoted && plain_is(word->text, "then")) {
            g_array_set_size(list, list->len - 1);
            *more = entry->words.rest;
            break;
        }
    }
    return true;
}

static void apply_words(Entry *entry, Position *more)
{
    entry_store(entry, "%s", entry->kind->word);
    if (entry->kind->grammar == GRAMMAR_TEXT) {
        entry->kind->apply(entry);
        return;
    }
    if (!split_entry(entry, more))
        return;
    read_common_words(entry);
    entry->kind->apply(entry);
    if (!entry_failed(entry))
        turn_settle(entry->state);

    const Position comment = entry->words.rest;
    if (entry->ruled)
        entry_store(entry, " anyway");
    if (more->text)
        entry_store(entry, " then ");
    else if (comment.length > 0)
        entry_store(entry, "  %.*s", comment.length, comment.text + comment.start);
}

/* The pattern for some entries: how they are to be taken, and arrays that each uses in turn. */
static Entry begin(Entry manner)
{
    manner.umpire = (Umpire){.state = manner.state, .breach = on_breach};
    manner.named = g_array_new(FALSE, FALSE, sizeof(Naming));
    words_init(&manner.words, (Position){.text = ""});
    verdicts_init(&manner);
    return manner;
}

static void finish(Entry *manner)
{
    verdicts_clear(manner);
    words_clear(&manner->words);
    g_array_unref(manner->named);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entry, finish)

static bool apply(Entry *manner, Position line)
{
    Faults *faults = manner->faults;
    const int errors = faults->errors;
    for (bool sound = within_limit((size_t)line.length, line, faults); sound && line.text;) {
        words_restart(&manner->words, line);
        g_array_set_size(manner->named, 0);
        g_array_set_size(manner->throws.list, 0);
        Entry entry = *manner;
        entry.line = line;
        entry.errors_before = errors;
        entry.stored_from = entry.stored ? entry.stored->len : 0;
        line = NOWHERE;
        if (read_kind(&entry) && (!entry.question || asking_begin(&entry)))
            apply_words(&entry, &line);
        sound = !entry_failed(&entry);
    }
    return faults->errors == errors;
}

bool entries_perform(Entry *entry, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (entry_failed(entry))
        return false;
    entry_store(entry, "%s", entry->stored->len > entry->stored_from ? " then " : "");
    const Position line = {entry->line.file, entry->line.line, text, 0, (int)strlen(text)};
    g_auto(Entry) manner = begin((Entry){
        .state = entry->state, .faults = entry->faults, .stored = entry->stored, .nested = true});
    return apply(&manner, line);
}

char *entries_apply(State *state, Position line, Faults *faults)
{
    g_autoptr(GString) stored = g_string_new(NULL);
    g_auto(Entry) manner = begin((Entry){.state = state, .faults = faults, .stored = stored});
    if (!apply(&manner, line))
        return NULL;
    if (stored->len > ENTRY_MOST_BYTES) {
        faults_error(faults, line,
                     "with every unit and die written out, this is over the limit of %d KB a line",
                     ENTRY_MOST_BYTES >> 10);
        faults_help(faults, "give it for a few thousand units at a time, by their formations");
        return NULL;
    }
    return g_string_free(g_steal_pointer(&stored), FALSE);
}

void entries_replay(State *state, const Source *journal, int first, int last, Faults *faults)
{
    g_auto(Entry) manner = begin((Entry){.state = state, .faults = faults, .mode = ENTRY_REPLAY});
    for (state->line = first; state->line <= last; state->line++) {
        progress_step("Reading the journal", (guint)state->line, (guint)last);
        if (journal_is_entry(journal, state->line))
            apply(&manner, source_line(journal, state->line));
    }
}

bool entries_rehearse(State *state, Position line, Question *question, Faults *faults)
{
    g_auto(Entry) manner = begin((Entry){.state = state, .faults = faults, .question = question});
    return apply(&manner, line);
}
