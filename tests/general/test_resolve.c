/* Battles that the program fights: resolve, and simulate. */
#include "check.h"
#include "program.h"
#include "table.h"

#include "base/each.h"
#include "general/play/simulation.h"
#include "general/steps/actor.h"
#include "general/steps/dice_umpire.h"
#include "model/state_copy.h"
#include "rules/battle/ending.h"

static const char *const TEMPERS[] = {"cautious", "steady", "bold", "rash", "headlong", "idle"};

/* Fights it to its end, and replays it. */
static void check_fought(const char *opening, int turn)
{
    file_put(
        "entries",
        TEXT(
            "rule general.regular=40\ngeneral Red temper=%s\ngeneral Blue temper=%s\n%s\nresolve\n",
            TEMPERS[turn % 6], TEMPERS[turn / 2 % 4], opening));
    const char *empty = file_text("journal.txt");
    CHECK_TEXT(DO("enter entries").err, "");
    CHECK_LACKS(file_text("journal.txt"), "anyway then");
    CHECK_TEXT(DO("check").err, "");
    CHECK_TEXT(status_of("battle.open"), "false");
    file_put("journal.txt", empty);
}

/* `each` units a side, in divisions of so many, or in none if that is 0. */
static void begin_armies(int each, int division)
{
    static const char *const arms[] = {"infantry", "cavalry", "artillery", "infantry"};
    g_autoptr(GString) rows = g_string_new("name,side,formation,arm\n");
    for (int i = 0; i < 2 * each; i++)
        g_string_append_printf(rows, "Unit %d,%s,%s,%s\n", i, i < each ? "Red" : "Blue",
                               division ? TEXT("Division %d", i / division) : "",
                               arms[i % each % 4]);
    file_put("army.csv", rows->str);
    DO("new . --army army.csv --seed 5");
}

TEST(every_plan_is_fought_to_a_verdict_within_the_rules)
{
    begin_armies(12, 4);
    for (int i = 0; i < 25; i++)
        check_fought(TEXT("battle Trial\nlayout plan=%s-%d",
                          i < 10   ? "encounter"
                          : i < 20 ? "position"
                                   : "fortified",
                          i % 10 + 1),
                     i);
}

TEST(three_units_fight_on_open_ground)
{
    begin_armies(2, 0);
    for (int i = 0; i < 6; i++)
        check_fought("battle Trial units=R1,R2,B1", i);
}

TEST(a_hundred_and_twenty_units_fight_for_objectives)
{
    begin_armies(60, 5);
    for (int i = 0; i < 3; i++)
        check_fought("battle Trial objectives=Mill,Farm bounds=9", i + 1);
}

TEST(guns_alone_and_an_army_with_no_units_come_to_an_end)
{
    begin_armies(3, 0);
    check_fought("battle Trial units=R3,B3", 1);
    check_fought("battle Trial\nset Blue hits=20", 1);
}

TEST(it_takes_over_in_the_middle_of_a_half_bound)
{
    g_autoptr(State) state =
        table_with("river-drou", "battle Drou\nadmin\nfire F1 B5 99\nresolve 1");
    CHECK_INT(state_open_battle(state)->half, 2);
    CHECK(unit(state, "B5")->hits > 0);
    CHECK_INT(unit(state, "B5")->markers, 0);
}

TEST(night_falls_after_bound_twelve_even_with_the_ending_off)
{
    g_autoptr(State) state =
        table_with("ford", "rule ending.on=no resolve.cannon=1\ngeneral French "
                           "temper=idle\ngeneral British temper=idle\nbattle Ford\nresolve");
    CHECK(!state_open_battle(state));
    CHECK_INT(state_latest_battle(state)->half, 24);
}

TEST(its_generals_command_for_that_battle_alone)
{
    g_autoptr(State) state = table_with("river-drou", "battle Drou\nresolve\nbattle Again");
    CHECK_TEXT(ENTER(state, "admin"), "admin");
}

TEST(a_contact_on_the_map_is_fought_with_those_who_march_to_the_guns)
{
    g_autoptr(State) state = table_with("germany-1813", "set FR2 at=Chemnitz\nresolve at=Chemnitz");
    CHECK(state_latest_battle(state)->plan);
    CHECK_INT(state_latest_battle(state)->result, RESULT_WON);
}

TEST(a_simulation_is_the_same_on_any_number_of_threads_and_changes_nothing)
{
    g_autoptr(State) state = table_with("river-drou", "battle Drou\nresolve 3");
    const guint events = state->events->len;
    const int losses = ending_score(state, state_open_battle(state)).losses[1];
    g_auto(Simulation) one = simulation_run(state, 40, 7, 1, NULL);
    g_auto(Simulation) three = simulation_run(state, 40, 7, 3, NULL);
    g_auto(Simulation) other = simulation_run(state, 40, 8, 3, NULL);
    CHECK_INT(three.games, 40);
    CHECK_INT(one.outcomes->len, three.outcomes->len);
    for (guint i = 0; i < MIN(one.outcomes->len, three.outcomes->len); i++)
        CHECK_INT(g_array_index(one.outcomes, Ending, i).games,
                  g_array_index(three.outcomes, Ending, i).games);
    CHECK_INT(one.losses[0], three.losses[0]);
    CHECK(one.losses[0] != other.losses[0]);
    CHECK_INT(state->events->len, events);
    CHECK_INT(ending_score(state, state_open_battle(state)).losses[1], losses);
}

TEST(simulate_supposes_its_entries_and_stores_nothing)
{
    DO("new . --from river-drou");
    REFUSED("simulate", "no battle is open");
    DO("battle Drou");
    const char *journal = file_text("journal.txt");
    CHECK_TEXT(json_at("simulate set British hits=7 --games 30", "outcomes.0.winner"),
               "\"French\"");
    CHECK_TEXT(json_at("simulate set French hits=8 --games 30", "outcomes.0.share"), "1.0");
    CHECK_TEXT(file_text("journal.txt"), journal);
    CHECK_HAS(DO("simulate --games 1").out, "fought 1 time from here");
    DO("general French");
    REFUSED("simulate", "face down");
    CHECK_TEXT(json_at("simulate --reveal --games 5", "games"), "5");
}

TEST(a_simulation_draws_as_many_cards_as_its_dice_call_for)
{
    g_autoptr(State) start = table_with("ceris-romagna", "battle Ceris sector=9 from=15 warning=2");
    const int camp = state_open_battle(start)->defender;
    int in_all = 0;
    for (int game = 0; game < 20; game++) {
        g_autoptr(State) state = state_copy(start);
        state->keeps_events = true;
        DiceUmpire dice = dice_umpire_begin(state, 1, game);
        PLAIN_ACTOR.try_piles(&(Actor){&PLAIN_ACTOR, &dice.umpire, true, 1}, PILE_CALL, camp);
        int called = 0;
        for (guint i = 0; i < state->events->len; i++) {
            const Event *event = &g_array_index(state->events, Event, i);
            called += event->kind == EVENT_CALL ? event->draw.drawn : 0;
        }
        int drawn = 0;
        FOR_EACH (const Reserve, card, state_open_battle(state)->reserves.list)
            drawn += card->stage != STAGE_IN_PILE;
        CHECK_INT(drawn, called);
        in_all += drawn;
    }
    CHECK(in_all > 0);
}
