#include "rules/battle/morale.h"

#include "rules/battle/fragility_roll.h"

Test morale_prepare(State *state, TestKind kind, Unit *unit, int free_modifier)
{
    g_assert(state_open_battle(state));
    const Rulebook *rules = &state->rules;
    fragility_roll_turn_up(state, unit);
    state_open_battle(state)->engaged = true;
    /* A modifier that is given with the test stands in place of that for the ground. */
    const Participant *part = battle_participant(state_open_battle(state), unit);
    const int cover = part && (part->cover_given || free_modifier == 0) ? part->cover : 0;
    return (Test){
        .kind = kind,
        .has_level = true,
        .morale = unit_block(unit, rules).morale,
        .markers = unit->markers,
        .class = unit_fighting_class(unit, rules),
        .terms = {[TERM_MARKERS] = unit->markers * rules->test.per_marker,
                  [TERM_CLASS] = unit_class_modifier(unit, rules),
                  [TERM_COVER] = cover,
                  [TERM_FREE] = free_modifier},
    };
}

bool morale_passes(int roll, int level, const Rulebook *rules)
{
    return rules->test.equal_passes ? roll <= level : roll < level;
}

/* How many faces of a d100 pass: all from 1 up to the level, or to just under it. */
static int ways_to_pass(int level, const Rulebook *rules)
{
    int faces = CLAMP(level, 0, D100);
    while (faces > 0 && !morale_passes(faces, level, rules))
        faces--;
    return faces;
}

void morale_test(Umpire *umpire, Unit *unit, Test test, PassFail outcomes)
{
    test.level = test.morale;
    for (int term = 0; term < TERM_COUNT; term++)
        test.level += test.terms[term];
    test.ways = ways_to_pass(test.level, &umpire->state->rules);
    if (!umpire->test(umpire, unit, &test))
        return;

    const int outcome = test.result.passed ? outcomes.pass : outcomes.fail;
    if (test.kind != TEST_ADMIN) {
        morale_add_markers(umpire->state, unit, outcome);
        test.markers_after = unit->markers;
    }
    state_record(umpire->state, EVENT_TEST, unit, NULL)->test = test;
    if (test.kind == TEST_ADMIN) {
        Event *event = state_mark_sheet_hits(umpire->state, unit, outcome);
        event->hits.tested = true;
        event->hits.failed = !test.result.passed;
    }
}

void morale_add_markers(State *state, Unit *unit, int markers)
{
    state_set_markers(state, unit, MIN(unit->markers + markers, MARKERS_MOST));
}
