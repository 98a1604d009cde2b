#include "view/terminal/answer.h"

#include "base/columns.h"
#include "base/each.h"
#include "base/text.h"
#include "rules/battle/ending.h"
#include "rules/battle/melee.h"
#include "rules/battle/opportunity.h"
#include "view/common/labels.h"
#include "view/prose/campaign_events.h"
#include "view/prose/score.h"
#include "view/terminal/setup_answer.h"
#include "view/terminal/table_answer.h"

/* Rows have five cells: who, the sum, the die, the result, and what follows from it. */

enum { LONGEST_SUM = 34 };

static const char *const TERM_WORDS[TERM_COUNT] = {
    [TERM_BATTERY] = "battery",    [TERM_HELD] = "held fire",  [TERM_CAUGHT] = "caught",
    [TERM_CATCHING] = "no square", [TERM_SUPPORT] = "support", [TERM_COVER] = "cover",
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
            g_string_append_printf(rows, " (%d marker%s)", test->markers, plural_s(test->markers));
        else if (term == TERM_STANDS)
            g_string_append_printf(rows, " (%d stand%s)", test->stands, plural_s(test->stands));
        else if (term != TERM_FREE)
            g_string_append_printf(rows, " (%s)",
                                   term == TERM_CLASS ? test->class : TERM_WORDS[term]);
    }
    /* A long sum has the line to itself, so that the row fits a terminal. */
    if (modified)
        g_string_append_printf(rows, "%s= %d", rows->len - start > LONGEST_SUM ? "\n\t" : " ",
                               test->level);
}

/* For a test under fire in a line of several shots, the unit that fired; otherwise NULL. */
static const Unit *firer_among_many(const State *state, guint test)
{
    const Event *own = state_event(state, test);
    if (own->test.kind != TEST_FIRE)
        return NULL;
    const Unit *firer = NULL;
    bool others = false;
    for (guint i = test; !others && i-- > 0 && state_event(state, i)->line == own->line;) {
        const Event *event = state_event(state, i);
        others = event->kind == EVENT_LEFT_OUT || (firer && event->kind == EVENT_FIRE);
        firer = !firer && event->kind == EVENT_FIRE ? event->unit : firer;
    }
    for (guint i = test;
         !others && i < state->events->len && state_event(state, i)->line == own->line; i++)
        others = state_event(state, i)->kind == EVENT_FIRE;
    return others ? firer : NULL;
}

/* An admin test's row is left open, for the event of its hits to finish. */
static void append_test(GString *rows, const State *state, guint index)
{
    const Event *event = state_event(state, index);
    const Test *test = &event->test;
    const Unit *firer = firer_among_many(state, index);
    if (firer)
        g_string_append_printf(rows, "%s at ", firer->id);
    label_begin_row(rows, state, event->unit, event->line);
    if (test->has_level)
        append_sum(rows, test);
    g_string_append_c(rows, '\t');
    if (test->result.roll > 0)
        g_string_append_printf(rows, "rolled %d", test->result.roll);
    g_string_append(rows, test->result.passed ? "\tpass\t" : "\tFAIL\t");
    if (test->kind == TEST_ADMIN)
        return;
    const int gained = test->markers_after - test->markers;
    g_string_append_printf(rows, "%d marker%s", gained, plural_s(gained));
    if (test->markers > 0)
        g_string_append_printf(rows, ", %d in all", test->markers_after);
    g_string_append_c(rows, '\n');
}

