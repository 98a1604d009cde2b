#include "game/throws.h"

#include "text/plain.h"
#include "text/scramble.h"

#include <string.h>

static Said read_result(const char *text)
{
    static const char *const results[] = {"pass", "p", "fail", "f", NULL};
    const int index = plain_index(text, results);
    if (index < 0)
        return SAID_NOTHING;
    return index < 2 ? SAID_PASS : SAID_FAIL;
}

static bool asks_for_roll(const char *text)
{
    static const char *const words[] = {"r", "roll", NULL};
    return plain_index(text, words) >= 0;
}

/* Splits a word of the shape 40, 40r or 40r:pass. Returns how many digits it has, or 0. */
static size_t read_shape(const char *text, Throw *throw)
{
    const size_t digits = strspn(text, G_CSET_DIGITS);
    const char *rest = text + digits;
    throw->program = g_ascii_tolower(*rest) == 'r';
    rest += throw->program;
    throw->said = *rest == ':' ? read_result(rest + 1) : SAID_NOTHING;
    return !*rest || throw->said ? digits : 0;
}

bool throws_recognise(const Word *word)
{
    Throw throw;
    return !word->quoted && (read_shape(word->text, &throw) > 0 || read_result(word->text) ||
                             asks_for_roll(word->text));
}

bool throws_is_die(const Word *word)
{
    Throw throw;
    g_autofree char *die = g_strndup(word->text, strcspn(word->text, ":"));
    return throws_recognise(word) || (!word->quoted && read_shape(die, &throw) > 0);
}

static void help_with_faces(Entry *entry, int sides)
{
    if (sides == D100)
        faults_help(entry->faults,
                    "give 1 to 100 (00 counts as 100), pass, fail, or r to have it rolled");
    else
        faults_help(entry->faults, "give 1 to %d%s, or r to have it rolled", sides,
                    sides == D10 ? " (0 counts as 10)" : "");
}

static int read_face(const char *text, size_t digits, int sides)
{
    int face = 0;
    for (size_t i = 0; i < digits && face <= sides; i++)
        face = 10 * face + (text[i] - '0');
    if (face == 0 && ((sides == D100 && digits == 2) || (sides == D10 && digits == 1)))
        return sides;
    return face <= sides ? face : 0;
}

Throw throws_read_text(Entry *entry, const char *text, Position at, int sides)
{
    Throw throw = {.at = at};
    const size_t digits = read_shape(text, &throw);
    if (digits > 0)
        throw.face = read_face(text, digits, sides);
    else
        throw = (Throw){at, 0, asks_for_roll(text), read_result(text)};

    const bool understood = digits > 0 ? throw.face > 0 : throw.program || throw.said;
    if (!understood || (throw.said && sides != D100)) {
        faults_error(entry->faults, at, "%s is not a face of a d%d", *text ? text : "\"\"", sides);
        if (sides == D100 && (*text == '+' || *text == '-'))
            faults_help(entry->faults, "a modifier goes on its unit with no space, as in F3+10");
        else
            help_with_faces(entry, sides);
    }
    return throw;
}

Throw throws_read(Entry *entry, const Word *word, int sides)
{
    return word ? throws_read_text(entry, word->text, word->at, sides) : (Throw){0};
}

GArray *throws_read_list(Entry *entry, const char *text, Position at, int sides)
{
    GArray *list = g_array_new(FALSE, TRUE, sizeof(Throw));
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", -1);
    for (int i = 0; parts[i]; i++) {
        const Throw throw = throws_read_text(entry, g_strstrip(parts[i]), at, sides);
        g_array_append_val(list, throw);
    }
    return list;
}

Throw throws_nth(const GArray *list, guint index)
{
    if (index < list->len)
        return g_array_index(list, Throw, index);
    const Throw last = list->len > 0 ? g_array_index(list, Throw, list->len - 1) : (Throw){0};
    return (Throw){last.at, .program = last.program && !last.face};
}

int throws_cast(Entry *entry, Throw *throw, int sides, const char *what, const char *whose)
{
    if (!throw->at.text)
        throw->at = entry_tail(entry);
    throw->program = throw->program || (entry->roll && !throw->face && !throw->said);
    if (!throw->program || (!throw->face && entry->mode == ENTRY_REPLAY))
        return throw->face;
    g_autofree char *purpose = g_strjoin(" ", what, whose, NULL);
    if (!throw->face)
        throw->face = dice_roll(entry->state->dice, purpose, sides);
    dice_count(entry->state->dice, purpose, entry->state->line);
    return throw->face;
}

