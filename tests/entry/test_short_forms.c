/* The forms that save typing. Each is stored as the long form that it stands for. */
#include "check.h"
#include "table.h"

#define FIRST_BOUND "fire B2:F3 40 BA1:F1+10 p\nbarrage FA1 B1 f\nadmin p p p\nadmin\n"

TEST(many_shots_are_stored_as_single_shots)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "fire B2:F3 40 BA1:F3+10 80 Guards:Line p"),
               "fire B2 F3 40:pass then fire BA1 F3+10 80:fail then fire B1 F1 pass");
    CHECK_INT(level(state, 1), 75);
    CHECK_INT(unit(state, "F3")->markers, 4);
    CHECK_TEXT(ENTER(state, "barrage FA1:B1 f"), "barrage FA1 B1 fail");
}

TEST(shots_may_mix_given_and_rolled_dice)
{
    g_autoptr(State) state = ford_with("");
    const char *stored = ENTER(state, "fire B2:F3 B1:F1 7 BA1:F2 roll");
    CHECK(g_regex_match_simple("^fire B2 F3 \\d+r:\\w+ then fire B1 F1 7:pass then fire BA1 F2 "
                               "\\d+r:\\w+$",
                               stored, 0, 0));
}

TEST(anyway_is_stored_only_with_the_shot_that_needs_it)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "fire B2:B1 p B1:F1 p anyway"),
               "fire B2 B1 pass anyway then fire B1 F1 pass");
}

TEST(a_name_with_a_colon_wins_over_a_shot)
{
    g_autoptr(State) state = ford_with("set B1 name=B2:F3");
    CHECK_TEXT(ENTER(state, "fire B2:F3 F1 p"), "fire B1 F1 pass");
}

TEST(bad_shots_are_refused_at_their_place)
{
    CHECK_HAS(ford_refusal("", "fire B2:F3 40 B1:F9 50"),
              "1:18: error: there is no unit called F9");
    CHECK_HAS(ford_refusal("", "fire B2:F3 40 50"), "1:15: error: 50 is no shot");
    CHECK_HAS(ford_refusal("", "fire B2:F3 40 B1 F1 50"), "B1 is no shot");
    CHECK_HAS(ford_refusal("", "fire B2:F3 400"), "400 is not a face of a d100");
    CHECK_HAS(ford_refusal("", "fire B2:F3 B1:F1 50"), "F3 tests at 75");
    CHECK_HAS(ford_refusal("", "fire B2:B2 50"), "B2 cannot fight itself");
    CHECK_HAS(ford_refusal("", "fire FA1:B1 p FA1:B1 p FA1:B1 p"), "FA1 has no");
}

TEST(again_repeats_the_shots_of_a_bound_ago)
{
    g_autoptr(State) state = ford_with(FIRST_BOUND);
    CHECK_TEXT(ENTER(state, "again p 99 p"),
               "fire B2 F3 pass then fire BA1 F1+10 99:fail then barrage FA1 B1 pass");
}

TEST(again_leaves_out_what_cannot_or_need_not_fire)
{
    g_autoptr(State) state = ford_with(FIRST_BOUND "set F3 hits=20\nset FA1 ammo=0");
    CHECK_TEXT(ENTER(state, "again p"), "fire BA1 F1+10 pass");
    CHECK_INT(recent(state, EVENT_LEFT_OUT, 1)->left_out, LEFT_OUT_TARGET_GONE);
    CHECK_INT(recent(state, EVENT_LEFT_OUT, 0)->left_out, LEFT_OUT_NO_ROUNDS);

    g_autoptr(State) other = ford_with(FIRST_BOUND);
    CHECK_TEXT(ENTER(other, "again f but=F1,FA1"), "fire B2 F3 fail");
    CHECK_INT(recent(other, EVENT_LEFT_OUT, 0)->left_out, LEFT_OUT_ASKED);
}

