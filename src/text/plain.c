#include "text/plain.h"

#include <limits.h>
#include <string.h>

enum { CURLY_APOSTROPHE = 0x2019, MINUS_SIGN = 0x2212, EN_DASH = 0x2013 };

static bool is_blank(gunichar c)
{
    return g_unichar_isspace(c) || g_unichar_iscntrl(c);
}

/* Whether it is printable ASCII, which needs none of Unicode's tables. */
static bool is_simple(const char *text)
{
    while (*text >= ' ' && *text <= '~')
        text++;
    return *text == '\0';
}

/* Not g_intern_string, which leaks its table whenever that grows, and so hides real leaks. */
const char *plain_intern(const char *text)
{
    enum { BLOCK = 16 * 1024 };
    static GStringChunk *kept;
    if (!kept)
        kept = g_string_chunk_new(BLOCK);
    return text ? g_string_chunk_insert_const(kept, text) : NULL;
}

char *plain_fold(const char *text)
{
    if (is_simple(text) && *text != ' ' && !g_str_has_suffix(text, " ") && !strstr(text, "  "))
        return g_ascii_strdown(text, -1);
    g_autofree char *composed = plain_clean(text);
    g_autofree char *lower = g_utf8_casefold(composed, -1);
    GString *folded = g_string_new(NULL);
    for (const char *at = lower; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (!is_blank(c))
            g_string_append_unichar(folded, c == CURLY_APOSTROPHE ? '\'' : c);
        else if (folded->len > 0 && folded->str[folded->len - 1] != ' ')
            g_string_append_c(folded, ' ');
    }
    return g_string_free(folded, FALSE);
}

bool plain_same(const char *a, const char *b)
{
    g_autofree char *folded_a = plain_fold(a);
    g_autofree char *folded_b = plain_fold(b);
    return strcmp(folded_a, folded_b) == 0;
}

char *plain_clean(const char *text)
{
    if (is_simple(text))
        return g_strstrip(g_strdup(text));
    g_autofree char *composed =
        g_str_is_ascii(text) ? NULL : g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    GString *clean = g_string_new(NULL);
    for (const char *at = composed ? composed : text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(clean, is_blank(c) ? ' ' : c);
    }
    return g_strstrip(g_string_free(clean, FALSE));
}

char *plain_squeeze(const char *text)
{
    char *clean = plain_clean(text);
    char *kept = clean;
    for (const char *at = clean; *at; at++)
        if (at[0] != ' ' || at[1] != ' ')
            *kept++ = *at;
    *kept = '\0';
    return clean;
}

int plain_width(const char *text)
{
    int width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (!g_unichar_iszerowidth(c))
            width += g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

bool plain_number(const char *text, int *number)
{
    /* Word processors turn a hyphen into a dash, and our own pages print a true minus. */
    const gunichar first = g_utf8_get_char(text);
    const bool negative = first == '-' || first == MINUS_SIGN || first == EN_DASH;
    const char *digits = negative || first == '+' ? g_utf8_next_char(text) : text;
    gint64 size = 0;
    const char *at = digits;
    for (; g_ascii_isdigit(*at) && size <= INT_MAX; at++)
        size = 10 * size + (*at - '0');
    if (at == digits || *at || size > INT_MAX)
        return false;
    *number = negative ? -(int)size : (int)size;
    return true;
}

bool plain_switch(const char *text, bool *on)
{
    static const char *const pairs[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    const int index = plain_index(text, pairs);
    if (index >= 0)
        *on = index % 2 == 1;
    return index >= 0;
}

int plain_index(const char *word, const char *const *list)
{
    for (int i = 0; list && list[i]; i++)
        if (plain_is(word, list[i]))
            return i;
    return -1;
}

char *plain_list(const char *const *items, const char *conjunction)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; items[i]; i++) {
        if (i > 0 && items[i + 1])
            g_string_append(list, ", ");
        else if (i > 0)
            g_string_append_printf(list, " %s ", conjunction);
        g_string_append(list, items[i]);
    }
    return g_string_free(list, FALSE);
}

GPtrArray *plain_strings(void)
{
    return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

const char *const *plain_items(const GPtrArray *strings)
{
    return (const char *const *)strings->pdata;
}

const char *plain_s(int count)
{
    return count == 1 ? "" : "s";
}

char *plain_abridge(const char *text, int columns)
{
    if (g_utf8_strlen(text, -1) <= columns)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, columns - 3);
    return g_strconcat(g_strchomp(start), "...", NULL);
}
