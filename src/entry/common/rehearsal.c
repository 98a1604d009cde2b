#include "entry/common/rehearsal.h"

#include "base/each.h"
#include "formats/die_word.h"

/* Every test under fire or in melee fails, and every test in admin passes. No unit is then
 * destroyed that could have lived, so a rule that the rehearsal breaks is broken whatever the dice
 * do. */
static bool rehearse_test(Umpire *umpire G_GNUC_UNUSED, const Unit *unit G_GNUC_UNUSED, Test *test)
{
    test->result.passed = test->kind == TEST_ADMIN;
    return true;
}

static bool rehearse_contest(Umpire *umpire G_GNUC_UNUSED, Unit *const units[2] G_GNUC_UNUSED,
                             Contest *contest)
{
    contest->winner = 0;
    return true;
}

void rehearsal_begin(Entry *entry)
{
    OddsQuery *query = entry->query;
    const OddsTopic topic = entry->kind->topic;
    const Position at = entry_position_of(entry, NULL);
    if (query->topic != ODDS_FOR_NONE && (topic != ODDS_FOR_TABLE || query->topic != topic)) {
        faults_error(entry->faults, at, "only entries that are played on the table make a run");
        faults_help(entry->faults, "ask for the odds of %s alone", entry->kind->word);
    } else if (query->repeat && topic != ODDS_FOR_TABLE && topic != ODDS_FOR_SIEGE) {
        faults_error(entry->faults, at, "%s cannot be repeated", entry->kind->word);
        faults_help(entry->faults, "leave out --repeat");
    } else if (topic == ODDS_FOR_TABLE && rulebook_is_own(&entry->state->rules)) {
        faults_error(entry->faults, at,
                     "these are the odds of Simon's rules, and this game is fought by your own");
        faults_help(entry->faults, "simulate gives a rough forecast of the whole battle");
    }
    query->topic = topic;
    entry->umpire.test = rehearse_test;
    entry->umpire.contest = rehearse_contest;
}

void rehearsal_add_step(Entry *entry, OddsStep step, guint dice)
{
    if (!entry->query)
        return;
    TestDice *tests = &entry->tests;
    step.dice = g_array_new(FALSE, FALSE, sizeof(KnownDie));
    while (step.dice->len < dice && tests->next < tests->list->len) {
        const GivenDie die = g_array_index(tests->list, GivenDie, tests->next++);
        const KnownDie known = {die.face, die.said != STATED_NOTHING, die.said == STATED_PASS};
        g_array_append_val(step.dice, known);
    }
    if (step.kind == ODDS_STEP_MELEE)
        g_ptr_array_ref(step.melee.support);
    g_array_append_val(entry->query->steps, step);
}

void rehearsal_add_face(Entry *entry, int face)
{
    if (entry->query)
        g_array_append_val(entry->query->faces, face);
}

/* What a rehearsal changes of a unit. A unit that `anyway` brings on to the table stays there. */
typedef struct {
    Unit unit;
    int fired_in;
} SavedUnit;

GArray *rehearsal_save(const State *state)
{
    const Battle *battle = state_open_battle(state);
    GArray *saved = g_array_new(FALSE, FALSE, sizeof(SavedUnit));
    FOR_EACH (const Unit, unit, state->roster->units) {
        const Participant *part = battle ? battle_participant(battle, unit) : NULL;
        g_array_append_vals(saved, &(SavedUnit){*unit, part ? part->fired_in : -1}, 1);
    }
    return saved;
}

void rehearsal_restore(State *state, const GArray *saved)
{
    const Battle *battle = state_open_battle(state);
    FOR_EACH (Unit, unit, state->roster->units) {
        const SavedUnit *before = &g_array_index(saved, SavedUnit, unit_at);
        Participant *part = battle_participant(battle, unit);
        state_set_markers(state, unit, before->unit.markers);
        *unit = before->unit;
        if (part)
            part->fired_in = before->fired_in;
    }
}
