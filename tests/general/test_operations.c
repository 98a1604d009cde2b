/* How the general on the map looks ahead, and the cheap tricks that he allows for. */
#include "map.h"
#include "program.h"

#include "base/each.h"
#include "general/map/map_view.h"
#include "general/map/operations.h"
#include "general/play/deliberation.h"
#include "general/play/guess.h"
#include "general/play/likely_battle.h"
#include "general/steps/dice_umpire.h"
#include "rules/map/strength.h"

#define FEW "rule strategy.regular=32\n"

static Operation best_for(State *state, int camp, int threads)
{
    state->campaign->camps[camp].side->general =
        (General){true, TEMPER_STEADY, .skill = SKILL_REGULAR};
    g_auto(View) view =
        view_begin(&(Actor){&PLAIN_ACTOR, &(Umpire){.state = state}, false, threads}, camp);
    g_autoptr(GArray) best = deliberation_run(&view);
    return g_array_index(best, Operation, 0);
}

TEST(he_chooses_the_same_operation_on_any_number_of_threads)
{
    g_autoptr(State) state = table_with("belgium-1815", "set FF1,FF2 at=Waterloo");
    for (int camp = 0; camp < CAMPS; camp++) {
        const Operation one = best_for(state, camp, 1);
        const Operation three = best_for(state, camp, 3);
        CHECK_INT(three.kind, one.kind);
        CHECK_INT(three.target, one.target);
        CHECK_INT(three.policy, one.policy);
        CHECK_INT(three.motive, one.motive);
    }
}

TEST(the_war_that_he_guesses_at_has_the_enemy_as_he_was_last_seen)
{
    g_autoptr(State) state = table_with(
        "germany-1813", "general Coalition skill=novice\nset FR2 at=Mainz\ndetach FR1 F101");
    g_autoptr(State) war = guess_war(state, 1);
    CHECK_TEXT(hex_of(war, "FR2"), "Erfurt");
    CHECK_INT(strength_weight(war, force(war, "FR2")), 6000);
    CHECK_INT(strength_weight(war, force(war, "FR1")), 5000);
    CHECK_INT(((const Force *)war->roster->forces->pdata[war->roster->forces->len - 1])->at,
              NO_HEX);
    CHECK_INT(force(war, "FR2")->units->len, 1);
}

TEST(an_unseen_enemy_is_guessed_to_be_within_his_march_and_out_of_sight)
{
    g_autoptr(State) state =
        table_with("germany-1813", "general Coalition temper=idle\nnext 4 roll");
    const HexMap *map = state->campaign->map;
    int moved = 0;
    for (int sample = 0; sample < 20; sample++) {
        g_autoptr(State) war = guess_war(state, 1);
        DiceUmpire dice = dice_umpire_begin(war, 1, sample);
        guess_whereabouts(&dice.umpire, 1);
        const Hex at = force(war, "FR2")->at;
        CHECK(hexmap_distance(map, at, town(state, "Erfurt")->hex) <= 4);
        CHECK(hexmap_distance(map, at, force(state, "PR2")->at) > state->rules.fog.sight);
        moved += at != town(state, "Erfurt")->hex;
    }
    CHECK(moved > 5);
}

TEST(a_position_is_worth_a_third_more_men_in_the_battles_that_he_imagines)
{
    CHECK_INT(likely_battle_chance(BATTLE_POSITION, 130, 100), 50);
    CHECK(likely_battle_chance(BATTLE_ENCOUNTER, 130, 100) > 70);
    CHECK(likely_battle_chance(BATTLE_FORTIFIED, 130, 100) < 40);
    CHECK_INT(likely_battle_chance(BATTLE_POSITION, 0, 0), 0);
}

static void begin_road_war(const char *red)
{
    shell("printf '%%s\\n' Name,Hex,Holder,Objective Westbury,0203,Red,yes Eastham,1003,Blue,yes "
          "Southby,0606,, >towns.csv;"
          "printf '%%s\\n' Side,Force,Location,Unit,Type,Men %s Blue,Army,Eastham,A,Foot,4500 "
          "Blue,Army,Eastham,B,Foot,4500 >army.csv",
          red);
    DO("new . --army army.csv --map towns.csv --seed 1");
}

