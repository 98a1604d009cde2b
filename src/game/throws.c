#include "game/throws.h"

#include "battle/melee.h"
#include "battle/morale.h"
#include "text/plain.h"

#include <string.h>

typedef enum { SAID_NOTHING, SAID_PASS, SAID_FAIL } Said;

typedef struct {
    Position at;
    int face;     /* 0 if it has none yet */
    bool program; /* the program rolled it, or is asked to */
    Said said;
} Throw;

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

static void help_with_faces(Entry *entry, Die die)
{
    if (die == D100)
        faults_help(entry->faults,
                    "give 1 to 100 (00 counts as 100), pass, fail, or r to have it rolled");
    else
        faults_help(entry->faults, "give 1 to %d%s, or r to have it rolled", die,
                    die == D10 ? " (0 counts as 10)" : "");
}

static int read_face(const char *text, size_t digits, Die die)
{
    g_autofree char *number = g_strndup(text, digits);
    if (strcmp(number, die == D100 ? "00" : "0") == 0 && die != D6)
        return (int)die;
    int face = 0;
    return plain_number(number, &face) && face <= (int)die ? face : 0;
}

static Throw read_throw(Entry *entry, const Word *word, Die die)
{
    Throw throw = {.at = word->at};
    const size_t digits = read_shape(word->text, &throw);
    if (digits > 0)
        throw.face = read_face(word->text, digits, die);
    else
        throw = (Throw){word->at, 0, asks_for_roll(word->text), read_result(word->text)};

    const bool understood = digits > 0 ? throw.face > 0 : throw.program || throw.said;
    if (!understood || (throw.said && die != D100)) {
        faults_error(entry->faults, word->at, "%s is not a face of a d%d", word->text, die);
        if (die == D100 && (*word->text == '+' || *word->text == '-'))
            faults_help(entry->faults, "a modifier goes on its unit with no space, as in F3+10");
        else
            help_with_faces(entry, die);
    }
    return throw;
}

bool throws_add(Entry *entry, const Word *word, Die die)
{
    const Throw throw = word ? read_throw(entry, word, die) : (Throw){0};
    g_array_append_val(entry->throws.list, throw);
    return throw.face > 0 || !throw.said;
}

static guint throws_left(const Entry *entry)
{
    return entry->throws.list->len - entry->throws.next;
}

/* The next die, rolled if it is asked for. `what` and `unit` make its purpose. */
static Throw take(Entry *entry, Die die, const char *what, const Unit *unit)
{
    Throws *throws = &entry->throws;
    Throw throw =
        throws_left(entry) > 0 ? g_array_index(throws->list, Throw, throws->next++) : (Throw){0};
    if (!throw.at.text)
        throw = (Throw){.at = entry_tail(entry), .program = entry->roll || throws->rerolling};
    if (!throw.program || (!throw.face && entry->mode == ENTRY_REPLAY))
        return throw;

    g_autofree char *purpose = g_strjoin(" ", what, unit ? unit->id : NULL, NULL);
    if (!throw.face)
        throw.face = dice_roll(entry->state->dice, purpose, (int)die);
    dice_count(entry->state->dice, purpose, entry->state->line);
    return throw;
}

static void store_face(Entry *entry, Throw throw)
{
    entry_store(entry, " %d%s", throw.face, throw.program ? "r" : "");
}

static void help_with_missing(Entry *entry, const char *remedy)
{
    if (entry->mode == ENTRY_LIVE)
        faults_help(entry->faults, "%s", remedy);
    else
        faults_help(entry->faults,
                    "no die is rolled for a line in the journal: amend it to give one");
}

int throws_face(Entry *entry, Die die, const char *what)
{
    const Throw throw = take(entry, die, entry->kind->word, NULL);
    if (throw.face) {
        store_face(entry, throw);
    } else {
        faults_add(entry->faults, entry_misfit(entry), throw.at, "%s needs a d%d", what, die);
        help_with_missing(entry, "add the die, or roll to have it rolled");
    }
    return throw.face;
}

static void report_missing_test(Entry *entry, const Unit *unit, const Test *test)
{
    /* Where it lacks its markers too, that has been said and the level would mislead. */
    if (test->kind == TEST_ADMIN && test->markers == 0 && entry_failed(entry))
        return;
    faults_add(entry->faults, entry_misfit(entry), entry_place_of(entry, unit),
               "%s tests at %d: give a d100, pass, fail or roll", unit->id, test->level);
    help_with_missing(entry, test->kind == TEST_ADMIN
                                 ? "put the die or the result just after that unit"
                                 : "put the dice or results after the two units");
}