void throws_help_with_missing(Entry *entry, const char *remedy)
{
    if (entry->mode == ENTRY_LIVE)
        faults_help(entry->faults, "%s", remedy);
    else
        faults_help(entry->faults,
                    "no die is rolled for a line in the journal: amend it to give one");
}

int throws_need(Entry *entry, Throw *throw, int sides, const char *whose, const char *format, ...)
{
    if (throws_cast(entry, throw, sides, entry->kind->word, whose))
        return throw->face;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    faults_add(entry->faults, entry_misfit(entry), throw->at, "%s needs a d%d", what, sides);
    throws_help_with_missing(entry, "add the die, or roll to have it rolled");
    return 0;
}

void throws_report_spare(Entry *entry, Throw throw)
{
    if (!throw.face || entry_failed(entry))
        return;
    faults_add(entry->faults, entry_misfit(entry), throw.at,
               "this die is spare: the dice before it settle the matter");
    faults_help(entry->faults, "leave it out, with any that follow it");
}

void throws_skip_spare(Entry *entry)
{
    while (entry->mode == ENTRY_REPLAY && entry_peek(entry) && throws_is_die(entry_peek(entry)))
        throws_report_spare(entry, (Throw){.at = entry_next(entry)->at, .face = 1});
}

void throws_store(Entry *entry, const char *before, Throw throw)
{
    if (throw.face)
        entry_store(entry, "%s%d%s", before, throw.face, throw.program ? "r" : "");
}

/* Salts are the program's dice too, so that equal secrets look different. */
static int next_salt(Entry *entry)
{
    Throw salt = {.program = true};
    throws_cast(entry, &salt, SCRAMBLE_SALTS, "salt", NULL);
    return salt.face;
}

char *throws_hide(Entry *entry, const char *text)
{
    return entry->stored ? scramble(text, next_salt(entry)) : NULL;
}

char *throws_reveal(Entry *entry, const char *token, Position at)
{
    dice_count(entry->state->dice, "salt", entry->state->line);
    char *text = unscramble(token);
    if (!text) {
        faults_add(entry->faults, entry_misfit(entry), at, "a face-down word here is damaged");
        faults_help(entry->faults,
                    "restore it from a copy of the journal, or amend the line without it");
    }
    return text;
}

Outcome throws_read_outcome(Entry *entry, const Word *word, int sides)
{
    return word ? throws_read_outcome_text(entry, word->text, word->at, sides) : (Outcome){0};
}

Outcome throws_read_outcome_text(Entry *entry, const char *text, Position at, int sides)
{
    if (!text)
        return (Outcome){0};
    if (*text && !g_ascii_isdigit(*text) && !asks_for_roll(text))
        return (Outcome){.said = text, .die = {.at = at}};
    const char *colon = strchr(text, ':');
    g_autofree char *die = g_strndup(text, strcspn(text, ":"));
    return (Outcome){throws_read_text(entry, die, at, sides), colon ? colon + 1 : NULL};
}

int throws_settle(Entry *entry, Outcome *outcome, const char *whose, const char *what)
{
    if (outcome->said && !outcome->die.face && !outcome->die.program)
        return 0;
    return throws_need(entry, &outcome->die, D6, whose, "%s", what);
}

void throws_check_outcome(Entry *entry, Outcome outcome, bool agrees)
{
    if (agrees || !outcome.said || !outcome.die.face)
        return;
    g_autofree char *rule =
        g_strdup_printf("a %d does not give %s", outcome.die.face, outcome.said);
    entry_breach(entry, outcome.die.at, rule, "give the die or the result, not both");
    if (entry->mode == ENTRY_REPLAY && !entry->anyway)
        faults_help(
            entry->faults,
            "the result stands: delete :%s to have it worked out again, or add anyway to the line",
            outcome.said);
}

void throws_store_outcome(Entry *entry, const char *before, Outcome outcome, const char *result)
{
    throws_store(entry, before, outcome.die);
    entry_store(entry, "%s%s", outcome.die.face ? ":" : before, result);
}
