#include "game/entry.h"

#include "game/throws.h"
#include "text/each.h"
#include "text/plain.h"
#include "text/suggest.h"

#include <string.h>

static Word *word_at(const Entry *entry, guint index)
{
    return &g_array_index(entry->words.list, Word, index);
}

Word *entry_peek(Entry *entry)
{
    for (; entry->cursor < entry->words.list->len; entry->cursor++) {
        Word *word = word_at(entry, entry->cursor);
        if (!word->taken && !word->key)
            return word;
    }
    return NULL;
}

const Word *entry_next(Entry *entry)
{
    Word *word = entry_peek(entry);
    if (word)
        word->taken = true;
    return word;
}

const Word *entry_need(Entry *entry, const char *what)
{
    const Word *word = entry_next(entry);
    if (!word) {
        faults_error(entry->faults, entry_tail(entry), "%s needs %s", entry->kind->word, what);
        entry_help_usage(entry);
    }
    return word;
}

bool entry_flag(Entry *entry, const char *flag)
{
    for (guint i = 0; i < entry->words.list->len; i++) {
        Word *word = word_at(entry, i);
        if (!word->taken && !word->quoted && plain_is(word->text, flag))
            return word->taken = true;
    }
    return false;
}

const Word *entry_option(Entry *entry, const char *key)
{
    for (guint i = 0; i < entry->words.list->len; i++) {
        Word *word = word_at(entry, i);
        if (!word->taken && word->key && (!key || plain_is(word->key, key))) {
            word->taken = true;
            return word;
        }
    }
    return NULL;
}

bool entry_pair(Entry *entry, Pair *pair)
{
    for (guint i = 0; i < entry->words.list->len; i++) {
        Word *word = word_at(entry, i);
        const char *sign = word->key ? word->value - 1 : strrchr(word->text, '=');
        if (word->taken || !sign || (word->key && plain_index(word->key, entry->kind->keys) >= 0))
            continue;
        g_autofree char *name = g_strndup(word->text, (gsize)(sign - word->text));
        *pair = (Pair){plain_intern(name), sign + 1, word->at};
        return word->taken = true;
    }
    return false;
}

int entry_number(Entry *entry, const Word *option, int least, int most, int otherwise)
{
    if (option)
        value_number(entry_value(option), least, most, &otherwise, entry->faults);
    return otherwise;
}

Value entry_value(const Word *option)
{
    return (Value){option->key, option->value, option->at};
}

static void report_left_over(Entry *entry, const Word *word)
{
    const EntryKind *kind = entry->kind;
    if (!word->key) {
        faults_add(entry->faults, throws_is_die(word) ? entry_misfit(entry) : SEVERITY_ERROR,
                   word->at, "%s has no use for \"%s\"", kind->word, word->text);
        entry_help_usage(entry);
    } else if (plain_index(word->key, kind->keys) >= 0) {
        faults_error(entry->faults, word->at, "%s= is given twice", word->key);
        faults_help(entry->faults, "give it once; a list has commas between its parts");
    } else {
        faults_error(entry->faults, word->at, "%s has no %s=", kind->word, word->key);
        if (kind->keys && suggest_nearest(word->key, kind->keys))
            suggest_help(entry->faults, word->key, kind->keys);
        else
            entry_help_usage(entry);
    }
}

bool entry_ready(Entry *entry)
{
    /* After one plain word has gone wrong, those that follow are merely out of step. */
    bool in_step = !entry_failed(entry);
    for (guint i = 0; i < entry->words.list->len; i++) {
        const Word *word = word_at(entry, i);
        if (!word->taken && (word->key || in_step)) {
            report_left_over(entry, word);
            in_step = in_step && (word->key || !entry_failed(entry));
        }
    }
    return !entry_failed(entry);
}

bool entry_failed(const Entry *entry)
{
    return entry->faults->errors > entry->errors_before;
}

Position entry_tail(const Entry *entry)
{
    Position end = word_at(entry, entry->words.list->len - 1)->at;
    end.start += end.length;
    end.length = 0;
    return end;
}

Position entry_place_of(const Entry *entry, const Unit *unit)
{
    for (guint i = entry->named->len; unit && i-- > 0;)
        if (g_array_index(entry->named, Naming, i).unit == unit)
            return g_array_index(entry->named, Naming, i).at;
    return word_at(entry, 0)->at;
}

void entry_note_place(Entry *entry, const Unit *unit, Position at)
{
    const Naming naming = {unit, at};
    g_array_append_val(entry->named, naming);
}

Severity entry_misfit(const Entry *entry)
{
    return entry->mode == ENTRY_LIVE ? SEVERITY_ERROR : SEVERITY_WARNING;
}

void entry_overrule(Entry *entry, const char *rule)
{
    entry->ruled = true;
    state_record(entry->state, EVENT_RULING, NULL, NULL)->text = state_keep(entry->state, rule);
}

void entry_breach(Entry *entry, Position at, const char *rule, const char *remedy)
{
    if (entry->anyway) {
        entry_overrule(entry, rule);
    } else if (entry->mode == ENTRY_LIVE) {
        faults_error(entry->faults, at, "%s", rule);
        faults_help(entry->faults, "%s; or add anyway to overrule", remedy);
    } else {
        faults_warn(entry->faults, at, "%s", rule);
        faults_help(entry->faults, "the line stands: amend it, or add anyway to it");
    }
}

void entry_at_odds(Entry *entry, const Word *result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *rule = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    entry_breach(entry, result->at, rule, "give the dice or the result, not both");
    if (entry->mode == ENTRY_REPLAY && !entry->anyway)
        faults_help(
            entry->faults,
            "the result stands: delete %s= to have it worked out again, or add anyway to the line",
            result->key);
}

void entry_unfit(Entry *entry, Position at, const char *remedy, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    faults_add(entry->faults, entry_misfit(entry), at, "%s", message);
    faults_help(entry->faults, "%s", remedy);
}

void entry_help_usage(Entry *entry)
{
    faults_help(entry->faults, "write %s, as in: %s", entry->kind->usage, entry->kind->example);
}

void entry_store(Entry *entry, const char *format, ...)
{
    if (!entry->stored)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(entry->stored, format, arguments);
    va_end(arguments);
}

void entry_store_name(Entry *entry, const char *before, const char *name)
{
    if (entry->stored)
        words_append(g_string_append(entry->stored, before), name);
}

void entry_store_units(Entry *entry, const char *before, const GPtrArray *units)
{
    entry_store(entry, "%s%s", before, units->len == 0 ? "\"\"" : "");
    const char *comma = "";
    FOR_EACH (const Unit, unit, units) {
        entry_store(entry, "%s%s", comma, unit->id);
        comma = ",";
    }
}
