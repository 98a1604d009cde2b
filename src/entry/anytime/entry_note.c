#include "base/text.h"
#include "entry/anytime/anytime_entries.h"

static void apply_note(Entry *entry)
{
    const Position rest = entry->words.rest;
    g_autofree char *typed = g_strndup(rest.text + rest.start, (gsize)rest.length);
    g_autofree char *text = text_clean(typed);
    if (!*text) {
        faults_error(entry->faults, entry_tail(entry), "the note is empty");
        entry_help_usage(entry);
        return;
    }
    entry_store(entry, " %s", text);
    state_record(entry->state, EVENT_NOTE, NULL, NULL)->text = state_keep(entry->state, text);
}

const EntryKind ENTRY_NOTE = {
    .word = "note",
    .apply = apply_note,
    .grammar = GRAMMAR_TEXT,
    .usage = "note TEXT",
    .summary = "Put your own words into the report",
    .details = "An id in the text links the note to that unit. If the shell trips over your\n"
               "punctuation, give note alone and type the text on the next line.",
    .example = "note F3 went in with four markers on it",
};