static void report_odd_result(Entry *entry, const Unit *unit, const Test *test, Throw throw)
{
    const char *said = test->verdict.passed ? "pass" : "fail";
    g_autofree char *rule = g_strdup_printf("%s rolled %d against %d, which is not a %s", unit->id,
                                            throw.face, test->level, said);
    entry_breach(entry, throw.at, rule, "give the die or the result, not both");
    if (entry->mode == ENTRY_REPLAY && !entry->anyway)
        faults_help(entry->faults,
                    "the %s stands: delete :%s to have it worked out again, or add "
                    "anyway to the line",
                    said, said);
}

static bool on_test(Umpire *umpire, const Unit *unit, Test *test)
{
    Entry *entry = (Entry *)umpire;
    const Throw throw = take(entry, D100, TEST_NAMES[test->kind], unit);
    const bool known = test->kind == TEST_ADMIN ? unit->side != NULL : !entry->strangers;
    if (!throw.said && !(throw.face && known)) {
        if (known)
            report_missing_test(entry, unit, test);
        return false;
    }
    const bool by_die = morale_passes(throw.face, test->level, &entry->state->rules);
    test->reckoned &= known;
    test->verdict = (Verdict){throw.face, throw.said ? throw.said == SAID_PASS : by_die};
    if (throw.face && known && test->verdict.passed != by_die)
        report_odd_result(entry, unit, test, throw);

    if (throw.face)
        store_face(entry, throw);
    entry_store(entry, "%c%s", throw.face ? ':' : ' ', test->verdict.passed ? "pass" : "fail");
    return true;
}

static void report_missing_pair(Entry *entry, Unit *const units[2], const Contest *contest)
{
    faults_add(entry->faults, entry_misfit(entry), entry_tail(entry),
               "%s%s multiplies by %d and %s by %d: give a d10 for each",
               entry->throws.tied ? "that is a tie, so both roll again. " : "", units[0]->id,
               contest->multipliers[0], units[1]->id, contest->multipliers[1]);
    help_with_missing(entry, "add the two dice, or winner=ID, or roll to have them rolled");
}

static bool throw_pair(Entry *entry, Unit *const units[2], Contest *contest)
{
    Throw pair[2];
    for (int i = 0; i < 2; i++) {
        pair[i] = take(entry, D10, "product", units[i]);
        contest->faces[i] = pair[i].face;
    }
    if (!pair[0].face || !pair[1].face) {
        report_missing_pair(entry, units, contest);
        return false;
    }
    store_face(entry, pair[0]);
    store_face(entry, pair[1]);
    contest->winner = melee_judge(contest);
    entry->throws.tied = contest->winner == TIE;
    entry->throws.rerolling = pair[0].program && pair[1].program;
    return true;
}

static void report_odd_winner(Entry *entry, const Unit *stated)
{
    g_autofree char *rule = g_strdup_printf("the dice do not make %s the winner", stated->id);
    entry_breach(entry, entry_place_of(entry, stated), rule, "give the d10s or winner=, not both");
    if (entry->mode == ENTRY_REPLAY && !entry->anyway)
        faults_help(entry->faults,
                    "the winner stands: delete winner=%s to have it worked out again, "
                    "or add anyway to the line",
                    stated->id);
}

static bool on_contest(Umpire *umpire, Unit *const units[2], Contest *contest)
{
    Entry *entry = (Entry *)umpire;
    Throws *throws = &entry->throws;
    const int stated = throws->winner;
    const bool known = units[0]->side && units[1]->side;
    if (entry_failed(entry) || !known) /* the multipliers cannot be trusted */
        throws->next = throws->list->len;
    if (entry_failed(entry) || (!known && stated == TIE))
        return false;

    const bool by_dice = stated == TIE || throws_left(entry) > 0;
    const bool thrown = by_dice && throw_pair(entry, units, contest);
    if (thrown && contest->winner == TIE)
        return true;
    if (stated == TIE) {
        throws->winner = contest->winner;
        return thrown;
    }
    if (thrown ? contest->winner != stated : throws->tied && !by_dice)
        report_odd_winner(entry, units[stated]);
    if (!thrown)
        contest->faces[0] = contest->faces[1] = 0;
    contest->winner = stated;
    return true;
}

void throws_finish(Entry *entry)
{
    if (throws_left(entry) == 0 || entry_failed(entry))
        return;
    const Throw *spare = &g_array_index(entry->throws.list, Throw, entry->throws.next);
    faults_add(entry->faults, entry_misfit(entry), spare->at,
               "this die is spare: the dice before it settle the matter");
    faults_help(entry->faults, "leave it out, with any that follow it");
}

void throws_init(Entry *entry)
{
    entry->throws = (Throws){.list = g_array_new(FALSE, FALSE, sizeof(Throw)), .winner = TIE};
    entry->umpire.test = on_test;
    entry->umpire.contest = on_contest;
}

void throws_clear(Entry *entry)
{
    g_array_unref(entry->throws.list);
}
