#include "text/scramble.h"

#include <string.h>

/* A token is the mark, the salt, a check on the text, and the text padded to whole blocks. */
enum { MARK = '@', SALT_DIGITS = 6, BLOCK = 8, SHORTEST = SALT_DIGITS + 2 * (1 + BLOCK) };

static const char DIGITS[] = "0123456789abcdef";

static guint8 hex_byte(const char *digits)
{
    return (guint8)(16 * g_ascii_xdigit_value(digits[0]) + g_ascii_xdigit_value(digits[1]));
}

static guint8 digest_byte(const char *text)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return hex_byte(digest);
}

static guint8 key_byte(const char *token, size_t index)
{
    g_autofree char *key = g_strdup_printf("%.*s %zu", SALT_DIGITS, token + 1, index);
    return digest_byte(key);
}

char *scramble(const char *text, int salt)
{
    GString *token = g_string_new(NULL);
    g_string_printf(token, "%c%0*x", MARK, SALT_DIGITS, (unsigned)(salt % SCRAMBLE_SALTS));
    g_string_append_printf(token, "%02x", digest_byte(text) ^ key_byte(token->str, 0));
    const size_t length = strlen(text);
    for (size_t i = 0; i < length || i % BLOCK != 0; i++)
        g_string_append_printf(token, "%02x",
                               (guint8)(i < length ? text[i] : 0) ^ key_byte(token->str, i + 1));
    return g_string_free(token, FALSE);
}

bool scramble_is_token(const char *word)
{
    return *word == MARK;
}

/* The digits of the token that begins here, or 0. */
static size_t token_digits(const char *at)
{
    const size_t digits = *at == MARK ? strspn(at + 1, DIGITS) : 0;
    return digits >= SHORTEST ? digits : 0;
}

char *unscramble(const char *token)
{
    const size_t digits = token_digits(token);
    if (digits == 0 || digits % 2 != 0 || token[1 + digits])
        return NULL;
    const size_t bytes = (digits - SALT_DIGITS) / 2;
    g_autofree char *plain = g_malloc0(bytes + 1);
    for (size_t i = 0; i < bytes; i++)
        plain[i] = (char)(hex_byte(token + 1 + SALT_DIGITS + 2 * i) ^ key_byte(token, i));
    const char *text = plain + 1;
    return (guint8)*plain == digest_byte(text) && g_utf8_validate(text, -1, NULL) ? g_strdup(text)
                                                                                  : NULL;
}

void scramble_blot(char *text)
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
