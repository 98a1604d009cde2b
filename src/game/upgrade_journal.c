/* The text of an earlier release's journal: its head, and its face-down words. */
#include "game/upgrade.h"

#include "base/scramble.h"
#include "base/text.h"
#include "game/journal.h"

#include <string.h>

#define END_OF_OLD_LINES "# An earlier release wrote the lines above."

static bool is_old(const Source *journal)
{
    return journal_format(journal) < JOURNAL_FORMAT;
}

void upgrade_journal(Source *journal)
{
    if (!is_old(journal))
        return;
    journal_raise_format(journal);
    source_insert_lines(journal, source_lines(journal) + 1,
                        NAMES(END_OF_OLD_LINES " Keep this line, so that their results stand."));
}

int upgrade_first_new_line(const Source *journal)
{
    if (is_old(journal))
        return source_lines(journal) + 1;
    const char *text = journal->text->str;
    for (const char *at = strstr(text, END_OF_OLD_LINES); at;
         at = strstr(at + 1, END_OF_OLD_LINES)) {
        const Position place = source_at(journal, (gsize)(at - text), 0);
        if (place.start == 0) /* rather than in a note */
            return place.line;
    }
    return 0;
}

/* A short face-down word was @, a salt, a check on the text, and the text. Each byte after the salt
 * was mixed with the first of a SHA-256. */
enum { SALT_DIGITS = 6 };

static guint8 hex_byte(const char *digits)
{
    return (guint8)(16 * g_ascii_xdigit_value(digits[0]) + g_ascii_xdigit_value(digits[1]));
}

static guint8 digest_byte(const char *text)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return hex_byte(digest);
}

static gboolean seal_afresh(const GMatchInfo *match, GString *out, G_GNUC_UNUSED gpointer data)
{
    g_autofree char *word = g_match_info_fetch(match, 0);
    g_autofree char *salt = g_strndup(word + 1, SALT_DIGITS);
    const char *digits = word + 1 + SALT_DIGITS;
    g_autofree char *plain = g_malloc0(strlen(digits) / 2 + 1);
    for (size_t i = 0; digits[2 * i]; i++) {
        g_autofree char *key = g_strdup_printf("%s %zu", salt, i);
        plain[i] = (char)(hex_byte(digits + 2 * i) ^ digest_byte(key));
    }
    char *text = plain + 1;
    const bool sound = (guint8)*plain == digest_byte(text) && g_utf8_validate(text, -1, NULL);

    /* 0.1.0 wrote a plan that was chosen without a die as 0:2, which is now +2. */
    if (g_str_has_prefix(text, "0:"))
        *++text = '+';
    g_autofree char *sealed =
        sound ? scramble(text, (int)g_ascii_strtoll(salt, NULL, 16), SCRAMBLE_WORD) : NULL;
    g_string_append(out, sealed ? sealed : word);
    return FALSE;
}

char *upgrade_face_down_words(const char *text)
{
    /* No word of today's has such a length. */
    g_autoptr(GRegex) old = g_regex_new("@[0-9a-f]{8}(?:[0-9a-f]{16})+\\b", 0, 0, NULL);
    return g_regex_replace_eval(old, text, -1, 0, 0, seal_afresh, NULL, NULL);
}

void upgrade_input(Source *input)
{
    if (!is_old(input))
        return;
    for (int line = 1; line <= source_lines(input); line++) {
        g_autofree char *text = source_copy_line(input, line);
        g_autofree char *lifted = strchr(text, '@') ? upgrade_face_down_words(text) : NULL;
        if (lifted && strcmp(lifted, text) != 0)
            source_replace_line(input, line, lifted);
    }
}