TEST(again_is_refused_with_the_shots_that_it_would_make)
{
    CHECK_HAS(ford_refusal("", "again"), "no shot was entered a bound ago");
    CHECK_HAS(ford_refusal(FIRST_BOUND, "again p p"), "each of B2:F3 BA1:F1 FA1:B1");
    CHECK_HAS(ford_refusal(FIRST_BOUND, "again p p p p"), "1:13: error: again makes 3 shots");
    CHECK_HAS(ford_refusal(FIRST_BOUND, "again p p p but=F4"), "F4 had no part");
    CHECK_HAS(ford_refusal(FIRST_BOUND, "again but=French,British"),
              "no shot of a bound ago is left");
}

TEST(tests_alone_go_to_the_marked_units_in_order)
{
    g_autoptr(State) state = ford_with("fire F1:B2 p B1:F3 p B2:F1 p");
    CHECK_TEXT(ENTER(state, "admin 99 p f"), "admin F1 99:fail F3 pass B2 fail");
    CHECK_HAS(ford_refusal("fire F1:B2 p B1:F3 f", "admin 50"), "each of F3/3 B2/1, in that order");
    CHECK_HAS(ford_refusal("fire F1:B2 p", "admin 50 60"), "1:10: error: 1 unit has markers");
    CHECK_HAS(ford_refusal("", "admin 50"), "0 units have markers");
}

TEST(a_unit_named_like_a_die_wins_over_a_test)
{
    g_autoptr(State) state = ford_with("set B1 name=10\nfire F1 B1 p");
    CHECK_TEXT(ENTER(state, "admin 10 p"), "admin B1 pass");
}

TEST(fragility_takes_only_the_sixes_and_ones)
{
    g_autoptr(State) state = ford_with("");
    ENTER(state, "fragility French up=F1,F4 down=F3");
    CHECK_INT(unit_fragility(unit(state, "F4"), &state->rules), 11);
    CHECK_INT(unit_fragility(unit(state, "F3"), &state->rules), 9);
    CHECK(unit(state, "F2")->today.rolled);
    CHECK(!unit(state, "B1")->today.rolled);
    CHECK_HAS(ford_refusal("", "fragility French up=F1 down=F1"), "F1 is named twice");
    CHECK_HAS(ford_refusal("", "fragility French up=B1"), "not among those that roll");
}

TEST(a_name_with_spaces_needs_no_quotes)
{
    g_autoptr(State) state = ford_with("");
    CHECK_TEXT(ENTER(state, "fire 2nd Brigade Foot Guns-10 p"), "fire B2 FA1-10 pass");
    CHECK_TEXT(ENTER(state, "fire Royal Guns:Foot Guns p"), "fire BA1 FA1 pass");
    CHECK_TEXT(ENTER(state, "set Horse Division,Left Wing hits=2"), "set F3,F4,F1 hits=2");
    g_autoptr(State) away = table_with("ford", "battle Ford units=Foot Division,British");
    CHECK_HAS(ENTER(away, "guns Horse Division distance=1 6 1 roll"), "guns F3,F4");
}

TEST(words_that_each_mean_something_are_not_joined)
{
    g_autoptr(State) state = ford_with("set F4 name=\"Guards Line\"");
    CHECK_TEXT(ENTER(state, "fire Guards Line p"), "fire B1 F1 pass");
}

TEST(tests_in_a_row_need_no_spaces)
{
    const char *const marked = "set F1 markers=1\nset F2 markers=1\nset B1 markers=1";
    g_autoptr(State) digits = ford_with(marked);
    g_autoptr(State) letters = ford_with(marked);
    g_autoptr(State) spaced = ford_with(marked);
    CHECK_HAS(table_refusal(digits, "admin 4005"), "has 2 tests");
    CHECK_HAS(table_refusal(digits, "admin 40059"), "40059 is not a face");
    CHECK_TEXT(ENTER(digits, "admin 400500"), ENTER(spaced, "admin 40 5 100"));
    CHECK_HAS(ENTER(letters, "admin pfp"), "F1 pass F2 fail B1 pass");
}
