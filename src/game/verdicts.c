#include "game/verdicts.h"

#include "battle/melee.h"
#include "battle/morale.h"
#include "battle/today.h"

bool verdicts_add(Entry *entry, const Word *word, Die die)
{
    const Throw throw = throws_read(entry, word, (int)die);
    g_array_append_val(entry->throws.list, throw);
    return throw.face > 0 || !throw.said;
}

static guint throws_left(const Entry *entry)
{
    return entry->throws.list->len - entry->throws.next;
}

/* The next die, rolled if it is asked for. */
static Throw take(Entry *entry, Die die, const char *what, const Unit *unit)
{
    Throws *throws = &entry->throws;
    Throw throw =
        throws_left(entry) > 0 ? g_array_index(throws->list, Throw, throws->next++) : (Throw){0};
    throw.program = throw.program || (!throw.at.text && throws->rerolling);
    throws_cast(entry, &throw, (int)die, what, unit->id);
    return throw;
}

static void report_missing_test(Entry *entry, const Unit *unit, const Test *test)
{
    /* Where it lacks its markers too, that has been said and the level would mislead. */
    if (test->kind == TEST_ADMIN && test->markers == 0 && entry_failed(entry))
        return;
    g_autofree char *level = today_is_secret(entry->state, unit)
                                 ? g_strdup("with its fragility face down")
                                 : g_strdup_printf("at %d", test->level);
    faults_add(entry->faults, entry_misfit(entry), entry_place_of(entry, unit),
               "%s tests %s: give a d100, pass, fail or roll", unit->id, level);
    throws_help_with_missing(entry, test->kind == TEST_ADMIN
                                        ? "put the die or the result just after that unit"
                                        : "put the dice or results after the two units");
}

static void report_odd_result(Entry *entry, const Unit *unit, const Test *test, Throw throw)
{
    const char *said = test->verdict.passed ? "pass" : "fail";
    g_autofree char *rule = g_strdup_printf("%s rolled %d against %d, which is not a %s", unit->id,
                                            throw.face, test->level, said);
    /* Even a refusal would give a face-down level away. */
    if (today_is_secret(entry->state, unit))
        entry_overrule(entry, rule);
    else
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
        throws_store(entry, " ", throw);
    entry_store(entry, "%c%s", throw.face ? ':' : ' ', test->verdict.passed ? "pass" : "fail");
    return true;
}

static void report_missing_pair(Entry *entry, Unit *const units[2], const Contest *contest)
{
    g_autofree char *sums =
        today_is_secret(entry->state, units[0]) || today_is_secret(entry->state, units[1])
            ? g_strdup_printf("%s and %s multiply", units[0]->id, units[1]->id)
            : g_strdup_printf("%s multiplies by %d and %s by %d", units[0]->id,
                              contest->multipliers[0], units[1]->id, contest->multipliers[1]);
    faults_add(entry->faults, entry_misfit(entry), entry_tail(entry), "%s%s: give a d10 for each",
               entry->throws.tied ? "that is a tie, so both roll again. " : "", sums);
    throws_help_with_missing(entry, "add the two dice, or winner=ID, or roll to have them rolled");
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
    throws_store(entry, " ", pair[0]);
    throws_store(entry, " ", pair[1]);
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

void verdicts_finish(Entry *entry)
{
    if (throws_left(entry) > 0)
        throws_report_spare(entry, g_array_index(entry->throws.list, Throw, entry->throws.next));
}

void verdicts_init(Entry *entry)
{
    entry->throws = (Throws){.list = g_array_new(FALSE, FALSE, sizeof(Throw)), .winner = TIE};
    entry->umpire.test = on_test;
    entry->umpire.contest = on_contest;
}

void verdicts_clear(Entry *entry)
{
    g_array_unref(entry->throws.list);
}