static void append_hits(GString *rows, const State *state, const Event *event)
{
    if (rows->len == 0 || rows->str[rows->len - 1] == '\n')
        label_begin_row(rows, state, event->unit, event->line);
    g_string_append_printf(rows, "hits %d > %d\t", event->hits.before, event->hits.after);
    if (event->hits.destroyed) {
        g_string_append(rows, "DESTROYED\n");
        return;
    }
    if (!event->hits.has_morale) {
        g_string_append_printf(rows, "%d of %d left\n", event->hits.boxes - event->hits.after,
                               event->hits.boxes);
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

/* Returns how many events it has told. */
static guint append_recoveries(GString *rows, const State *state, guint index, guint to)
{
    enum { TOLD_SINGLY = 3 };
    g_autoptr(GPtrArray) rested = g_ptr_array_new();
    int shed = 0;
    int left = 0;
    guint end = index;
    for (; end < to && state_event(state, end)->kind == EVENT_RECOVERY; end++) {
        const Event *event = state_event(state, end);
        if (event->hits.after != event->hits.before)
            g_ptr_array_add(rested, (Event *)event);
        shed += event->hits.before - event->hits.after;
        left += event->hits.after;
    }
    if (rested->len <= TOLD_SINGLY)
        FOR_EACH (const Event, event, rested)
            append_hits(rows, state, event);
    else if (left == 0)
        g_string_append_printf(rows, "%u units recover all their hits.\n", rested->len);
    else
        g_string_append_printf(rows, "%u units recover %d hits, and keep %d.\n", rested->len, shed,
                               left);
    return end - index;
}

static void append_contest(GString *rows, const State *state, const Event *event)
{
    const Contest *contest = &event->contest;
    for (int i = 0; i < 2; i++) {
        const int *parts = contest->parts[i];
        label_begin_row(rows, state, i == 0 ? event->unit : event->other, event->line);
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
                                   plural_s(contest->loser_markers));
    }
    if (contest->winner != TIE)
        g_string_append_printf(rows, "%s falls back.\n",
                               (contest->winner ? event->unit : event->other)->id);
}

static void append_opening(GString *rows, const Event *event)
{
    const int *units = event->battle->opening;
    const Battle *battle = event->battle;
    g_autofree char *one = label_camp(battle, 0);
    g_autofree char *other = label_camp(battle, 1);
    g_string_append_printf(rows, "%s: %s (%d unit%s) against %s (%d).\n", battle->name, one,
                           units[0], plural_s(units[0]), other, units[1]);
    if (battle->hex != NO_HEX && battle->type != BATTLE_UNTYPED)
        g_string_append_printf(rows, "The battle is of the type %s, and %s defends.\n",
                               BATTLE_TYPE_NAMES[battle->type], battle->defender ? other : one);
    for (int camp = 0; camp < CAMPS; camp++)
        setup_answer_cut_off(rows, battle, camp);
}

/* Returns how many events it has told. */
static guint append_brigades(GString *rows, const State *state, guint index, guint to)
{
    g_autoptr(GPtrArray) items = strings_new();
    for (; index + items->len < to;) {
        const Event *event = state_event(state, index + items->len);
        if (event->kind == EVENT_ATTACHED)
            g_ptr_array_add(items,
                            g_strdup_printf("%s with %s", event->unit->id, event->other->id));
        else if (event->kind == EVENT_DIVIDED)
            g_ptr_array_add(items,
                            g_strdup_printf("%s as %d (%s %s %s)", event->unit->id, event->parts,
                                            event->unit->id, event->parts > 2 ? "to" : "and",
                                            event->other->id));
        else
            break;
    }
    g_autofree char *heading =
        g_strdup_printf("At %d men to a brigade:", state_event(state, index)->battle->scale);
    columns_append_list(rows, heading, strings_items(items));
    return items->len;
}

static void append_left_out(GString *rows, const Event *event)
{
    g_string_append_printf(rows, "Left out: %s at %s", event->unit->id, event->other->id);
    if (event->left_out != LEFT_OUT_ASKED)
        g_string_append_printf(
            rows, ", for %s %s",
            (event->left_out == LEFT_OUT_TARGET_GONE ? event->other : event->unit)->id,
            event->left_out == LEFT_OUT_NO_ROUNDS ? "has no round left" : "is gone");
    g_string_append(rows, ".\n");
}

static void append_division(GString *rows, const Event *event)
{
    static const char *const words[] = {[DIVISION_STEADY] = "is steady again",
                                        [DIVISION_SHAKEN] = "is SHAKEN",
                                        [DIVISION_BROKEN] = "is BROKEN"};
    g_autofree char *name = score_division_name(event->division.side, event->division.formation);
    g_string_append_printf(rows, "%s %s, with losses of %d%%.\n", name,
                           words[event->division.after], event->division.losses);
}

/* Skips `set hits`, which is told by the EVENT_HITS that it also records. */
static void append_set(GString *rows, const State *state, const Event *event)
{
    if (g_str_equal(event->change.key, "hits"))
        return;
    label_begin_row(rows, state, event->unit, event->line);
    g_string_append_printf(rows, "%s set to %s\n", event->change.key,
                           *event->change.value ? event->change.value : "nothing");
}

/* Returns how many events it has told, since one sentence may cover several, up to `to`. */
// NOLINTNEXTLINE(readability-function-size): one case for each kind of event
static guint append_event(GString *rows, const State *state, guint index, guint to)
{
    const Event *event = state_event(state, index);
    g_autofree char *words = NULL;
    guint next = index + 1;
    switch (event->kind) {
    case EVENT_BATTLE:
        append_opening(rows, event);
        break;
    case EVENT_DIVIDED:
    case EVENT_ATTACHED:
        return append_brigades(rows, state, index, to);
    case EVENT_OPPORTUNITY:
        words = opportunity_in_words(event->opportunity.allowance);
        g_string_append_printf(rows, "Opportunity fire: rolled %d, so %s may fire.\n",
                               event->opportunity.face, words);
        break;
    case EVENT_FIRE:
        if (event->fire.barrage && !event->fire.held && event->fire.battery)
            g_string_append_printf(
                rows, "%s has already fired in this half-bound, so this is not held fire.\n",
                event->unit->id);
        break;
    case EVENT_LEFT_OUT:
        append_left_out(rows, event);
        break;
    case EVENT_CONTACT:
        g_string_append_printf(rows, "On contact %s has %d marker%s and %s has %d.\n",
                               event->unit->id, event->contact.markers[0],
                               plural_s(event->contact.markers[0]), event->other->id,
                               event->contact.markers[1]);
        break;
    case EVENT_TEST:
        append_test(rows, state, index);
        break;
    case EVENT_TIE:
    case EVENT_MELEE:
        append_contest(rows, state, event);
        break;
    case EVENT_WON:
        g_string_append_printf(rows, "%s won a melee against %s.\n", event->unit->id,
                               event->other->id);
        break;
    case EVENT_HITS:
        append_hits(rows, state, event);
        break;
    case EVENT_STATE:
        words = label_states(event->text);
        label_begin_row(rows, state, event->unit, event->line);
        g_string_append_printf(rows, "%s\n", words ? words : "in good order");
        break;
    case EVENT_RECOVERY:
        return append_recoveries(rows, state, index, to);
    case EVENT_DIVISION:
        append_division(rows, event);
        break;
    case EVENT_SCORE:
        words = score_text(event->battle, event->score, event->half);
        g_string_append_printf(rows, "Score: %s.\n", words);
        break;
    case EVENT_TAKE:
        words = label_camp(event->battle, event->take.camp);
        g_string_append_printf(rows, "%s passes to %s.\n", event->take.objective, words);
        break;
    case EVENT_END:
        words = label_result(event->battle);
        g_string_append_printf(rows, "%s is over. %s.\n", event->battle->name, words);
        break;
    case EVENT_SET:
        append_set(rows, state, event);
        break;
    case EVENT_RULE:
        g_string_append_printf(
            rows, "%s: %s from here on, in place of %s. Reprint any page that shows it.\n",
            event->change.meaning, event->change.value, event->change.was);
        break;
    case EVENT_RULING:
        g_string_append_printf(rows, "Allowed, though %s.\n", event->text);
        break;
    case EVENT_PHOTO:
        g_string_append_printf(rows, "The photograph is kept as %s.\n", event->photo.file);
        break;
    case EVENT_ADD:
        g_string_append_printf(rows, "%s joins %s as %s.\n",
                               unit_identity(event->unit, event->line).name, event->add.side->name,
                               event->unit->id);
        break;
    case EVENT_CHOICE:
        g_string_append_printf(rows, "%s (rolled %d): %s\n", event->choice.question,
                               event->choice.face, event->choice.text);
        break;
    case EVENT_GUNS:
    case EVENT_ARRIVAL:
    case EVENT_RETREAT:
    case EVENT_FACE_DOWN:
        return setup_answer_run(rows, state, index, to);
    case EVENT_LAYOUT:
        setup_answer_layout(rows, event);
        /* Those of a table that is drawn from the map are too many to list. */
        while (event->battle->from_map && next < to &&
               state_event(state, next)->kind == EVENT_GROUND)
            next++;
        break;
    case EVENT_GROUND:
        setup_answer_ground(rows, event);
        break;
    case EVENT_STRAIN:
        setup_answer_strain(rows, state, event);
        break;
    case EVENT_CALL:
    case EVENT_ATTEMPT:
        setup_answer_draw(rows, state, event);
        break;
    case EVENT_FRAGILITY:
        return setup_answer_fragility(rows, state, index, to);
    case EVENT_REVIEW:
        setup_answer_review(rows, state, event);
        break;
    case EVENT_CAMPAIGN:
        next = index;
        words = campaign_event_run_text(state, &next, to);
        if (words)
            g_string_append_printf(rows, "%s\n", words);
        break;
    case EVENT_POSITIONS:
        table_answer_positions(rows, event);
        break;
    case EVENT_GENERAL:
    case EVENT_DEPLOY:
    case EVENT_CONSIDERED:
    case EVENT_ORDERS:
    case EVENT_ASK:
    case EVENT_PLAN:
        return general_answer_event(rows, state, index, to);
    case EVENT_RESOLVED:
        if (rulebook_is_own(state_rules_at(state, event->line)))
            g_string_append(
                rows, "The program fights by Simon's rules, on the share of each unit's boxes.\n");
        break;
    case EVENT_ROUND:
    case EVENT_HALF:
    case EVENT_NOTE:
        break; /* the Pencil: and Next: lines, and the entry itself, show these */
    }
    return next - index;
}

void answer_append(GString *out, const State *state, guint from, guint to, const char *indent)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (guint i = from; i < to;)
        i += append_event(rows, state, i, to);
    columns_append(out, rows->str, indent);
}

