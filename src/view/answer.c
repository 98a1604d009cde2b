#include "view/answer.h"

#include "battle/melee.h"
#include "battle/opportunity.h"
#include "text/columns.h"
#include "text/each.h"
#include "text/plain.h"
#include "view/labels.h"
#include "view/setup_words.h"
#include "view/tidings.h"

/* Rows have five cells: who, the sum, the die, the result, and what follows from it. */

enum { LONGEST_SUM = 34 };

static const char *const TERM_WORDS[TERM_COUNT] = {
    [TERM_BATTERY] = "battery",    [TERM_HELD] = "held fire",  [TERM_CAUGHT] = "caught",
    [TERM_CATCHING] = "no square", [TERM_SUPPORT] = "support",
};

static void append_sum(GString *rows, const Test *test)
{
    const gsize start = rows->len;
    g_string_append_printf(rows, "%d", test->morale);
    bool modified = false;
    for (int term = 0; term < TERM_COUNT; term++) {
        if (test->terms[term] == 0)
            continue;
        modified = true;
        g_string_append_printf(rows, " %+d", test->terms[term]);
        if (term == TERM_MARKERS)
            g_string_append_printf(rows, " (%d marker%s)", test->markers, plain_s(test->markers));
        else if (term == TERM_STANDS)
            g_string_append_printf(rows, " (%d stand%s)", test->stands, plain_s(test->stands));
        else if (term != TERM_FREE)
            g_string_append_printf(rows, " (%s)",
                                   term == TERM_CLASS ? test->class : TERM_WORDS[term]);
    }
    /* A long sum has the line to itself, so that the row fits a terminal. */
    if (modified)
        g_string_append_printf(rows, "%s= %d", rows->len - start > LONGEST_SUM ? "\n\t" : " ",
                               test->level);
}

/* An admin test's row is left for its hits to finish. */
static void append_test(GString *rows, const State *state, const Event *event)
{
    const Test *test = &event->test;
    label_begin_row(rows, state, event->unit);
    if (test->reckoned)
        append_sum(rows, test);
    g_string_append_c(rows, '\t');
    if (test->verdict.roll > 0)
        g_string_append_printf(rows, "rolled %d", test->verdict.roll);
    g_string_append(rows, test->verdict.passed ? "\tpass\t" : "\tFAIL\t");
    if (test->kind == TEST_ADMIN)
        return;
    const int gained = test->markers_after - test->markers;
    g_string_append_printf(rows, "%d marker%s", gained, plain_s(gained));
    if (test->markers > 0)
        g_string_append_printf(rows, ", %d in all", test->markers_after);
    g_string_append_c(rows, '\n');
}

static void append_hits(GString *rows, const State *state, const Event *event)
{
    if (rows->len == 0 || rows->str[rows->len - 1] == '\n')
        label_begin_row(rows, state, event->unit);
    g_string_append_printf(rows, "hits %d > %d\t", event->hits.before, event->hits.after);
    if (event->hits.destroyed) {
        g_string_append(rows, "DESTROYED\n");
        return;
    }
    const bool fell = event->hits.morale_after < event->hits.morale_before;
    g_string_append_printf(rows, "morale %s%d", fell ? "falls to " : "", event->hits.morale_after);
    if (event->hits.to_next_block == 1 && event->hits.next_morale == UNSTATED)
        g_string_append(rows, ", one hit from destruction");
    else if (event->hits.to_next_block == 1)
        g_string_append_printf(rows, ", one hit from %d", event->hits.next_morale);
    g_string_append_c(rows, '\n');
}

static void append_contest(GString *rows, const State *state, const Event *event)
{
    const Contest *contest = &event->contest;
    for (int i = 0; i < 2; i++) {
        const int *parts = contest->parts[i];
        label_begin_row(rows, state, i == 0 ? event->unit : event->other);
        g_string_append_printf(rows, "strength %d + losses %d + markers %d = %d\t", parts[0],
                               parts[1], parts[2], contest->multipliers[i]);
        if (contest->faces[i] > 0)
            g_string_append_printf(rows, "x %d = %d", contest->faces[i], melee_product(contest, i));
        if (contest->winner == TIE)
            g_string_append(rows, "\ttie\n");
        else if (contest->winner == i)
            g_string_append(rows, "\twins\n");
        else
            g_string_append_printf(rows, "\tLOSES\t%d marker%s in all\n", contest->loser_markers,
                                   plain_s(contest->loser_markers));
    }
    if (contest->winner != TIE)
        g_string_append_printf(rows, "%s falls back.\n",
                               (contest->winner ? event->unit : event->other)->id);
}

