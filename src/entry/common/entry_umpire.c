#include "entry/common/entry_umpire.h"

#include "entry/common/parse_dice.h"
#include "rules/battle/melee.h"
#include "rules/battle/morale.h"
#include "rules/common/knowledge.h"

bool entry_umpire_add_test_die(Entry *entry, const Word *word, Die sides)
{
    const GivenDie die = parse_die(entry, word, (int)sides);
    g_array_append_val(entry->tests.list, die);
    return die.face > 0 || !die.said;
}

static guint dice_left(const Entry *entry)
{
    return entry->tests.list->len - entry->tests.next;
}

/* The next die that the words give; a missing one if there is none. */
static GivenDie take(Entry *entry)
{
    TestDice *tests = &entry->tests;
    GivenDie die =
        dice_left(entry) > 0 ? g_array_index(tests->list, GivenDie, tests->next++) : (GivenDie){0};
    die.program = die.program || (!die.at.text && tests->program_rolled_last);
    return die;
}

static void report_missing_test(Entry *entry, const Unit *unit, const Test *test)
{
    /* After another fault the die was not asked for; and a level without its markers would mislead.
     */
    if (entry_failed(entry) &&
        (entry->questions || (test->kind == TEST_ADMIN && test->markers == 0)))
        return;
    g_autofree char *level = knowledge_hides_level(entry->state, unit)
                                 ? g_strdup("with its fragility face down")
                                 : g_strdup_printf("at %d", test->level);
    faults_add(entry->faults, entry_mismatch_severity(entry), entry_position_of(entry, unit),
               "%s tests %s: give a d100, pass, fail or roll", unit->id, level);
    help_with_missing_die(entry, test->kind == TEST_ADMIN
                                     ? "put the die or the result just after that unit"
                                     : "put the dice or results after the two units");
    if (entry->mode == ENTRY_REPLAY)
        faults_help(entry->faults,
                    "no die is rolled for a line in the journal: amend %d %s D100 gives it, and "
                    "amend %d roll has it rolled",
                    entry->line.line, unit->id, entry->line.line);
}

static void report_odd_result(Entry *entry, const Unit *unit, const Test *test, GivenDie die)
{
    const char *said = test->result.passed ? "pass" : "fail";
    g_autofree char *rule = g_strdup_printf("%s rolled %d against %d, which is not a %s", unit->id,
                                            die.face, test->level, said);
    /* Refusing the entry would give away a level that is face down, so the result stands. */
    if (knowledge_hides_level(entry->state, unit))
        entry_overrule(entry, rule);
    else
        entry_breach(entry, die.at, rule, "give the die or the result, not both");
    entry_result_stands(entry, stated_result_of(die));
}

static bool on_test(Umpire *umpire, const Unit *unit, Test *test)
{
    Entry *entry = (Entry *)umpire;
    GivenDie die = take(entry);
    ask_for_test(entry, &die, unit, test->level);
    given_die_face(entry, &die, D100, TEST_NAMES[test->kind], unit->id);
    const bool known = test->kind == TEST_ADMIN ? unit->side != NULL : !entry->names_unknown_unit;
    if (!die.said && !(die.face && known)) {
        if (known)
            report_missing_test(entry, unit, test);
        return false;
    }
    const bool by_die = morale_passes(die.face, test->level, &entry->state->rules);
    test->has_level &= known;
    test->result = (TestResult){die.face, die.said ? die.said == STATED_PASS : by_die};
    if (die.face && known && test->result.passed != by_die)
        report_odd_result(entry, unit, test, die);

    if (die.face)
        store_die(entry, " ", die);
    entry_store(entry, "%c%s", die.face ? ':' : ' ', test->result.passed ? "pass" : "fail");
    return true;
}

static void report_missing_pair(Entry *entry, Unit *const units[2], const Contest *contest)
{
    g_autofree char *sums =
        knowledge_hides_level(entry->state, units[0]) ||
                knowledge_hides_level(entry->state, units[1])
            ? g_strdup_printf("%s and %s multiply", units[0]->id, units[1]->id)
            : g_strdup_printf("%s multiplies by %d and %s by %d", units[0]->id,
                              contest->multipliers[0], units[1]->id, contest->multipliers[1]);
    faults_add(entry->faults, entry_mismatch_severity(entry), entry_tail(entry),
               "%s%s: give a d10 for each",
               entry->tests.tied ? "that is a tie, so both roll again. " : "", sums);
    help_with_missing_die(entry, "add the two dice, or winner=ID, or roll to have them rolled");
}

static bool throw_pair(Entry *entry, Unit *const units[2], Contest *contest)
{
    const bool secret = knowledge_hides_level(entry->state, units[0]) ||
                        knowledge_hides_level(entry->state, units[1]);
    GivenDie pair[2];
    for (int i = 0; i < 2; i++) {
        pair[i] = take(entry);
        ask_for_die(
            entry, &pair[i], D10, secret ? "%s%s rolls a d10" : "%s%s multiplies a d10 by %d",
            i == 0 && entry->tests.tied ? "A tie. " : "", units[i]->id, contest->multipliers[i]);
        contest->faces[i] = given_die_face(entry, &pair[i], D10, "product", units[i]->id);
    }
    if (!pair[0].face || !pair[1].face) {
        report_missing_pair(entry, units, contest);
        return false;
    }
    store_die(entry, " ", pair[0]);
    store_die(entry, " ", pair[1]);
    contest->winner = melee_judge(contest);
    entry->tests.tied = contest->winner == TIE;
    entry->tests.program_rolled_last = pair[0].program && pair[1].program;
    return true;
}

static void report_odd_winner(Entry *entry, const Unit *stated)
{
    g_autofree char *rule = g_strdup_printf("the dice do not make %s the winner", stated->id);
    entry_breach(entry, entry_position_of(entry, stated), rule,
                 "give the d10s or winner=, not both");
    entry_result_stands(entry, entry->tests.winner_at);
}

static bool on_contest(Umpire *umpire, Unit *const units[2], Contest *contest)
{
    Entry *entry = (Entry *)umpire;
    TestDice *tests = &entry->tests;
    const int stated = tests->winner;
    const bool known = units[0]->side && units[1]->side;
    if (entry_failed(entry) || !known) /* the multipliers cannot be trusted */
        tests->next = tests->list->len;
    if (entry_failed(entry) || (!known && stated == TIE))
        return false;

    const bool by_dice = stated == TIE || dice_left(entry) > 0;
    const bool thrown = by_dice && throw_pair(entry, units, contest);
    if (thrown && contest->winner == TIE)
        return true;
    if (stated == TIE) {
        tests->winner = contest->winner;
        return thrown;
    }
    if (thrown ? contest->winner != stated : tests->tied && !by_dice)
        report_odd_winner(entry, units[stated]);
    if (!thrown)
        contest->faces[0] = contest->faces[1] = 0;
    contest->winner = stated;
    return true;
}

void entry_umpire_check_spare(Entry *entry)
{
    if (dice_left(entry) > 0)
        report_spare_die(entry, g_array_index(entry->tests.list, GivenDie, entry->tests.next));
}

void entry_umpire_init(Entry *entry)
{
    entry->tests = (TestDice){.list = g_array_new(FALSE, FALSE, sizeof(GivenDie)), .winner = TIE};
    entry->umpire.test = on_test;
    entry->umpire.contest = on_contest;
}

void entry_umpire_clear(Entry *entry)
{
    g_array_unref(entry->tests.list);
}
