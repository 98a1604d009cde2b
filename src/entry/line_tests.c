#include "entry/amendment.h"

#include "base/text.h"
#include "entry/battle/battle_entries.h"
#include "formats/die_word.h"

#include <string.h>

static const Unit *only_unit(const Roster *roster, const char *name)
{
    g_autoptr(GArray) meanings = roster_find(roster, name, WHO_UNIT);
    return meanings->len == 1 ? g_array_index(meanings, Who, 0).unit : NULL;
}

TestWord test_word_read(const Roster *roster, const char *text)
{
    const Unit *whole = only_unit(roster, text);
    g_auto(GStrv) parts =
        whole ? NULL : g_regex_split_simple("^(.+?)(/[0-9]+|)([-+−][0-9]+|)()$", text, 0, 0);
    if (!parts || g_strv_length(parts) < 4)
        return (TestWord){whole, g_strdup(""), g_strdup("")};
    return (TestWord){only_unit(roster, parts[1]), g_strdup(parts[2]), g_strdup(parts[3])};
}

void test_word_clear(TestWord *word)
{
    g_free(word->markers);
    g_free(word->modifier);
}

static Position after(Position at)
{
    at.start += at.length;
    at.length = 0;
    return at;
}

/* Splits the part, and returns the words after its first that are units or dice, as an array of
 * Word. `winner` is set if it has winner=. */
static GArray *units_and_dice(const LinePart *part, Words *words, Position *winner)
{
    g_autoptr(Faults) ignored = faults_new();
    words_init(words, part->at);
    words_split(words, G_MAXUINT, ignored);
    GArray *plain = g_array_new(FALSE, FALSE, sizeof(Word));
    for (guint i = 1; i < words->list->len; i++) {
        const Word word = g_array_index(words->list, Word, i);
        if (word.key && text_is(word.key, "winner"))
            *winner = word.at;
        if (!word.key &&
            (word.quoted || text_index(word.text, NAMES("anyway", "caught", "roll")) < 0))
            g_array_append_val(plain, word);
    }
    return plain;
}

/* How many words on from this one its die stands; 0 if it is not a unit that tests. */
static guint distance_to_die(const EntryKind *kind, const GArray *plain, guint index)
{
    const bool is_die = die_word_matches(&g_array_index(plain, Word, index));
    if (kind == &ENTRY_MELEE)
        return index < 2 ? 2 : 0;
    if (kind == &ENTRY_ADMIN)
        return !is_die;
    if (kind != &ENTRY_FIRE && kind != &ENTRY_BARRAGE)
        return 0;
    return strchr(g_array_index(plain, Word, 0).text, ':') ? !is_die : index == 1;
}

static void add_tests(GArray *tests, const Roster *roster, const LinePart *part, const Unit *unit)
{
    enum { MELEE_WORDS = 6 }; /* two units, their tests and their d10s */
    g_auto(Words) words;
    Position winner = NOWHERE;
    g_autoptr(GArray) plain = units_and_dice(part, &words, &winner);
    for (guint i = 0; i < plain->len; i++) {
        Word word = g_array_index(plain, Word, i);
        const guint die = i + distance_to_die(part->kind, plain, i);
        const char *colon = part->kind == &ENTRY_ADMIN ? NULL : strchr(word.text, ':');
        if (die == i || die > plain->len)
            continue;
        if (colon && (gsize)word.at.length == strlen(word.text)) {
            word.at.start += (int)(colon + 1 - word.text);
            word.at.length = (int)strlen(word.text = colon + 1);
        }
        g_auto(TestWord) named = test_word_read(roster, word.text);
        const bool has_die = die < plain->len && die_word_matches(&g_array_index(plain, Word, die));
        const LineTest test = {part, word.at,
                               has_die ? g_array_index(plain, Word, die).at
                                       : after(g_array_index(plain, Word, die - 1).at),
                               plain->len >= MELEE_WORDS ? winner : NOWHERE};
        if (named.unit == unit)
            g_array_append_val(tests, test);
    }
}

GArray *line_tests_of(const Roster *roster, const GArray *parts, const Unit *unit)
{
    GArray *tests = g_array_new(FALSE, FALSE, sizeof(LineTest));
    for (guint i = 0; i < parts->len; i++)
        add_tests(tests, roster, &g_array_index(parts, LinePart, i), unit);
    return tests;
}

Position line_tests_end(const LinePart *admin)
{
    g_auto(Words) words;
    Position winner;
    g_autoptr(GArray) plain = units_and_dice(admin, &words, &winner);
    return after(plain->len > 0 ? g_array_index(plain, Word, plain->len - 1).at
                                : g_array_index(words.list, Word, 0).at);
}
