#include "entry/amendment.h"

#include "base/text.h"
#include "entry/anytime/anytime_entries.h"
#include "entry/battle/battle_entries.h"
#include "entry/common/parse_units.h"
#include "entry/entries.h"
#include "entry/entry_table.h"
#include "formats/die_word.h"
#include "model/state_copy.h"

/* The words that mend a line's warnings. */
typedef enum { MEND_DICE, MEND_ROLL, MEND_ANYWAY, MENDS } Mend;
static const char *const MEND_WORDS[] = {"dice", "roll", "anyway", NULL};

typedef struct {
    Position at; /* in the stored line; empty for an insertion */
    char *text;
} Replacement;

typedef struct {
    const State *state;
    Position stored;
    GArray *parts;        /* LinePart */
    GArray *replacements; /* Replacement */
    GPtrArray *units;     /* Unit: those whose tests are given */
    Faults *faults;
} Amendment;

static void replacement_clear(gpointer replacement)
{
    g_free(((Replacement *)replacement)->text);
}

/* Takes the text. Asking twice for the same place, as two tests of one melee do, changes it once.
 */
static void replace(const Amendment *amendment, Position at, char *text)
{
    for (guint i = 0; at.length > 0 && i < amendment->replacements->len; i++) {
        const Position other = g_array_index(amendment->replacements, Replacement, i).at;
        if (at.start < other.start + other.length && other.start < at.start + at.length) {
            g_free(text);
            return;
        }
    }
    g_array_append_vals(amendment->replacements, &(Replacement){at, text}, 1);
}

static void change_test(const Amendment *amendment, LineTest test, const TestWord *given,
                        const char *die)
{
    g_autofree char *text = g_strndup(test.name.text + test.name.start, (gsize)test.name.length);
    g_auto(TestWord) old = test_word_read(amendment->state->roster, text);
    /* F3/0 said that it had no markers, and so no test. */
    const char *markers =
        *given->markers || g_str_equal(old.markers, "/0") ? given->markers : old.markers;
    replace(amendment, test.name,
            g_strconcat(given->unit->id, markers, *given->modifier ? given->modifier : old.modifier,
                        NULL));
    replace(amendment, test.die, g_strconcat(test.die.length ? "" : " ", die, NULL));
    /* The test changes the multipliers, so the d10s decide the winner afresh. */
    if (test.winner.length > 0)
        replace(amendment, test.winner, g_strdup(""));
}

/* NULL unless the line has just one. */
static const LinePart *only_admin(const Amendment *amendment)
{
    const LinePart *admin = NULL;
    for (guint i = 0; i < amendment->parts->len; i++) {
        const LinePart *part = &g_array_index(amendment->parts, LinePart, i);
        if (part->kind == &ENTRY_ADMIN && admin)
            return NULL;
        admin = part->kind == &ENTRY_ADMIN ? part : admin;
    }
    return admin;
}

static void give_test(const Amendment *amendment, const Word *name, const TestWord *given,
                      const char *die)
{
    g_autoptr(GArray) tests =
        line_tests_of(amendment->state->roster, amendment->parts, given->unit);
    const LinePart *admin = only_admin(amendment);
    const int line = amendment->stored.line;
    if (tests->len == 1) {
        change_test(amendment, g_array_index(tests, LineTest, 0), given, die);
    } else if (tests->len == 0 && admin) {
        replace(amendment, line_tests_end(admin),
                g_strconcat(" ", given->unit->id, given->markers, given->modifier, " ", die, NULL));
    } else {
        faults_error(amendment->faults, name->at,
                     tests->len ? "%s tests more than once in line %d"
                                : "%s makes no test in line %d",
                     given->unit->id, line);
        faults_help(amendment->faults,
                    "halfbound log %s shows its lines; amend %d ENTRY replaces this one whole",
                    given->unit->id, line);
    }
    g_ptr_array_add(amendment->units, (Unit *)given->unit);
}

/* `die` may be NULL. */
static void read_test(const Amendment *amendment, const Word *name, const Word *die)
{
    Faults *faults = amendment->faults;
    g_auto(TestWord) given = test_word_read(amendment->state->roster, name->text);
    GivenDie read = {0};
    Who who;
    if (!given.unit) {
        parse_who(amendment->state->roster, name->text, name->at, WHO_UNIT, SEVERITY_ERROR, &who,
                  faults);
    } else if (g_ptr_array_find(amendment->units, given.unit, NULL)) {
        faults_error(faults, name->at, "%s is named twice", given.unit->id);
        faults_help(faults, "give its test once");
    } else if (!die || !die_word_read(die->text, D100, &read)) {
        faults_error(faults, (die ? die : name)->at,
                     die ? "%s is not a face of a d100" : "%s needs its test",
                     (die ? die : name)->text);
        faults_help(faults, "give 1 to 100, pass, fail or r, as in amend %d %s 33",
                    amendment->stored.line, given.unit->id);
    } else {
        give_test(amendment, name, &given, die->text);
    }
}

