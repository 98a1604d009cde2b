#include "entry/common/entry.h"

#include "base/each.h"
#include "base/suggest.h"
#include "base/text.h"
#include "formats/die_word.h"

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

const Word *entry_next_word(Entry *entry)
{
    Word *word = entry_peek(entry);
    if (word)
        word->taken = true;
    return word;
}

const Word *entry_need(Entry *entry, const char *what)
{
    const Word *word = entry_next_word(entry);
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
        if (!word->taken && !word->quoted && text_is(word->text, flag))
            return word->taken = true;
    }
    return false;
}

bool entry_has_key(const Entry *entry, const char *key)
{
    for (guint i = 0; i < entry->words.list->len; i++)
        if (word_at(entry, i)->key && text_is(word_at(entry, i)->key, key))
            return true;
    return false;
}

const Word *entry_option(Entry *entry, const char *key)
{
    for (guint i = 0; i < entry->words.list->len; i++) {
        Word *word = word_at(entry, i);
        if (!word->taken && word->key && (!key || text_is(word->key, key))) {
            word->taken = true;
            return word;
        }
    }
    return NULL;
}

bool entry_named_value(Entry *entry, NamedValue *pair)
{
    for (guint i = 0; i < entry->words.list->len; i++) {
        Word *word = word_at(entry, i);
        const char *sign = word->key ? word->value - 1 : strrchr(word->text, '=');
        if (word->taken || !sign || (word->key && text_index(word->key, entry->kind->keys) >= 0))
            continue;
        g_autofree char *name = g_strndup(word->text, (gsize)(sign - word->text));
        *pair = (NamedValue){state_keep(entry->state, name), sign + 1, word->at};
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
        faults_add(entry->faults,
                   die_word_matches_any_result(word) ? entry_mismatch_severity(entry)
                                                     : SEVERITY_ERROR,
                   word->at, "%s has no use for \"%s\"", kind->word, word->text);
        entry_help_usage(entry);
    } else if (text_index(word->key, kind->keys) >= 0) {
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
    /* After an error, spare plain words are probably its effect, so only options are reported. */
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

Position entry_position_of(const Entry *entry, const Unit *unit)
{
    for (guint i = entry->named->len; unit && i-- > 0;)
        if (g_array_index(entry->named, UnitPosition, i).unit == unit)
            return g_array_index(entry->named, UnitPosition, i).at;
    return word_at(entry, 0)->at;
}

void entry_note_position(Entry *entry, const Unit *unit, Position at)
{
    const UnitPosition position = {unit, at};
    g_array_append_val(entry->named, position);
}

Severity entry_mismatch_severity(const Entry *entry)
{
    return entry->mode == ENTRY_LIVE ? SEVERITY_ERROR : SEVERITY_WARNING;
}

void entry_overrule(Entry *entry, const char *rule)
{
    entry->ruled = true;
    const char *kept = state_keep(entry->state, rule);
    state_record(entry->state, EVENT_RULING, NULL, NULL)->text = kept;
    if (entry->query)
        g_ptr_array_add(entry->query->rulings, (char *)kept);
}

/* Whether a breach here is none of the amendment's doing. */
static bool is_left_as_it_was(const Entry *entry, Position at)
{
    if (!entry->mending)
        return false;
    FOR_EACH (const Unit, unit, entry->mending)
        if (entry_position_of(entry, unit).start == at.start &&
            at.start != entry_position_of(entry, NULL).start)
            return false;
    return true;
}

void entry_breach(Entry *entry, Position at, const char *rule, const char *remedy)
{
    const OldEntries *old = entry->state->old_entries;
    if (old && old->excuses(entry, rule))
        return;
    if (entry->anyway) {
        entry_overrule(entry, rule);
    } else if (entry->mode == ENTRY_LIVE) {
        if (is_left_as_it_was(entry, at))
            return;
        faults_error(entry->faults, at, "%s", rule);
        faults_help(entry->faults, "%s; or add anyway to overrule", remedy);
    } else {
        faults_warn(entry->faults, at, "%s", rule);
        faults_help(entry->faults,
                    "the line stands: amend %d anyway ends this warning, amend %d ENTRY replaces "
                    "the line, and strike %d takes it out",
                    entry->line.line, entry->line.line, entry->line.line);
    }
}

void entry_result_stands(Entry *entry, Position result)
{
    if (entry->mode == ENTRY_LIVE || entry->anyway)
        return;
    faults_help(entry->faults,
                "the result stands: amend %d dice goes by the dice instead, and amend %d anyway "
                "ends this warning",
                entry->line.line, entry->line.line);
    if (entry->stated_results)
        g_array_append_val(entry->stated_results, result);
}

void entry_contradiction(Entry *entry, const Word *result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *rule = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    entry_breach(entry, result->at, rule, "give the dice or the result, not both");
    entry_result_stands(entry, result->at);
}

void entry_mismatch(Entry *entry, Position at, const char *remedy, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    faults_add(entry->faults, entry_mismatch_severity(entry), at, "%s", message);
    if (entry->mode == ENTRY_LIVE || strstr(remedy, "amend "))
        faults_help(entry->faults, "%s", remedy);
    else
        faults_help(entry->faults,
                    "%s (amend %d ENTRY replaces the line, and strike %d takes it out)", remedy,
                    entry->line.line, entry->line.line);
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

void entry_store_next(Entry *entry, const char *word)
{
    if (entry->stored && entry->stored->len > entry->stored_from)
        entry_store(entry, "%s then ", entry->ruled ? " anyway" : "");
    entry->ruled = false;
    entry_store(entry, "%s", word);
}

void entry_store_afresh(Entry *entry)
{
    if (entry->stored)
        g_string_truncate(entry->stored, entry->stored_from);
}

void entry_reread_options(Entry *entry)
{
    for (guint i = 0; i < entry->words.list->len; i++) {
        Word *word = &g_array_index(entry->words.list, Word, i);
        word->taken = word->taken && !word->key;
    }
}

void entry_begin_own(Entry *entry, const char *word)
{
    entry_store_next(entry, word);
    entry->roll = true;
    entry->anyway = false;
    entry->tests = (TestDice){g_array_set_size(entry->tests.list, 0), .winner = TIE};
    g_array_set_size(entry->offered, 0);
    g_array_set_size(entry->rolled, 0);
}

void entry_store_line_end(Entry *entry)
{
    entry_store(entry, "%s%s", entry->ruled ? " anyway" : "",
                entry->with_above ? " " WITH_ABOVE : "");
    entry->ruled = entry->with_above = false;
}

void entry_break_line(Entry *entry)
{
    entry_store_line_end(entry);
    entry_store(entry, "\n");
    entry->stored_from = entry->stored->len;
    entry->with_above = true;
    entry->state->line++;
}

gsize entry_line_length(const Entry *entry)
{
    gsize start = entry->stored->len;
    while (start > 0 && entry->stored->str[start - 1] != '\n')
        start--;
    return entry->stored->len - start;
}

void entry_make_room(Entry *entry, gsize bytes)
{
    /* Half, since the caller does not count the few words that join and end a line. */
    if (entry->stored->len > entry->stored_from &&
        entry_line_length(entry) + bytes > ENTRY_MOST_BYTES / 2)
        entry_break_line(entry);
}

char *entry_rest_as_text(Entry *entry)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (const Word *word; (word = entry_next_word(entry));)
        g_string_append_printf(name, " %s", word->text);
    g_autofree char *clean = text_squeeze(name->str);
    return *clean ? g_steal_pointer(&clean) : NULL;
}
