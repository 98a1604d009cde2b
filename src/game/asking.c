#include "game/asking.h"

#include "game/entries.h"
#include "text/each.h"
#include "text/plain.h"

/* Markers are many and hits are few, so that a rule broken now is broken whatever the dice do. */
static bool rehearse_test(Umpire *umpire G_GNUC_UNUSED, const Unit *unit G_GNUC_UNUSED, Test *test)
{
    test->verdict.passed = test->kind == TEST_ADMIN;
    return true;
}

static bool rehearse_contest(Umpire *umpire G_GNUC_UNUSED, Unit *const units[2] G_GNUC_UNUSED,
                             Contest *contest)
{
    contest->winner = 0;
    return true;
}

static void report_no_odds(Entry *entry)
{
    g_autoptr(GPtrArray) words = plain_strings();
    for (const EntryKind *kind = entries_after(NULL); kind; kind = entries_after(kind))
        if (kind->topic != TOPIC_NONE)
            g_ptr_array_add(words, g_strdup(kind->word));
    g_autofree char *list = plain_list(plain_items(words), "and");
    faults_error(entry->faults, entry_place_of(entry, NULL), "there are no odds for %s",
                 entry->kind->word);
    faults_help(entry->faults, "there are for %s", list);
}

bool asking_begin(Entry *entry)
{
    Question *question = entry->question;
    const Topic topic = entry->kind->topic;
    const Position at = entry_place_of(entry, NULL);
    if (topic == TOPIC_NONE) {
        report_no_odds(entry);
    } else if (question->topic != TOPIC_NONE &&
               (topic != TOPIC_TABLE || question->topic != topic)) {
        faults_error(entry->faults, at, "only entries that are played on the table make a run");
        faults_help(entry->faults, "ask for the odds of %s alone", entry->kind->word);
    } else if (question->repeat && topic != TOPIC_TABLE && topic != TOPIC_SIEGE) {
        faults_error(entry->faults, at, "%s cannot be repeated", entry->kind->word);
        faults_help(entry->faults, "leave out --repeat");
    }
    question->topic = topic;
    entry->umpire.test = rehearse_test;
    entry->umpire.contest = rehearse_contest;
    return !entry_failed(entry);
}

void asking_add_move(Entry *entry, Move move, guint dice)
{
    if (!entry->question)
        return;
    Throws *throws = &entry->throws;
    move.dice = g_array_new(FALSE, FALSE, sizeof(Known));
    while (move.dice->len < dice && throws->next < throws->list->len) {
        const Throw throw = g_array_index(throws->list, Throw, throws->next++);
        const Known known = {throw.face, throw.said != SAID_NOTHING, throw.said == SAID_PASS};
        g_array_append_val(move.dice, known);
    }
    if (move.kind == MOVE_MELEE)
        g_ptr_array_ref(move.melee.support);
    g_array_append_val(entry->question->moves, move);
}

void asking_add_face(Entry *entry, int face)
{
    if (entry->question)
        g_array_append_val(entry->question->faces, face);
}

/* What a rehearsal changes. Those whom `anyway` brings on to the table stay there. */
typedef struct {
    Unit unit;
    int fired_in;
} Before;

static GArray *remember(const State *state, const Battle *battle)
{
    GArray *befores = g_array_new(FALSE, FALSE, sizeof(Before));
    FOR_EACH (const Unit, unit, state->roster->units) {
        const Participant *part = battle ? battle_participant(battle, unit) : NULL;
        g_array_append_vals(befores, &(Before){*unit, part ? part->fired_in : -1}, 1);
    }
    return befores;
}

static void restore(State *state, const Battle *battle, const GArray *befores)
{
    FOR_EACH (Unit, unit, state->roster->units) {
        const Before *before = &g_array_index(befores, Before, unit_at);
        Participant *part = battle_participant(battle, unit);
        state_set_markers(state, unit, before->unit.markers);
        *unit = before->unit;
        if (part)
            part->fired_in = before->fired_in;
    }
}

static bool ends_a_half_bound(const Question *question)
{
    for (guint i = 0; i < question->moves->len; i++)
        if (g_array_index(question->moves, Move, i).kind == MOVE_ADMIN)
            return true;
    return false;
}

bool asking_read(State *state, Position line, Question *question, Faults *faults)
{
    Battle *battle = state_open_battle(state);
    const int half = battle ? battle->half : 0;
    const guint events = state->events->len;
    g_autoptr(GArray) befores = remember(state, battle);
    if (!entries_rehearse(state, line, question, faults))
        return false;
    if (!battle || question->topic != TOPIC_TABLE)
        return true;

    restore(state, battle, befores);
    battle->half = half;
    for (guint i = events; i < state->events->len; i++)
        if (state_event(state, i)->kind == EVENT_RULING)
            g_ptr_array_add(question->rulings, (char *)state_event(state, i)->text);
    if (question->repeat && !ends_a_half_bound(question))
        g_array_append_vals(question->moves,
                            &(Move){MOVE_ADMIN, .dice = g_array_new(FALSE, FALSE, sizeof(Known))},
                            1);
    return true;
}