static void append_opening(GString *rows, const Event *event)
{
    const int *units = event->opening;
    const Battle *battle = event->battle;
    g_autofree char *one = label_camp(battle, 0);
    g_autofree char *other = label_camp(battle, 1);
    g_string_append_printf(rows, "%s: %s (%d unit%s) against %s (%d).\n", battle->name, one,
                           units[0], plain_s(units[0]), other, units[1]);
    if (battle->hex != NO_HEX && battle->type != BATTLE_UNTYPED)
        g_string_append_printf(rows, "The battle is of the type %s, and %s defends.\n",
                               BATTLE_TYPE_NAMES[battle->type], battle->defender ? other : one);
}

/* The events that take one plain sentence. */
static char *sentence_for(const Event *event)
{
    g_autofree char *words = NULL;
    switch (event->kind) {
    case EVENT_OPPORTUNITY:
        words = opportunity_in_words(event->opportunity.allowance);
        return g_strdup_printf("Opportunity fire: rolled %d, so %s may fire.",
                               event->opportunity.face, words);
    case EVENT_FIRE:
        if (!event->fire.barrage || event->fire.held || !unit_is_battery(event->unit))
            return NULL;
        return g_strdup_printf("%s has already fired in this half-bound, so this is not held fire.",
                               event->unit->id);
    case EVENT_CONTACT:
        return g_strdup_printf("On contact %s has %d marker%s and %s has %d.", event->unit->id,
                               event->contact.markers[0], plain_s(event->contact.markers[0]),
                               event->other->id, event->contact.markers[1]);
    case EVENT_WON:
        return g_strdup_printf("%s won a melee against %s.", event->unit->id, event->other->id);
    case EVENT_END:
        words = label_result(event->battle);
        return g_strdup_printf("%s is over. %s.", event->battle->name, words);
    case EVENT_RULE:
        return g_strdup_printf(
            "%s: %s from here on, in place of %s. Reprint any page that shows it.",
            event->change.meaning, event->change.value, event->change.was);
    case EVENT_RULING:
        return g_strdup_printf("Allowed, though %s.", event->text);
    default:
        return NULL;
    }
}

static void append_event(GString *rows, const State *state, const Event *event)
{
    g_autofree char *sentence = sentence_for(event);
    if (sentence) {
        g_string_append_printf(rows, "%s\n", sentence);
    } else if (event->kind == EVENT_BATTLE) {
        append_opening(rows, event);
    } else if (event->kind == EVENT_TEST) {
        append_test(rows, state, event);
    } else if (event->kind == EVENT_TIE || event->kind == EVENT_MELEE) {
        append_contest(rows, state, event);
    } else if (event->kind == EVENT_HITS ||
               (event->kind == EVENT_RECOVERY && event->hits.after != event->hits.before)) {
        append_hits(rows, state, event);
    } else if (event->kind == EVENT_SET && g_strcmp0(event->change.key, "hits") != 0) {
        label_begin_row(rows, state, event->unit);
        g_string_append_printf(rows, "%s set to %s\n", event->change.key,
                               *event->change.value ? event->change.value : "nothing");
    }
}

void answer_append(GString *out, const State *state, guint from, guint to, const char *indent)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (guint i = from; i < to;) {
        if (event_is_tiding(state_event(state, i))) {
            g_autofree char *sentence = tidings_tell(state, &i, to, VOICE_TERMINAL);
            if (sentence)
                g_string_append_printf(rows, "%s\n", sentence);
            continue;
        }
        const guint told = setup_words_append(rows, state, i, to);
        if (!told)
            append_event(rows, state, state_event(state, i));
        i += MAX(told, 1);
    }
    columns_append(out, rows->str, indent);
}