/* Its place in MEND_WORDS, or -1. With a test after it, dice is the name of a unit. */
static int mend_at(const GArray *words, guint index)
{
    const Word *word = &g_array_index(words, Word, index);
    const int mend = word->quoted ? -1 : text_index(word->text, MEND_WORDS);
    const bool before_a_test =
        index + 1 < words->len && die_word_matches(word + 1) && !text_is(word[1].text, "roll");
    return mend == MEND_DICE && before_a_test ? -1 : mend;
}

static void read_words(const Amendment *amendment, const GArray *words, bool mends[MENDS])
{
    const int errors = amendment->faults->errors;
    for (guint i = 0; i < words->len && amendment->faults->errors == errors; i++) {
        const Word *word = &g_array_index(words, Word, i);
        if (mend_at(words, i) >= 0)
            mends[mend_at(words, i)] = true;
        else
            read_test(amendment, word, ++i < words->len ? word + 1 : NULL);
    }
}

/* Returns whether any part of the line draws a warning. Only such parts are rolled for, since
 * `roll` means more to some entries than their missing dice. */
static bool mend_warnings(const Amendment *amendment, const bool mends[MENDS])
{
    g_autoptr(State) trial = state_copy(amendment->state);
    trial->unsaved = 0;
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(Position));
    bool any = false;
    for (guint i = 0; i < amendment->parts->len; i++) {
        Position end = g_array_index(amendment->parts, LinePart, i).at;
        const bool is_note = g_array_index(amendment->parts, LinePart, i).kind == &ENTRY_NOTE;
        const bool warns = entries_draw_warning(trial, end, results);
        any |= warns;
        end.start += end.length;
        end.length = 0;
        if (!is_note && (warns || amendment->units->len > 0))
            replace(amendment, end,
                    g_strconcat(mends[MEND_ROLL] && warns ? " roll" : "",
                                mends[MEND_ANYWAY] ? " anyway" : "", NULL));
    }
    for (guint i = 0; mends[MEND_DICE] && i < results->len; i++)
        replace(amendment, g_array_index(results, Position, i), g_strdup(""));
    return any;
}

static int by_place(gconstpointer a, gconstpointer b)
{
    return ((const Replacement *)a)->at.start - ((const Replacement *)b)->at.start;
}

static GString *amended_text(const Amendment *amendment)
{
    const Position stored = amendment->stored;
    GString *text = g_string_new(NULL);
    int copied = stored.start;
    g_array_sort(amendment->replacements, by_place);
    for (guint i = 0; i < amendment->replacements->len; i++) {
        const Replacement replacement = g_array_index(amendment->replacements, Replacement, i);
        g_string_append(
            g_string_append_len(text, stored.text + copied, replacement.at.start - copied),
            replacement.text);
        copied = replacement.at.start + replacement.at.length;
    }
    return g_string_append_len(text, stored.text + copied, stored.start + stored.length - copied);
}

bool amendment_is_partial(const State *state, Position words)
{
    g_autoptr(Faults) ignored = faults_new();
    g_auto(Words) split;
    words_init(&split, words);
    if (!words_split(&split, 1, ignored) || split.list->len == 0)
        return false;
    const char *first = g_array_index(split.list, Word, 0).text;
    if (entry_table_find(first))
        return false;
    g_auto(TestWord) named = test_word_read(state->roster, first);
    return named.unit || text_index(first, MEND_WORDS) >= 0;
}

char *amendment_apply(State *state, Position stored, Position words, Faults *faults)
{
    g_autoptr(GArray) parts = line_parts(stored);
    g_autoptr(GArray) replacements = g_array_new(FALSE, FALSE, sizeof(Replacement));
    g_array_set_clear_func(replacements, replacement_clear);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    const Amendment amendment = {state, stored, parts, replacements, units, faults};
    const int errors = faults->errors;
    bool mends[MENDS] = {false};
    g_auto(Words) split;
    words_init(&split, words);
    if (words_split(&split, G_MAXUINT, faults))
        read_words(&amendment, split.list, mends);
    if (faults->errors > errors)
        return NULL;

    const bool warns = mend_warnings(&amendment, mends);
    if (!warns && units->len == 0) {
        faults_error(faults, words, "line %d draws no warning, so there is nothing to mend",
                     stored.line);
        faults_help(faults, "halfbound check lists the lines that do");
        return NULL;
    }
    g_autoptr(GString) text = amended_text(&amendment);
    const Position line = {stored.file, stored.line, text->str, 0, (int)text->len};
    return entries_amend(state, line, warns ? units : NULL, faults);
}
