#include "game/journal.h"

#include "base/value.h"
#include "formats/words.h"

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
    g_autoptr(Faults) ignored = faults_new();
    words_init(&words, head);
    words_split(&words, G_MAXUINT, ignored);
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

/* The digit of the format in the head, as a place in its line; of no length if there is none. */
static Position format_digit(const Source *journal)
{
    const int line = journal_head_line(journal);
    Position digit = line ? source_line(journal, line) : NOWHERE;
    g_autofree char *head = g_ascii_strdown(line ? digit.text : "", digit.length);
    const char *key = strstr(head, "format");
    const char *at = key ? key + strlen("format") + strspn(key + strlen("format"), " =\"") : head;
    digit.start = (int)(at - head);
    digit.length = g_ascii_isdigit(*at) && !g_ascii_isdigit(at[1]);
    return digit;
}

int journal_format(const Source *journal)
{
    const Position digit = format_digit(journal);
    return digit.length ? g_ascii_digit_value(digit.text[digit.start]) : JOURNAL_FORMAT;
}

void journal_raise_format(Source *journal)
{
    const Position digit = format_digit(journal);
    g_autofree char *head = source_copy_line(journal, digit.line);
    head[digit.start] = '0' + JOURNAL_FORMAT;
    source_replace_line(journal, digit.line, head);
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
