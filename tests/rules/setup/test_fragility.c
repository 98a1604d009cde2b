#include "table.h"

static int today(const State *state, const char *id)
{
    return unit_fragility(unit(state, id), &state->rules);
}

TEST(a_one_or_a_six_moves_a_unit_for_this_battle_alone)
{
    g_autoptr(State) state = ford_with("set F1 fragility=7\nset F2 fragility=6");
    CHECK_TEXT(ENTER(state, "fragility F1 1 F2 6 F3 2 F4 -1"),
               "fragility F1 1:-1 F2 6:+1 F3 2:0 F4 -1");
    ENTER(state, "fire B1 F1 p\nfire B1 F2 p");
    CHECK_INT(level(state, 1), 72);
    CHECK_INT(level(state, 0), 77);
    ENTER(state, "admin F1 p F2 p\nend draw");
    CHECK_INT(today(state, "F1"), 7);
    CHECK_INT(today(state, "F2"), 6);
}

TEST(the_days_factor_stays_on_the_ladder)
{
    g_autoptr(State) state =
        ford_with("set F1 fragility=0\nset F2 fragility=27\nfragility F1 1 F2 6");
    CHECK_INT(today(state, "F1"), 0);
    CHECK_INT(today(state, "F2"), 27);
    CHECK_INT(state_where(state, unit(state, "F1")), WHERE_TABLE);
}

TEST(a_face_down_roll_is_turned_up_by_its_first_test_or_on_request)
{
    g_autoptr(State) state =
        ford_with("rule fragility.change=4,4,4,4,4,4\nfragility French later\nfire F1 B1 p");
    CHECK(unit(state, "F1")->today.face_down);
    CHECK_INT(today(state, "F1"), 10);
    ENTER(state, "fire B1 F1 p");
    CHECK_TEXT(recent(state, EVENT_FRAGILITY, 0)->fragility.change.class_after, "veteran");
    CHECK_INT(level(state, 0), 82);
    CHECK_TEXT(ENTER(state, "fragility F3"), "fragility F3");
    CHECK_INT(today(state, "F3"), 14);
    CHECK_INT(today(state, "F4"), 10);
}

TEST(a_side_rolls_for_those_that_have_not)
{
    g_autoptr(State) state = ford_with("fragility B1 3");
    const char *stored = ENTER(state, "fragility British roll");
    CHECK_LACKS(stored, "B1");
    CHECK_HAS(stored, "BA1");
    CHECK_HAS(table_refusal(state, "fragility B1 4"), "already rolled");
    CHECK_HAS(ford_refusal("", "fragility British 4"), "its own die");
    CHECK_HAS(ford_refusal("", "fragility B1"), "needs a d6");
    CHECK_HAS(ford_refusal("", "fragility B1 7"), "not a face of a d6");
    CHECK_HAS(ford_refusal("", "fragility B1 1:+1"), "does not change");
}

TEST(the_proposal_is_the_sign_of_the_day_the_melees_and_the_hits)
{
    g_autoptr(State) state = ford_with(
        "fragility F1 6 F2 1 F3 1 F4 1\nset B2 hits=15\nadmin won=F3:B1,F2:B1,B1:F2\nend draw");
    CHECK_TEXT(ENTER(state, "review FA1 up accept"),
               "review FA1 up F1 up F2 down F3 keep F4 down B1 down B2 down BA1 keep");
    CHECK_TEXT(recent(state, EVENT_REVIEW, 2)->review.reason, "won 1 melee and lost 2");
    CHECK_TEXT(recent(state, EVENT_REVIEW, 1)->review.reason, "ended on 15 hits");
    CHECK_INT(unit(state, "F1")->fragility, 11);
    CHECK_INT(unit(state, "B1")->fragility, 23);
}

TEST(below_nothing_a_unit_disbands_and_at_the_top_it_stays)
{
    g_autoptr(State) state =
        ford_with("set F1 fragility=0\nset F2 fragility=27\nend draw\nreview F1 down F2 up");
    CHECK_INT(unit(state, "F2")->fragility, 27);
    CHECK_LACKS(ENTER(state, "battle Again"), "F1,");
    CHECK_HAS(table_refusal(state, "fire F1 B1 p"), "F1 has disbanded");
}

TEST(a_unit_is_reviewed_once_after_a_battle_it_fought)
{
    CHECK_HAS(ford_refusal("", "review F1 up"), "when a battle has ended");
    CHECK_HAS(ford_refusal("end draw\nreview F1 keep", "review F1 up"), "reviewed already");
    CHECK_HAS(ford_refusal("guns F1 distance=1 1\nend draw", "review F1 up"), "did not fight");
    CHECK_HAS(ford_refusal("end draw\nreview accept", "review accept"), "no unit is waiting");
    CHECK_HAS(ford_refusal("end draw", "review F1 upp"), "did you mean up?");
}
