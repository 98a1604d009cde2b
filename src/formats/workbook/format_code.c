#include "formats/workbook/format_code.h"

#include <string.h>

static void add(FormatSection *section, TokenKind kind, const char *text, size_t length)
{
    section->tokens[section->count++] = (Token){kind, (int)length, text};
}

static size_t run_of(const char *text)
{
    size_t length = 1;
    while (g_ascii_tolower(text[length]) == g_ascii_tolower(*text))
        length++;
    return length;
}

/* A condition, an elapsed time or a currency. A colour or a locale shows nothing. */
static void read_brackets(FormatSection *section, const char *inside, size_t length)
{
    if (length > 0 && strchr("<>=", *inside))
        section->condition = inside;
    else if (length > 0 && strchr("hmsHMS", *inside) && run_of(inside) == length)
        add(section, TOKEN_ELAPSED, inside, length);
    else if (*inside == '$')
        add(section, TOKEN_TEXT, inside + 1, strcspn(inside + 1, "-]"));
}

/* Returns the length of the token. */
static size_t read_unquoted(FormatSection *section, const char *code)
{
    static const Token words[] = {
        {TOKEN_GENERAL, 7, "general"}, {TOKEN_GENERAL, 1, "@"},   {TOKEN_MERIDIEM, 5, "am/pm"},
        {TOKEN_MERIDIEM, 3, "a/p"},    {TOKEN_EXPONENT, 2, "e+"}, {TOKEN_EXPONENT, 2, "e-"},
        {TOKEN_DIGIT, 1, "0"},         {TOKEN_DIGIT, 1, "#"},     {TOKEN_DIGIT, 1, "?"},
        {TOKEN_POINT, 1, "."},         {TOKEN_COMMA, 1, ","},     {TOKEN_PERCENT, 1, "%"},
        {TOKEN_SLASH, 1, "/"}};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strncasecmp(code, words[i].text, (gsize)words[i].length) == 0) {
            add(section, words[i].kind, code, (size_t)words[i].length);
            return (size_t)words[i].length;
        }
    const bool of_a_date = strchr("ymdhs", g_ascii_tolower(*code));
    const size_t length = of_a_date ? run_of(code) : 1;
    add(section, of_a_date ? TOKEN_DATE : TOKEN_TEXT, code, length);
    return length;
}

const char *format_section_read(const char *code, FormatSection *section)
{
    section->count = 0;
    section->condition = NULL;
    while (*code && *code != ';') {
        if (*code == '"' || *code == '[') {
            const size_t length = strcspn(code + 1, *code == '"' ? "\"" : "]");
            if (*code == '"')
                add(section, TOKEN_TEXT, code + 1, length);
            else
                read_brackets(section, code + 1, length);
            code += 1 + length + (code[1 + length] != '\0');
        } else if (strchr("\\_*", *code) && code[1]) {
            /* The last two only pad the cell, with a space or with the next character. */
            const char *next = g_utf8_next_char(code + 1);
            if (*code == '\\')
                add(section, TOKEN_TEXT, code + 1, (size_t)(next - code - 1));
            else
                add(section, TOKEN_TEXT, " ", 1);
            code = next;
        } else {
            code += read_unquoted(section, code);
        }
    }
    return *code ? code + 1 : NULL;
}

int format_section_find(const FormatSection *section, TokenKind kind, int from)
{
    while (from < section->count && section->tokens[from].kind != kind)
        from++;
    return MIN(from, section->count);
}
