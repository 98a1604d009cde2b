/* Moves, orders, forced marches, weather and rivers. */
#include "map.h"

#define FORCED "rule movement.forced=yes\n"
#define RIVERS "rule rivers.on=yes weather.on=yes\n"

TEST(foot_moves_one_hex_and_horse_two)
{
    g_autoptr(State) state = table_with("marches", "move R1 0304\nmove R2 0407");
    CHECK_TEXT(hex_of(state, "R1"), "0304");
    CHECK_TEXT(hex_of(state, "R2"), "0407");
    CHECK_REFUSED("marches", "", "move R1 0404", "anyway");
    CHECK_REFUSED("marches", "", "move R2 0507", "anyway");
    CHECK_REFUSED("marches", "move R1 0304", "move R1 0404", "anyway");
    CHECK_REFUSED("marches", "set R2 at=Redcastle\njoin R2 R1", "move R1 0404", "anyway");
    CHECK_REFUSED("marches", "set B1 at=1103", "move B1 1101", "error");
}

TEST(the_way_is_stored_and_never_leads_through_an_enemy)
{
    g_autoptr(State) state = table_with("marches", "rule movement.horse=3\nset B2 at=0208");
    const char *stored = ENTER(state, "move R2 0209");
    CHECK_HAS(stored, "via=");
    CHECK_LACKS(stored, "0208");
    CHECK_REFUSED("marches", "set B2 at=0208", "move R2 0209 via=0208", "enemy");
}

TEST(an_order_is_followed_until_it_arrives_or_meets_the_enemy)
{
    g_autoptr(State) state = table_with("marches", "order R1 Ford");
    CHECK_HAS(ENTER(state, "next 9"), "move R1 Ford then next 6");
    CHECK_TEXT(hex_of(state, "R1"), "Ford");
    CHECK(!force_has_order(force(state, "R1")));
    CHECK_INT(state->campaign->turn, 10);

    ENTER(state, "order R1 Blueport\nnext 20");
    CHECK_TEXT(hex_of(state, "R1"), "Blueport");
    CHECK_INT(state->campaign->turn, 14);
    CHECK_HAS(table_refusal(state, "next"), "the contact at Blueport is not settled");
}

TEST(each_face_of_a_forced_march)
{
    static const int hexes[] = {0, 1, 1, 2, 2, 3};
    for (int face = 1; face <= 6; face++) {
        g_autoptr(State) state = table_with("marches", FORCED);
        ENTER(state, TEXT("march R1 0208 %d%s", face, face >= 4 ? " strain=3,4" : ""));
        CHECK_TEXT(hex_of(state, "R1"), TEXT("02%02d", 5 + hexes[face - 1]));
        CHECK_INT(unit_size(unit(state, "R1A")), SIZE_STANDARD);
        CHECK_INT(unit_size(unit(state, "R1B")), face >= 4 ? SIZE_SMALL : SIZE_STANDARD);
    }
}

TEST(no_forced_march_two_turns_running_and_strain_passes_with_rest)
{
    CHECK_REFUSED("marches", FORCED "march R1 0206 2\nnext", "march R1 0208 2", "anyway");
    g_autoptr(State) state =
        table_with("marches", FORCED "march R1 0207 4 strain=6,6\nnext\nmove R1 0208\nnext");
    CHECK_INT(unit_size(unit(state, "R1A")), SIZE_SMALL);
    ENTER(state, "next");
    CHECK_INT(unit_size(unit(state, "R1A")), SIZE_STANDARD);
    ENTER(state, "march R1 0210 2");
}

TEST(the_weather_by_each_face_in_a_wet_month_and_a_dry)
{
    for (int i = 0; i < 24; i++) {
        const int face = i % 6 + 1;
        const bool wet = i / 6 % 2;
        const bool was_bad = i / 12;
        g_autoptr(State) state = table_with(
            "marches", TEXT(RIVERS "rule weather.months=%d\nnext\nweather %s\nnext\nweather %d",
                            wet ? 5 : 6, was_bad ? "bad" : "fair", face));
        CHECK_INT(state->campaign->weather == WEATHER_BAD, face + wet >= (was_bad ? 4 : 6));
    }
}

TEST(a_river_costs_the_next_move_except_at_a_town)
{
    const char *crossed = RIVERS "set R1 at=0608\nmove R1 0708\nnext\nweather fair";
    CHECK_REFUSED("marches", crossed, "move R1 0808", "river");
    g_autoptr(State) state = table_with("marches", crossed);
    ENTER(state, "next\nweather fair\nmove R1 0808\nset R2 at=Ford\nmove R2 0704\nnext\nweather "
                 "fair\nmove R2 0804");
    CHECK_TEXT(hex_of(state, "R2"), "0804");
}

TEST(in_bad_weather_only_a_town_or_a_retreat_gets_a_force_in_or_out_of_a_river_hex)
{
    const char *bad = RIVERS "set R1 at=0608\nset R2 at=0504\nset B2 at=0708\nnext\nweather bad";
    CHECK_REFUSED("marches", bad, "move R1 0508", "weather");
    CHECK_REFUSED("marches", bad, "move B2 0607", "weather");
    g_autoptr(State) state = table_with("marches", bad);
    ENTER(state,
          "move R2 Ford\nset B2 at=0608\nbattle Bank at=0608\nend winner=Blue\nretreat R1 0408");
    CHECK_TEXT(hex_of(state, "R1"), "0408");
}

TEST(detaching_and_joining_keep_every_man_and_ration)
{
    g_autoptr(State) state = table_with("marches", "detach R1 men=250 as=R3");
    CHECK_INT(men(state, "R1"), 750);
    CHECK_INT(men(state, "R3"), 250);
    CHECK_INT(force(state, "R1")->food, 9);
    CHECK_INT(force(state, "R3")->food, 3);
    ENTER(state, "detach R1 R1B as=R4\njoin R3 R4\njoin R4 R1");
    CHECK_INT(men(state, "R1"), 1000);
    CHECK_INT(force(state, "R1")->food, 12);
    CHECK_TEXT(hex_of(state, "R3"), "");
    CHECK_REFUSED("marches", "", "join R2 R1", "hex");
}

TEST(a_town_goes_to_whoever_comes_to_it_but_the_players_word_stands)
{
    g_autoptr(State) state = table_with("marches", "set B2 at=0704\nmove B2 Ford");
    CHECK_TEXT(town(state, "Ford")->holder->name, "Blue");
    ENTER(state, "set Ford holder=Red\nnext");
    CHECK_TEXT(town(state, "Ford")->holder->name, "Red");
    ENTER(state, "set B1 at=Ford");
    CHECK_TEXT(town(state, "Ford")->holder->name, "Blue");
}

TEST(entries_joined_by_then_are_one_line)
{
    g_autoptr(State) state = table_with("marches", "");
    CHECK_TEXT(ENTER(state, "MOVE r1 0304 THEN next then move R1 0404"),
               "move R1 0304 then next then move R1 0404");
    CHECK_HAS(table_refusal(state, "next then"), "there is no entry here");
}
