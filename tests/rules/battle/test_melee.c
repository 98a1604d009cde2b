#include "table.h"

TEST(a_tie_needs_another_pair_of_dice)
{
    CHECK_HAS(ford_refusal("", "melee F1 B1 1 1 5 5"), "tie");
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "melee F1 B1 1 1 5 5 0 0 2 3"),
               "melee F1 B1 1:pass 1:pass 5 5 10 10 2 3 winner=B1");
    CHECK_INT(unit(state, "F1")->markers, 5);
    CHECK_INT(unit(state, "B1")->markers, 2);
}

TEST(a_winner_may_stand_for_the_dice_but_not_contradict_them)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "melee F3 B2 p f winner=hubig roll"),
               "melee F3 B2 pass fail winner=B2");
    CHECK_INT(unit(state, "F3")->markers, 5);
    CHECK_INT(unit(state, "B2")->markers, 4);
    CHECK_HAS(ford_refusal("", "melee F1 B1 p p 9 1 winner=B1"), "do not make B1 the winner");
    CHECK_HAS(ford_refusal("", "melee F1 B1 p p 5 5 winner=B1"), "do not make B1 the winner");
    CHECK_HAS(ford_refusal("", "melee F1 B1 p p winner=F3 anyway"), "F3 is not in this melee");
}

TEST(missing_and_spare_dice_are_refused)
{
    CHECK_HAS(ford_refusal("", "melee F1 B1 50"), "B1 tests at 73");
    CHECK_HAS(ford_refusal("", "melee F1 B1 p f 4"), "F1 multiplies by 11 and B1 by 9");
    CHECK_HAS(ford_refusal("", "melee F1 B1 p p 9 1 3 4 anyway"), "this die is spare");
    CHECK_HAS(ford_refusal("", "melee F1 B1 p p 14 5"), "14 is not a face of a d10");
    CHECK_HAS(ford_refusal("", "melee F1 B1 p p pass 5"), "pass is not a face of a d10");
}

TEST(support_counts_once_and_for_either_side)
{
    g_autoptr(State) state = ford_with("melee F1 B1-5 p p 9 1 support=F2,F3,B2");
    CHECK_INT(level(state, 1), 85 - 10 - 8 + 20);
    CHECK_INT(level(state, 0), 85 + 10 - 10 - 12 + 20 - 5);
    CHECK_HAS(ford_refusal("", "melee F1 B1 p p 9 1 support=F1"), "F1 cannot support itself");
}

TEST(infantry_is_caught_whichever_is_named_first)
{
    g_autoptr(State) state = ford_with("melee B1 F3 caught p p 9 1");
    CHECK_INT(level(state, 1), 85 + 10 - 10 - 8 - 20);
    CHECK_INT(level(state, 0), 85 - 10 - 8 + 20);
    CHECK_HAS(ford_refusal("", "melee F1 B1 p p 9 1 caught"), "only cavalry catches infantry");
}

TEST(a_battery_is_one_stand_in_a_melee)
{
    g_autoptr(State) state = ford_with("set BA1 stands=3\nmelee F3 BA1 p p 9 1");
    CHECK_INT(level(state, 1), 85 - 10 - 2);
    CHECK_INT(unit_ammo(unit(state, "BA1"), &state->rules), 6);
}

TEST(no_unit_fights_itself_even_anyway)
{
    CHECK_HAS(ford_refusal("", "melee F1 f1 p p 9 1 anyway"), "F1 cannot fight itself");
}
