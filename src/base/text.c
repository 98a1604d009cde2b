#include "base/text.h"

#include <limits.h>
#include <string.h>

enum { CURLY_APOSTROPHE = 0x2019, MINUS_SIGN = 0x2212, EN_DASH = 0x2013 };

/* XML can hold neither of the last two code points, and a byte-order mark comes with pasting. */
static bool is_blank(gunichar c)
{
    return g_unichar_isspace(c) || g_unichar_iscntrl(c) || c == BYTE_ORDER_MARK || c == 0xFFFE ||
           c == 0xFFFF;
}

/* Whether it is printable ASCII, which needs none of Unicode's tables. */
static bool is_simple(const char *text)
{
    while (*text >= ' ' && *text <= '~')
        text++;
    return *text == '\0';
}

char *text_fold(const char *text)
{
    if (is_simple(text) && *text != ' ' && !g_str_has_suffix(text, " ") && !strstr(text, "  "))
        return g_ascii_strdown(text, -1);
    g_autofree char *composed = text_clean(text);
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

bool text_same(const char *a, const char *b)
{
    g_autofree char *folded_a = text_fold(a);
    g_autofree char *folded_b = text_fold(b);
    return strcmp(folded_a, folded_b) == 0;
}

char *text_clean(const char *text)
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

char *text_squeeze(const char *text)
{
    char *clean = text_clean(text);
    char *kept = clean;
    for (const char *at = clean; *at; at++)
        if (at[0] != ' ' || at[1] != ' ')
            *kept++ = *at;
    *kept = '\0';
    return clean;
}

int text_width(const char *text)
{
    int width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (!g_unichar_iszerowidth(c))
            width += g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

bool text_to_number(const char *text, int *number)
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

char *text_from_real(double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.9g", number));
}

bool text_to_switch(const char *text, bool *on)
{
    static const char *const pairs[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    const int index = text_index(text, pairs);
    if (index >= 0)
        *on = index % 2 == 1;
    return index >= 0;
}

int text_index(const char *word, const char *const *list)
{
    for (int i = 0; list && list[i]; i++)
        if (text_is(word, list[i]))
            return i;
    return -1;
}

bool text_matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

bool path_matches(const char *pattern, const char *path)
{
    return pattern && g_regex_match_simple(pattern, path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

char *text_list(const char *const *items, const char *conjunction)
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

GPtrArray *strings_new(void)
{
    return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

const char *const *strings_items(const GPtrArray *strings)
{
    return (const char *const *)strings->pdata;
}

const char *plural_men(int count)
{
    return count == 1 ? "man" : "men";
}

const char *plural_s(int count)
{
    return count == 1 ? "" : "s";
}

char *text_abridge(const char *text, int columns)
{
    if (g_utf8_strlen(text, -1) <= columns)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, columns - 3);
    return g_strconcat(g_strchomp(start), "...", NULL);
}
