#include "table.h"

TEST(a_roll_at_the_level_passes_and_no_roll_is_special)
{
    g_autoptr(State) state =
        ford_with("fire B2 F1 75\nfire B2 F3 76\nfire B2 F4+25 00\nfire B2 F2-70 1");
    CHECK_INT(unit(state, "F1")->markers, 1);
    CHECK_INT(unit(state, "F3")->markers, 3);
    CHECK_INT(unit(state, "F4")->markers, 1);
    CHECK_INT(unit(state, "F2")->markers, 3);
    ENTER(state, "rule test.equal_passes=no\nfire F1 BA1 73");
    CHECK_INT(unit(state, "BA1")->markers, 3);
}

TEST(class_size_and_free_modifiers_count)
{
    g_autoptr(State) state = ford_with("fire B2 F2 50");
    CHECK_INT(level(state, 0), 85 - 5 - 10);
    ENTER(state, "fire F1 B1+15 50");
    CHECK_INT(level(state, 0), 85 + 10 - 12 + 15);
    ENTER(state, "set F1 size=small\nfire F1 BA1 50"); /* 4.5 stands round up */
    CHECK_INT(level(state, 0), 85 - 10);
}

TEST(fire_is_held_only_by_a_battery_that_has_not_fired)
{
    g_autoptr(State) state = ford_with("barrage BA1 F1 p");
    CHECK_INT(level(state, 0), 55);
    ENTER(state, "barrage BA1 F3 p");
    CHECK_INT(level(state, 0), 75);
    ENTER(state, "admin roll\nfire BA1 F4 p\nbarrage BA1 FA1 p");
    CHECK_INT(level(state, 0), 75);
    ENTER(state, "admin F4 p FA1 p\nbarrage BA1 F4 p");
    CHECK_INT(level(state, 0), 55);
    CHECK_INT(unit_ammo(unit(state, "BA1"), &state->rules), 1);
    CHECK_HAS(ford_refusal("", "barrage F1 B1 50"), "F1 is not a battery");
}

TEST(a_battery_runs_out_of_rounds)
{
    const char *spent = "fire FA1 B1 p\nadmin B1 p ammo=FA1";
    CHECK_HAS(ford_refusal(spent, "fire FA1 B1 p"), "FA1 has no rounds left");
    CHECK_HAS(ford_refusal(spent, "admin ammo=FA1"), "FA1 has no rounds left");
    g_autoptr(State) state = ford_with(spent);
    CHECK_TEXT(ENTER(state, "fire anyway FA1 B1 p"), "fire FA1 B1 pass anyway");
    CHECK_TEXT(recent(state, EVENT_RULING, 0)->text, "FA1 has no rounds left");
    CHECK_INT(unit_ammo(unit(state, "FA1"), &state->rules), 0);
    ENTER(state, "set FA1 ammo=9\nfire FA1 B1 p");
    CHECK_INT(unit_ammo(unit(state, "FA1"), &state->rules), 8);
}

TEST(every_broken_rule_is_named)
{
    const char *faults = ford_refusal("set FA1 ammo=0\nset F2 hits=20\nopportunity 1\nfire F1 B1 p",
                                      "fire FA1 F2 p");
    CHECK_HAS(faults, "F2 is destroyed");
    CHECK_HAS(faults, "on the same side");
    CHECK_HAS(faults, "opportunity fire of 1 unit in all (F1 has fired)");
    CHECK_HAS(faults, "no rounds left");
}

TEST(each_face_of_the_opportunity_die)
{
    for (int face = 1; face <= 6; face++) {
        const char *before = scrap(g_strdup_printf("opportunity %d\nfire F1 B1 p", face));
        check_part(ford_refusal(before, "fire F3 B1 p"), "over the limit", face <= 2, HERE);
        /* F1 is in an inner formation of F2's division. */
        check_part(ford_refusal(before, "fire F2 B1 p"), "over the limit", face <= 4, HERE);
    }
    CHECK_HAS(ford_refusal("opportunity 6\nfire F1 B1 p\nfire F2 B1 p", "fire FA1 B1 p"),
              "F1 and F2 have fired");
}

TEST(opportunity_limits_only_the_active_sides_fire_in_that_half_bound)
{
    const char *limited = "opportunity 1\nfire F1 B1 p";
    CHECK_TEXT(ford_refusal(limited, "fire F1 B2 p\nbarrage FA1 B1 p\nfire B1 F1 p\nfire B2 F1 p"),
               "");
    CHECK_TEXT(ford_refusal(limited, "admin roll\nfire B1 F1 p\nfire B2 F1 p"), "");
    CHECK_TEXT(ford_refusal("", "fire F1 B1 p\nfire F2 B1 p\nfire FA1 B1 p"), "");
}
