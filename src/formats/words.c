#include "formats/words.h"

#include "base/text.h"

#include <string.h>

enum { OPENING_QUOTE = 0x201C, CLOSING_QUOTE = 0x201D, LOW_QUOTE = 0x201E };

static bool is_quote(const char *at)
{
    const gunichar c = (guchar)*at <= '~' ? (gunichar)*at : g_utf8_get_char(at);
    return c == '"' || c == OPENING_QUOTE || c == CLOSING_QUOTE || c == LOW_QUOTE;
}

static bool is_space(const char *at)
{
    if ((guchar)*at <= '~')
        return *at <= ' ';
    const gunichar c = g_utf8_get_char(at);
    return g_unichar_isspace(c) || g_unichar_iscntrl(c) || c == BYTE_ORDER_MARK;
}

static const char *skip_spaces(const char *at, const char *end)
{
    while (at < end && is_space(at))
        at = g_utf8_next_char(at);
    return at;
}

/* The length of the leading characters that could be the KEY of KEY=VALUE; the = is not checked. */
static size_t key_length(const char *text)
{
    size_t length = 0;
    if (g_ascii_isalpha(*text))
        while (g_ascii_isalnum(text[length]) || text[length] == '.' || text[length] == '_')
            length++;
    return length;
}

static const char *copy_character(Words *words, const char *at)
{
    for (const char *end = g_utf8_next_char(at); at < end;)
        *words->next++ = *at++;
    return at;
}

/* Copies from an opening quote to its partner. Returns what follows, or NULL if it has none. */
static const char *copy_quoted(Words *words, const char *at, const char *end)
{
    /* Between straight quotes, curly ones are plain letters. */
    const bool straight = *at == '"';
    for (at = g_utf8_next_char(at); at < end; at = copy_character(words, at)) {
        if (straight ? *at == '"' : is_quote(at))
            return g_utf8_next_char(at);
        if (*at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\'))
            at++;
    }
    return NULL;
}

static void copy_name(Words *words, const char *name, size_t length, char end)
{
    memcpy(words->next, name, length);
    words->next += length;
    *words->next++ = end;
}

/* Copies "KEY=" if the word begins so, allowing spaces around the =. A line's first word is not a
 * key if a space comes before the =, since that = may begin the text of a note. */
static const char *copy_key(Words *words, Word *word, const char *at, const char *end)
{
    const size_t length = key_length(at);
    const char *sign = words->list->len > 0 ? skip_spaces(at + length, end) : at + length;
    if (length == 0 || sign >= end || *sign != '=')
        return at;
    word->key = words->next;
    copy_name(words, at, length, '\0');
    word->text = words->next;
    copy_name(words, at, length, '=');
    word->value = words->next;
    return sign > at + length ? skip_spaces(sign + 1, end) : sign + 1;
}

static void advance(Words *words, const char *to, const char *end)
{
    to = skip_spaces(to, end);
    words->rest.start = (int)(to - words->rest.text);
    words->rest.length = (int)(end - to);
}

static bool split_one(Words *words, Faults *faults)
{
    const char *start = words->rest.text + words->rest.start;
    const char *end = start + words->rest.length;
    Word word = {.text = words->next, .quoted = is_quote(start), .at = words->rest};
    const char *at = copy_key(words, &word, start, end);
    while (at && at < end && !is_space(at)) {
        if (g_ascii_isalnum(*at)) /* first, since it is nearly all that a journal holds */
            *words->next++ = *at++;
        else if (is_quote(at))
            at = copy_quoted(words, at, end);
        else if (word.key && *at == ',') /* a list may have spaces after its commas */
            at = skip_spaces(copy_character(words, at), end);
        else
            at = copy_character(words, at);
    }
    if (!at) {
        faults_error(faults, word.at, "this quotation mark is never closed");
        faults_help(faults, "end the text with \"; inside it, write \\\" for the mark itself");
        return false;
    }
    /* A comma after a die or a name, as in "F1 40, B2 30", is forgiven. */
    if (!word.key && at[-1] == ',' && at - start > 1)
        words->next--;
    *words->next++ = '\0';
    word.at.length = (int)(at - start);
    g_array_append_val(words->list, word);
    advance(words, at, end);
    return true;
}

void words_init(Words *words, Position line)
{
    *words = (Words){.list = g_array_new(FALSE, FALSE, sizeof(Word))};
    words_restart(words, line);
}

void words_restart(Words *words, Position line)
{
    g_array_set_size(words->list, 0);
    words->rest = line;
    /* A key is copied twice, and every word gains a NUL. */
    const gsize needed = 3 * (gsize)line.length + 1;
    if (needed > words->room)
        words->characters = g_realloc(words->characters, words->room = needed);
    words->next = words->characters;
    advance(words, line.text + line.start, line.text + line.start + line.length);
}

void words_clear(Words *words)
{
    g_clear_pointer(&words->list, g_array_unref);
    g_clear_pointer(&words->characters, g_free);
}

bool words_split(Words *words, guint most, Faults *faults)
{
    while (words->list->len < most && !words_none(words->rest))
        if (!split_one(words, faults))
            return false;
    return true;
}

bool words_none(Position line)
{
    const char *end = line.text + line.start + line.length;
    const char *first = skip_spaces(line.text + line.start, end);
    return first == end || *first == '#';
}

void words_append_quoted(GString *line, const char *text)
{
    g_string_append_c(line, '"');
    for (const char *at = text; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_c(line, '\\');
        g_string_append_c(line, *at == '\n' || *at == '\r' ? ' ' : *at);
    }
    g_string_append_c(line, '"');
}

void words_append(GString *line, const char *text)
{
    /* Unquoted, these would be read as an entry's keywords, or as nothing. */
    bool bare = text_index(text, NAMES("", "then", "anyway", "roll")) < 0;
    for (const char *at = text; bare && *at; at = g_utf8_next_char(at))
        bare = !is_space(at) && !is_quote(at) && !strchr("#=,\\", *at);
    if (bare)
        g_string_append(line, text);
    else
        words_append_quoted(line, text);
}

void words_append_argument(GString *line, const char *argument)
{
    const size_t key = key_length(argument);
    const char *text = key > 0 && argument[key] == '=' ? argument + key + 1 : argument;
    g_string_append_len(line, argument, text - argument);

    /* Curly quotes are left to join words, since the shell does not know them. */
    bool bare = *text != '\0' && *text != '#' && (*text != '=' || !text[1]);
    for (const char *at = text; bare && *at; at = g_utf8_next_char(at))
        bare = !is_space(at) && *at != '"';
    if (bare)
        g_string_append(line, text);
    else
        words_append_quoted(line, text);
}
