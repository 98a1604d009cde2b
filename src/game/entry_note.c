#include "game/entries.h"

#include "text/plain.h"

void entry_note(Entry *entry)
{
    const Position rest = entry->words.rest;
    g_autofree char *typed = g_strndup(rest.text + rest.start, (gsize)rest.length);
    g_autofree char *text = plain_clean(typed);
    if (!*text) {
        faults_error(entry->faults, entry_tail(entry), "the note is empty");
        entry_help_usage(entry);
        return;
    }
    entry_store(entry, " %s", text);
    state_record(entry->state, EVENT_NOTE, NULL, NULL)->text = state_keep(entry->state, text);
}
