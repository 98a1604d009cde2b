#include "battle/morale.h"

#include "battle/today.h"
#include "model/attributes.h"

Test morale_prepare(State *state, TestKind kind, Unit *unit, int free_modifier)
{
    const Rulebook *rules = &state->rules;
    today_turn_up(state, unit);
    state_open_battle(state)->engaged = true;
    return (Test){
        .kind = kind,
        .reckoned = true,
        .morale = rulebook_block(rules, unit->hits).morale,
        .markers = unit->markers,
        .class = unit_class(unit, rules),
        .terms = {[TERM_MARKERS] = unit->markers * rules->test.per_marker,
                  [TERM_CLASS] = unit_class_modifier(unit, rules),
                  [TERM_FREE] = free_modifier},
    };
}

bool morale_passes(int roll, int level, const Rulebook *rules)
{
    return rules->test.equal_passes ? roll <= level : roll < level;
}

/* The faces that pass are the lowest, and end at or just under the level. */
static int ways_to_pass(int level, const Rulebook *rules)
{
    int faces = CLAMP(level, 0, D100);
    while (faces > 0 && !morale_passes(faces, level, rules))
        faces--;
    return faces;
}

void morale_test(Umpire *umpire, Unit *unit, Test test, Outcomes outcomes)
{
    test.level = test.morale;
    for (int term = 0; term < TERM_COUNT; term++)
        test.level += test.terms[term];
    test.ways = ways_to_pass(test.level, &umpire->state->rules);
    if (!umpire->test(umpire, unit, &test))
        return;

    const int outcome = test.verdict.passed ? outcomes.pass : outcomes.fail;
    if (test.kind != TEST_ADMIN) {
        morale_add_markers(umpire->state, unit, outcome);
        test.markers_after = unit->markers;
    }
    state_record(umpire->state, EVENT_TEST, unit, NULL)->test = test;
    if (test.kind == TEST_ADMIN) {
        Event *event = state_mark_hits(umpire->state, EVENT_HITS, unit, unit->hits + outcome);
        event->hits.tested = true;
        event->hits.failed = !test.verdict.passed;
    }
}

void morale_add_markers(State *state, Unit *unit, int markers)
{
    state_set_markers(state, unit, MIN(unit->markers + markers, MARKERS_MOST));
}
