#include "text/encoding.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT = 0xFFFD, NUL_PICTURE = 0x2400, HIGH_BYTES = 0x80 };

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

static const char *const ICONV_NAMES[] = {
    [CHARSET_UTF8] = "UTF-8",
    [CHARSET_UTF16LE] = "UTF-16LE",
    [CHARSET_UTF16BE] = "UTF-16BE",
    [CHARSET_WINDOWS_1252] = "WINDOWS-1252",
};

/* A NUL would end the text early; its picture makes that one line a visible fault instead. */
static void append_character(GString *text, gunichar c)
{
    g_string_append_unichar(text, c ? c : NUL_PICTURE);
}

static gunichar utf16_unit(const guchar *at, Charset charset)
{
    return charset == CHARSET_UTF16LE ? (gunichar)(at[0] | at[1] << 8)
                                      : (gunichar)(at[0] << 8 | at[1]);
}

static bool looks_like_utf16(const guchar *bytes, gsize size, Charset charset)
{
    if (size < 2)
        return false;
    const gunichar first = utf16_unit(bytes, charset);
    if (first == BYTE_ORDER_MARK)
        return true;
    const gunichar second = size < 4 ? 0 : utf16_unit(bytes + 2, charset);
    return first > 0 && first < HIGH_BYTES && second > 0 && second < HIGH_BYTES;
}

/* Unit by unit, because iconv gives up on a whole file for one damaged character. */
static void decode_utf16(GString *text, const guchar *bytes, gsize size, Charset charset)
{
    for (gsize i = 0; i + 1 < size; i += 2) {
        gunichar c = utf16_unit(bytes + i, charset);
        if (!g_unichar_validate(c)) {
            const gunichar2 pair[] = {
                (gunichar2)c, i + 3 < size ? (gunichar2)utf16_unit(bytes + i + 2, charset) : 0};
            g_autofree gunichar *joined = g_utf16_to_ucs4(pair, 2, NULL, NULL, NULL);
            c = joined ? joined[0] : REPLACEMENT;
            i += joined ? 2 : 0;
        }
        append_character(text, c);
    }
}

/* iconv refuses the five bytes that Windows-1252 leaves undefined; they keep their numbers. */
static void fill_windows_1252(gunichar high[HIGH_BYTES])
{
    for (gunichar i = 0; i < HIGH_BYTES; i++) {
        const char byte = (char)(HIGH_BYTES + i);
        g_autofree char *letter =
            g_convert(&byte, 1, "UTF-8", ICONV_NAMES[CHARSET_WINDOWS_1252], NULL, NULL, NULL);
        high[i] = letter ? g_utf8_get_char(letter) : HIGH_BYTES + i;
    }
}

/* Line by line, so that one line pasted from another editor does not garble the rest. */
static Charset decode_lines(GString *text, const char *bytes, gsize size)
{
    gunichar high[HIGH_BYTES];
    fill_windows_1252(high);
    bool any_utf8 = false;
    bool any_1252 = false;
    for (const char *line = bytes, *stop = bytes + size; line < stop;) {
        const char *end = line;
        while (end < stop && *end != '\n' && *end != '\0')
            end++;
        const bool utf8 = g_utf8_validate_len(line, (gsize)(end - line), NULL);
        for (end += end < stop; line < end; line++) {
            const guchar byte = (guchar)*line;
            if (byte < HIGH_BYTES) {
                append_character(text, byte);
            } else if (utf8) {
                g_string_append_c(text, *line);
                any_utf8 = true;
            } else {
                append_character(text, high[byte - HIGH_BYTES]);
                any_1252 = true;
            }
        }
    }
    return any_1252 && !any_utf8 ? CHARSET_WINDOWS_1252 : CHARSET_UTF8;
}

GString *encoding_decode(const char *bytes, gsize size, Encoding *found)
{
    const guchar *raw = (const guchar *)bytes;
    GString *text = g_string_sized_new(size);
    *found = (Encoding){.charset = CHARSET_UTF8};
    if (looks_like_utf16(raw, size, CHARSET_UTF16LE))
        found->charset = CHARSET_UTF16LE;
    else if (looks_like_utf16(raw, size, CHARSET_UTF16BE))
        found->charset = CHARSET_UTF16BE;

    const gsize mark = strlen(UTF8_MARK);
    if (found->charset != CHARSET_UTF8) {
        decode_utf16(text, raw, size, found->charset);
    } else if (g_utf8_validate_len(bytes, size, NULL)) {
        g_string_append_len(text, bytes, (gssize)size);
    } else if (size >= mark && memcmp(bytes, UTF8_MARK, mark) == 0) {
        g_string_append(text, UTF8_MARK);
        decode_lines(text, bytes + mark, size - mark);
    } else {
        found->charset = decode_lines(text, bytes, size);
    }
    found->marked = g_str_has_prefix(text->str, UTF8_MARK);
    return g_string_erase(text, 0, found->marked ? (gssize)mark : 0);
}

char *encoding_decode_string(const char *bytes)
{
    Encoding found;
    return g_string_free(encoding_decode(bytes, strlen(bytes), &found), FALSE);
}

GBytes *encoding_encode(const GString *text, Encoding encoding)
{
    g_autofree char *whole = g_strconcat(encoding.marked ? UTF8_MARK : "", text->str, NULL);
    gsize size = strlen(whole);
    if (encoding.charset == CHARSET_UTF8)
        return g_bytes_new_take(g_steal_pointer(&whole), size);
    char *bytes = g_convert(whole, -1, ICONV_NAMES[encoding.charset], "UTF-8", NULL, &size, NULL);
    return bytes ? g_bytes_new_take(bytes, size) : NULL;
}
