#include "formats/encoding.h"

#include <string.h>

enum { NUL_PICTURE = 0x2400, HIGH_BYTES = 0x80, UTF16_UNIT = 2 };

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

static const char *const ICONV_NAMES[] = {
    [CHARSET_UTF8] = "UTF-8",
    [CHARSET_UTF16LE] = "UTF-16LE",
    [CHARSET_UTF16BE] = "UTF-16BE",
    [CHARSET_WINDOWS_1252] = "WINDOWS-1252",
};

/* A NUL would end the text early, so it becomes the symbol U+2400 and spoils only its own line. */
static void append_character(GString *text, gunichar c)
{
    g_string_append_unichar(text, c ? c : NUL_PICTURE);
}

/* By its byte-order mark or, without one, by two ASCII characters. `low` is the place of the low
 * byte in each pair: 0 for little-endian and 1 for big-endian. */
static bool looks_like_utf16(const guchar *bytes, gsize size, int low)
{
    if (size >= UTF16_UNIT && bytes[low] == 0xFF && bytes[!low] == 0xFE)
        return true;
    bool ascii = size >= 2 * UTF16_UNIT;
    for (int i = 0; ascii && i < 2 * UTF16_UNIT; i += UTF16_UNIT)
        ascii = bytes[i + low] > 0 && bytes[i + low] < HIGH_BYTES && bytes[i + !low] == 0;
    return ascii;
}

/* g_convert stops at a damaged character, which must not cost the player the rest of his file. It
 * is given a short stretch at a time, so that each stop is cheap. */
static GString *convert_utf16(const char *bytes, gsize size, Charset charset)
{
    enum { STRETCH = 1024 };
    GIConv from = g_iconv_open("UTF-8", ICONV_NAMES[charset]);
    GString *text = g_string_sized_new(size);
    for (gsize done = 0, read = 0; done + UTF16_UNIT <= size; done += MAX(read, UTF16_UNIT)) {
        gsize length = 0;
        g_autofree char *part = g_convert_with_iconv(
            bytes + done, (gssize)MIN(size - done, STRETCH), from, &read, &length, NULL);
        if (!part && read > 0)
            part = g_convert_with_iconv(bytes + done, (gssize)read, from, NULL, &length, NULL);
        g_string_append_len(text, read > 0 ? part : "\uFFFD", read > 0 ? (gssize)length : -1);
    }
    g_iconv_close(from);
    return text;
}

/* iconv refuses the five bytes that Windows-1252 leaves undefined, so byte N becomes U+00NN. */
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
    if (looks_like_utf16(raw, size, 0))
        found->charset = CHARSET_UTF16LE;
    else if (looks_like_utf16(raw, size, 1))
        found->charset = CHARSET_UTF16BE;

    const gsize mark = strlen(UTF8_MARK);
    if (found->charset != CHARSET_UTF8) {
        g_autoptr(GString) converted = convert_utf16(bytes, size, found->charset);
        decode_lines(text, converted->str, converted->len); /* only to replace any NUL */
    } else if (g_utf8_validate_len(bytes, size, NULL)) {
        g_string_append_len(text, bytes, (gssize)size);
    } else if (size >= mark && memcmp(bytes, UTF8_MARK, mark) == 0) {
        g_string_append(text, UTF8_MARK);
        decode_lines(text, bytes + mark, size - mark);
    } else {
        found->charset = decode_lines(text, bytes, size);
    }
    found->marked = g_str_has_prefix(text->str, UTF8_MARK);
    gsize marks = 0; /* an editor may add one to a file that has one already */
    while (strncmp(text->str + marks, UTF8_MARK, mark) == 0)
        marks += mark;
    return g_string_erase(text, 0, (gssize)marks);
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
