#include "game/journal.h"

#include "text/value.h"
#include "text/words.h"

#include <string.h>

/* The head is a comment, so that a whole journal is itself valid input for `enter`. */
#define HEAD "# Halfbound journal"

char *journal_begin(guint64 seed)
{
    return g_strdup_printf(
        HEAD " format=%d seed=%" G_GUINT64_FORMAT "\n"
             "# What happened, one entry a line. You may edit it; keep the line above.\n",
        JOURNAL_FORMAT, seed);
}

int journal_head_line(const Source *journal)
{
    for (int line = 1; line <= source_lines(journal); line++) {
        const char *text = source_line(journal, line).text;
        if (g_ascii_strncasecmp(text + strspn(text, " \t"), HEAD, strlen(HEAD)) == 0)
            return line;
    }
    return 0;
}

bool journal_read_head(const Source *journal, guint64 *seed, Faults *faults)
{
    const int line = journal_head_line(journal);
    Position head = source_line(journal, MAX(line, 1));
    head.start = line ? (int)(strspn(head.text, " \t") + strlen(HEAD)) : head.length;
    head.length -= head.start;

    g_auto(Words) words;
    g_autoptr(Faults) unheeded = faults_new();
    words_init(&words, head);
    words_split(&words, G_MAXUINT, unheeded);
    bool seeded = false;
    *seed = 0;
    for (guint i = 0; i < words.list->len; i++) {
        const Word *word = &g_array_index(words.list, Word, i);
        if (word->key && g_ascii_strcasecmp(word->key, "format") == 0 &&
            !value_format((Value){word->key, word->value, word->at}, JOURNAL_FORMAT, faults))
            return false;
        if (word->key && g_ascii_strcasecmp(word->key, "seed") == 0)
            seeded = g_ascii_string_to_unsigned(word->value, 10, 0, G_MAXUINT64, seed, NULL);
    }
    if (!seeded) {
        faults_warn(faults, source_line(journal, MAX(line, 1)),
                    "the journal's head is missing or has no seed");
        faults_help(faults, "begin the file with: " HEAD " format=%d seed=1", JOURNAL_FORMAT);
    }
    return true;
}

bool journal_is_entry(const Source *journal, int line)
{
    return !words_none(source_line(journal, line));
}

bool journal_has_room(const Source *journal, int more, Faults *faults)
{
    int entries = more;
    if (source_lines(journal) + more > JOURNAL_MOST_ENTRIES)
        for (int line = 1; line <= source_lines(journal); line++)
            entries += journal_is_entry(journal, line);
    if (entries > JOURNAL_MOST_ENTRIES) {
        faults_error(faults, IN_FILE(journal->path), "over the limit of 1,000,000 entries");
        faults_help(faults, "carry on in a new game");
    }
    return entries <= JOURNAL_MOST_ENTRIES;
}