/* Whether it belongs in the short account of a battle that the program has fought. */
static bool is_highlight(const Event *event)
{
    static const EventKind kinds[] = {EVENT_BATTLE,   EVENT_GENERAL,  EVENT_GUNS,     EVENT_ARRIVAL,
                                      EVENT_DIVISION, EVENT_TAKE,     EVENT_PLAN,     EVENT_END,
                                      EVENT_RULING,   EVENT_CAMPAIGN, EVENT_RESOLVED, EVENT_DIVIDED,
                                      EVENT_ATTACHED};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (event->kind == kinds[i])
            return true;
    return event->kind == EVENT_ORDERS &&
           (event->orders->order.kind == ORDER_ATTACK ||
            event->orders->order.kind == ORDER_WITHDRAW) &&
           event->orders->order.reason != REASON_BATTERED;
}

void answer_append_in_brief(GString *out, const State *state, guint from, guint to)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    int bound = 0;
    for (guint i = from; i < to;) {
        const Event *event = state_event(state, i);
        if (is_highlight(event) && event->in_battle && event->half > 0 &&
            battle_bound(event->half) > bound && event->kind != EVENT_PLAN &&
            event->kind != EVENT_END)
            g_string_append_printf(rows, "-- bound %d --\n", bound = battle_bound(event->half));
        i += is_highlight(event) ? append_event(rows, state, i, to) : 1;
    }
    const Battle *battle = state_latest_battle(state);
    g_autofree char *score = score_text(battle, ending_score(state, battle), battle->half);
    g_string_append_printf(rows, "Score after %d half-bound%s: %s.\n", battle->half,
                           plural_s(battle->half), score);
    columns_append(out, rows->str, "");
}

static bool is_news_of_the_war(const Event *event)
{
    static const CampaignEventKind kinds[] = {
        CAMPAIGN_TAKEN,     CAMPAIGN_FIGHT,  CAMPAIGN_SIEGE,    CAMPAIGN_CAPTURE,
        CAMPAIGN_DEFECTION, CAMPAIGN_MUSTER, CAMPAIGN_INVASION, CAMPAIGN_VICTORY};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (event_is_campaign(event, kinds[i]))
            return true;
    return event->kind == EVENT_END || event->kind == EVENT_RULING;
}

void answer_append_war_in_brief(GString *out, const State *state, guint from, guint to)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    int turn = 0;
    for (guint i = from; i < to; i++) {
        const Event *event = state_event(state, i);
        if (!is_news_of_the_war(event))
            continue;
        g_autofree char *heading =
            event->turn > turn ? label_turn(state, turn = event->turn) : NULL;
        if (heading)
            g_string_append_printf(rows, "-- %s --\n", heading);
        append_event(rows, state, i, i + 1);
    }
    columns_append(out, rows->str, "");
}
