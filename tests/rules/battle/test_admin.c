#include "table.h"

TEST(one_line_is_enough_for_a_half_bound)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "ADMIN f3 F b2 Pass f1/6 25 F4/6+1 27 won=f3:b2 ammo=BA1,BA1"),
               "admin F3 fail B2 pass F1/6 25:pass F4/6+1 27:fail ammo=BA1,BA1 won=F3:B2");
    CHECK_INT(unit(state, "F3")->hits, 4);
    CHECK_INT(unit(state, "B2")->hits, 11);
    CHECK_INT(unit(state, "F1")->hits, 1);
    CHECK_INT(unit(state, "F4")->hits, 4);
    CHECK_INT(unit_ammo(unit(state, "BA1"), &state->rules), 4);
    CHECK_INT(state_open_battle(state)->half, 1);
}

TEST(a_count_of_markers_is_the_total)
{
    g_autoptr(State) state = ford_with("fire B2 F3 f\nfire B2 F4 f\nadmin F3/2 50 F4/0");
    CHECK_INT(level(state, 0), 65);
    CHECK_INT(unit(state, "F4")->hits + unit(state, "F4")->markers, 0);
}

TEST(a_die_needs_markers_and_markers_need_a_test)
{
    CHECK_HAS(ford_refusal("", "admin F1 50"), "F1 has no markers");
    CHECK_HAS(ford_refusal("", "admin F1 roll"), "F1 has no markers");
    CHECK_HAS(ford_refusal("fire B2 F3 p", "admin F1/2 r"), "F3 (1 marker) must test");
    CHECK_HAS(ford_refusal("fire B2 F3 p", "admin F1/2 roll F4 p"), "F3 (1 marker) must test");
    CHECK_HAS(ford_refusal("", "admin F1/2 F4 p"), "F1 tests at 65");
    CHECK_HAS(ford_refusal("", "admin F1 p f1 f"), "F1 is named twice");
    CHECK_HAS(ford_refusal("", "admin F1 p 40"), "40 belongs to no unit");
    CHECK_HAS(ford_refusal("", "admin won=F1,B1"), "WINNER:LOSER");
}

TEST(roll_tests_the_units_left_out)
{
    g_autoptr(State) state = ford_with("fire B2 F3 p\nfire F1 B1 f");
    CHECK(g_regex_match_simple("^admin F1/2 \\d+r:\\w+ F3 \\d+r:\\w+ B1 \\d+r:\\w+$",
                               ENTER(state, "admin F1/2 roll"), 0, 0));
    CHECK(unit(state, "B1")->hits > 0);
    CHECK_INT(unit(state, "F2")->hits, 0);
}

TEST(a_switch_makes_unmarked_units_test)
{
    CHECK_HAS(ford_refusal("rule admin.unmarked=yes", "admin F1 50"),
              "F2, FA1, F3, F4, B1, B2 and BA1 must test");
    g_autoptr(State) state = ford_with("rule admin.unmarked=yes\nadmin F1 85 roll");
    CHECK_INT(unit(state, "F1")->hits, 1);
    CHECK(unit(state, "BA1")->hits > 0);
}

TEST(hits_stop_at_twenty)
{
    g_autoptr(State) state = ford_with("set F1 hits=18\nadmin F1 pass");
    CHECK_INT(state_where(state, unit(state, "F1")), WHERE_TABLE);
    CHECK_TEXT(ENTER(state, "admin F1 fail won=B1:F1"), "admin F1 fail won=B1:F1");
    CHECK_INT(unit(state, "F1")->hits, 20);
    CHECK_INT(state_where(state, unit(state, "F1")), WHERE_GONE);
    CHECK_HAS(table_refusal(state, "admin F1 pass"), "F1 is destroyed");
}

TEST(a_unit_said_to_have_no_markers_does_not_test)
{
    CHECK_HAS(ford_refusal("", "admin F1/0 50"), "F1 has no markers, and does not test");
    CHECK_HAS(ford_refusal("", "admin F1/0 fail"), "F1 has no markers, and does not test");
    CHECK_TEXT(ford_refusal("", "admin F1/0"), "");
}

TEST(a_modifier_may_have_a_true_minus_or_a_dash)
{
    g_autoptr(State) state = ford_with("");
    CHECK_HAS(ENTER(state, "fire B2 F3−10 40"), "F3-10 40");
    CHECK_HAS(ENTER(state, "admin F3/2–20 40"), "F3/2-20 40");
}
