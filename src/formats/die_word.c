#include "formats/die_word.h"

#include "base/text.h"

#include <string.h>

static StatedTest read_result(const char *text)
{
    if (text_is(text, "pass") || text_is(text, "p"))
        return STATED_PASS;
    return text_is(text, "fail") || text_is(text, "f") ? STATED_FAIL : STATED_NOTHING;
}

bool die_word_asks_for_roll(const char *text)
{
    return text_is(text, "r") || text_is(text, "roll");
}

/* Splits a word of the shape 40, 40r or 40r:pass. Returns how many digits it has, or 0. */
static size_t read_shape(const char *text, GivenDie *die)
{
    size_t digits = 0;
    while (g_ascii_isdigit(text[digits]))
        digits++;
    const char *rest = text + digits;
    die->program = *rest == 'r' || *rest == 'R';
    rest += die->program;
    die->said = *rest == ':' ? read_result(rest + 1) : STATED_NOTHING;
    return !*rest || die->said ? digits : 0;
}

bool die_word_matches(const Word *word)
{
    GivenDie die;
    return !word->quoted && (read_shape(word->text, &die) > 0 || read_result(word->text) ||
                             die_word_asks_for_roll(word->text));
}

bool die_word_matches_any_result(const Word *word)
{
    GivenDie die;
    g_autofree char *face = g_strndup(word->text, strcspn(word->text, ":"));
    return die_word_matches(word) || (!word->quoted && read_shape(face, &die) > 0);
}

/* A d100 shows 00 for 100, and a d10 shows 0 for 10. Returns 0 for no face of this die. */
static int read_face(const char *text, size_t digits, int sides)
{
    int face = 0;
    for (size_t i = 0; i < digits && face <= sides; i++)
        face = 10 * face + (text[i] - '0');
    if (face == 0 && ((sides == 100 && digits == 2) || (sides == 10 && digits == 1)))
        return sides;
    return face <= sides ? face : 0;
}

bool die_word_read(const char *text, int sides, GivenDie *die)
{
    const size_t digits = read_shape(text, die);
    if (digits > 0) {
        die->face = read_face(text, digits, sides);
        return die->face > 0;
    }
    die->program = die_word_asks_for_roll(text);
    die->said = read_result(text);
    return die->program || die->said;
}
