#include "base/scramble.h"

#include "base/splitmix.h"
#include <string.h>

/* A token is the mark, the salt, and then a checksum and the text, padded to whole blocks. */
enum { MARK = '@', SALT_DIGITS = 6, CHECK_DIGITS = 4, SHORTEST = 24 };

static const char DIGITS[] = "0123456789abcdef";

static guint8 hex_byte(const char *digits)
{
    return (guint8)(16 * g_ascii_xdigit_value(digits[0]) + g_ascii_xdigit_value(digits[1]));
}

bool scramble_is_token(const char *word)
{
    return *word == MARK;
}

/* The number of digits in the token that begins at `at`; 0 if none begins there. */
static size_t token_digits(const char *at)
{
    const size_t digits = *at == MARK ? strspn(at + 1, DIGITS) : 0;
    return digits >= SHORTEST ? digits : 0;
}

/* Doing it twice gives the bytes back. */
static void mix(char *bytes, size_t count, const char *token)
{
    g_autofree char *salt = g_strndup(token + 1, SALT_DIGITS);
    guint64 key = g_ascii_strtoull(salt, NULL, 16);
    for (size_t i = 0; i < count; i++)
        bytes[i] = (char)((guint8)bytes[i] ^ (guint8)splitmix_next(&key));
}

char *scramble(const char *text, int salt, ScrambleBlock block)
{
    g_autofree char *check = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
    const size_t size = ((CHECK_DIGITS + strlen(text)) / block + 1) * block;
    g_autofree char *bytes = g_malloc0(size);
    g_snprintf(bytes, size, "%.*s%s", CHECK_DIGITS, check, text);
    GString *token = g_string_new(NULL);
    g_string_printf(token, "%c%0*x", MARK, SALT_DIGITS, (unsigned)(salt % SCRAMBLE_SALTS));
    mix(bytes, size, token->str);
    for (size_t i = 0; i < size; i++)
        g_string_append_c(g_string_append_c(token, DIGITS[(guint8)bytes[i] / 16]),
                          DIGITS[(guint8)bytes[i] % 16]);
    return g_string_free(token, FALSE);
}

char *unscramble(const char *token)
{
    const size_t digits = token_digits(token);
    if (digits == 0 || digits % 2 != 0 || token[1 + digits])
        return NULL;
    const size_t size = (digits - SALT_DIGITS) / 2;
    g_autofree char *bytes = g_malloc0(size + 1);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)hex_byte(token + 1 + SALT_DIGITS + 2 * i);
    mix(bytes, size, token);
    const char *text = bytes + CHECK_DIGITS;
    g_autofree char *check = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
    return strncmp(bytes, check, CHECK_DIGITS) == 0 && g_utf8_validate(text, -1, NULL)
               ? g_strdup(text)
               : NULL;
}

void scramble_mask(char *text)
{
    for (char *at = strchr(text, MARK); at; at = strchr(at + 1, MARK))
        memset(at + 1, '?', token_digits(at));
}

char *scramble_abridge(const char *text)
{
    GString *shown = g_string_new(NULL);
    for (const char *at = text; *at; at += 1 + token_digits(at)) {
        g_string_append_c(shown, *at);
        if (token_digits(at) > 0)
            g_string_append_c(shown, '?');
    }
    return g_string_free(shown, FALSE);
}