TEST(he_leaves_enough_at_home_to_overrun_a_raid)
{
    begin_road_war("Red,Main,Westbury,C,Foot,4000 Red,Hussars,Westbury,D,Horse,100");
    DO("general Blue temper=steady fog=no");
    DO("next");
    CHECK_HAS(DO("status").out, "Eastham   1100 men  garrison");
}

TEST(two_even_armies_come_to_battle_and_the_diary_says_why_they_marched)
{
    begin_road_war("Red,Main,Westbury,C,Foot,9000");
    DO("general Red temper=steady then general Blue temper=steady then next 99 roll");
    CHECK_HAS(file_text("journal.txt"), "then fight ");
    CHECK_HAS(file_text("journal.txt"), "then operation Red ");
    DO("print diary -o diary.html");
    CHECK(g_regex_match_simple("(marched|set out|moved)[^.]* to (take|attack|cover) ",
                               file_text("diary.html"), 0, 0));
}

TEST(a_novice_weighs_no_operation)
{
    g_autoptr(State) state = table_with("belgium-1815", "");
    CHECK_LACKS(ENTER(state, "general French skill=novice fog=no"), "operation");
    g_autoptr(State) regular = table_with("belgium-1815", FEW);
    CHECK_HAS(ENTER(regular, "general French fog=no"), "then operation French ");
}

TEST(a_policy_moves_the_odds_that_he_wants_by_one_temper)
{
    g_autoptr(State) state =
        table_with("belgium-1815", "general French temper=cautious skill=novice");
    CHECK_INT(map_view_temper(state, 0, POLICY_WARY), TEMPER_CAUTIOUS);
    CHECK_INT(map_view_temper(state, 0, POLICY_BOLD), TEMPER_STEADY);
    g_autoptr(GArray) operations = operations_open_to(state, 0);
    int counts[POLICIES] = {0};
    for (guint i = 0; i < operations->len; i++)
        counts[g_array_index(operations, Operation, i).policy]++;
    CHECK_INT(counts[POLICY_WARY], 0);
    CHECK_INT(counts[POLICY_BOLD], 1);
}

TEST(a_wary_general_refuses_a_fight_that_he_would_otherwise_stand)
{
    const char *const policies[] = {"usual", "wary"};
    for (int wary = 0; wary < 2; wary++) {
        g_autoptr(State) state =
            table_with("germany-1813", "general Coalition temper=steady skill=novice fog=no");
        ENTER(state, TEXT("operation Coalition none policy=%s", policies[wary]));
        CHECK_INT(strstr(ENTER(state, "set PR1 at=Dresden then set FR1 at=Dresden"),
                         "refuse PR1") != NULL,
                  wary);
    }
}

TEST(he_hears_of_an_enemy_who_denies_him_a_zone_and_goes_for_him)
{
    g_autoptr(State) state = table_with(
        "texas-1836", "set G1,T1 at=none\nset M6 at=\"San Patricio\"\nset T3 at=0115 food=99\n"
                      "general Mexican temper=steady skill=novice\nset T3 at=0118\nnext");
    CHECK_INT(force(state, "T3")->sighting.turn, 2);
    int hunters = 0;
    FOR_EACH (const Force, each, state->roster->forces)
        hunters +=
            each->task.kind == TASK_ATTACK && each->task.goal == force(state, "T3")->sighting.hex;
    CHECK(hunters > 0 || men(state, "T3") < 150);
}

TEST(a_small_force_of_his_tries_to_get_away_without_paper_combat)
{
    g_autoptr(State) state =
        table_with("germany-1813", "general Coalition temper=steady skill=novice");
    const char *stored = ENTER(state, "set FR1 at=Chemnitz");
    CHECK(g_regex_match_simple("then refuse PR2 \\dr:(away|caught) to=\\w+$", stored, 0, 0));
}

TEST(he_garrisons_each_town_when_two_raids_would_end_the_war)
{
    g_autoptr(State) state = table_with("belgium-1815", "general Allied skill=novice\nnext");
    int garrisons = 0;
    FOR_EACH (const Force, each, state->roster->forces)
        garrisons += each->task.kind == TASK_GARRISON;
    CHECK_INT(garrisons, 2);
}

TEST(he_may_seek_a_force_that_has_joined_another_unseen)
{
    g_autoptr(State) state = table_with("belgium-1815", "set FF1 at=Beaumont\njoin FF1 FF2");
    CHECK_TEXT(ENTER(state, "operation Allied attack FF1"),
               "operation Allied attack FF1 why=victory");
}
