#include "table.h"

#include "base/each.h"
#include "base/text.h"
#include "program.h"
#include "rules/setup/piles.h"
#include "view/prose/reminders.h"

#define OPEN "battle Pass sector=7 from=11 "
#define BOUND "admin\nadmin\n"
#define TO_BOUND_4 BOUND BOUND BOUND

static Where where(const State *state, const char *id)
{
    return state_where(state, unit(state, id));
}

static int cards(const State *state, int sector, ReserveStage stage)
{
    const Battle *battle = state_latest_battle(state);
    const Pile *pile = reserves_pile(&battle->reserves, battle->defender, sector);
    return pile ? pile_count(pile, stage) : -1;
}

static const char *refusal(const char *before, const char *entry)
{
    g_autoptr(State) state = table_with("sectors", before);
    return table_refusal(state, entry);
}

static const char *reminder(const State *state)
{
    g_autoptr(json_t) due = reminders_json(state);
    return scrap(
        g_strdup(json_array_size(due) > 0 ? json_string_value(json_array_get(due, 0)) : ""));
}

TEST(piles_are_made_across_open_sides_and_along_roads)
{
    g_autoptr(State) state = table_with("sectors", "");
    CHECK_HAS(ENTER(state, OPEN "warning=2"), "defender=Blue sector=7 from=11 warning=2");
    CHECK_INT(cards(state, 3, STAGE_IN_PILE), 7);
    CHECK_INT(cards(state, 6, STAGE_IN_PILE), 2);
    CHECK_INT(cards(state, 2, STAGE_IN_PILE), 2);
    CHECK_INT(state_latest_battle(state)->reserves.piles->len, 3);
    CHECK_INT(where(state, "R1"), WHERE_TABLE);
    CHECK_INT(where(state, "N1"), WHERE_HIDDEN);
    for (const char *const *id = NAMES("R2", "R3", "NG", "E1", "X1", "S1"); *id; id++)
        CHECK_INT(where(state, *id), WHERE_AWAY);
    CHECK_TEXT(reminder(state), "Blue, day 1 of 2: call 2=d6 3=d8 6=d6");
}

TEST(a_road_may_pass_through_only_so_many_sectors)
{
    g_autoptr(State) state = table_with("sectors", "rule piles.road=0\n" OPEN);
    CHECK_INT(cards(state, 2, STAGE_IN_PILE), -1);
}

TEST(a_pile_rolls_the_smallest_die_that_fits)
{
    g_autoptr(State) state = table_with("sectors", "");
    static const int wanted[][2] = {{1, 6},   {6, 6},   {7, 8},   {9, 10},
                                    {11, 12}, {13, 20}, {20, 20}, {23, 23}};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
        CHECK_INT(piles_die(&state->rules, PILE_CALL, wanted[i][0]), wanted[i][1]);
}

TEST(cards_arrive_by_their_arm_their_sector_and_the_day)
{
    g_autoptr(State) state = table_with("sectors", OPEN "warning=1");
    ENTER(state, "call 3=1 6=2 2=2 cards=N4,W1,W2,D1,D2");
    CHECK_INT(where(state, "W1"), WHERE_TABLE);
    CHECK_INT(where(state, "W2"), WHERE_TABLE);
    CHECK_INT(cards(state, 3, STAGE_ON_THE_ROAD), 1);
    CHECK_INT(cards(state, 2, STAGE_ON_THE_ROAD), 1);
    CHECK_INT(cards(state, 2, STAGE_TOO_LATE), 1);
    ENTER(state, BOUND BOUND "admin");
    CHECK_INT(where(state, "N4"), WHERE_HIDDEN);
    ENTER(state, "admin");
    CHECK_INT(where(state, "N4"), WHERE_TABLE);
    CHECK_INT(where(state, "D2"), WHERE_TABLE);
    CHECK_INT(where(state, "D1"), WHERE_HIDDEN);
    CHECK_TEXT(recent(state, EVENT_ARRIVAL, 0)->arrival.edge, "north");
}

TEST(a_roll_above_the_pile_draws_nothing)
{
    g_autoptr(State) state = table_with("sectors", OPEN "warning=3");
    CHECK_TEXT(ENTER(state, "call 3=8 6=3 2=6"), "call side=Blue 2=6 3=8 6=3");
    CHECK_INT(cards(state, 3, STAGE_IN_PILE), 7);
}

TEST(calls_that_break_a_rule_are_refused)
{
    CHECK_HAS(refusal(OPEN, "call roll"), "no call is left");
    CHECK_HAS(refusal(OPEN "warning=1\nadmin", "call roll"), "the battle has begun");
    CHECK_HAS(refusal(OPEN "warning=1", "call 3=9 roll"), "9 is not a face of a d8");
    CHECK_HAS(refusal(OPEN "warning=1", "call 3=1 6=1"), "sector 2 needs a d6");
    CHECK_HAS(refusal(OPEN "warning=1", "call 8=1 roll"), "no cards to draw in sector 8");
    CHECK_HAS(refusal(OPEN "warning=1", "call 3=1 3=2"), "sector 3 is given twice");
    CHECK_HAS(refusal(OPEN "warning=1", "call 3=2 6=6 2=6 cards=N1"), "sends 2 cards, and 1");
    CHECK_HAS(refusal(OPEN "warning=1", "call 3=1 6=6 2=6 cards=N1,E1"),
              "E1 is in none of these piles");
    CHECK_HAS(refusal(OPEN "warning=2\ncall 3=8 6=6 2=2", "call 3=1 6=6 cards=N1"),
              "cards drawn by the program are face down");
    CHECK_HAS(refusal(OPEN "warning=2\ncall 3=8 6=6 2=1 cards=D1", "call 3=1 6=6 2=6"),
              "cards drawn by hand are face down");
    CHECK_HAS(refusal("battle Plain", "call roll"), "there is no pile");
}

TEST(there_is_one_attempt_in_bound_4_and_two_more_up_to_bound_12)
{
    g_autoptr(State) state = table_with("sectors", OPEN "\n" TO_BOUND_4);
    CHECK_TEXT(reminder(state), "Blue, in this bound: reinforce 2=d6 3=d6 6=d6");
    CHECK_TEXT(ENTER(state, "reinforce 3=5 6=6,5 2=1 cards=W2,W1"),
               "reinforce side=Blue 2=1 3=5 6=6,5 cards=W2,W1");
    ENTER(state, BOUND "reinforce 2=1 3=1\n" BOUND);
    CHECK_TEXT(reminder(state), "Blue may try 1 more time, up to bound 12: reinforce 2=d6 3=d6");
    ENTER(state, "reinforce 2=1 3=6,3\n" BOUND);
    CHECK_INT(cards(state, 3, STAGE_ARRIVED), 3);
    CHECK_TEXT(reminder(state), "");
    CHECK_HAS(table_refusal(state, "reinforce roll"), "has made its 2 attempts");

    CHECK_HAS(refusal(OPEN, "reinforce roll"), "this is bound 1");
    CHECK_HAS(refusal(OPEN "\n" TO_BOUND_4 TO_BOUND_4 TO_BOUND_4 TO_BOUND_4, "reinforce roll"),
              "this is bound 13");
    CHECK_HAS(refusal(OPEN "\n" TO_BOUND_4 "reinforce 2=1 3=1 6=1\nadmin", "reinforce roll"),
              "its attempt in bound 4");
    CHECK_HAS(refusal(OPEN "\n" TO_BOUND_4, "reinforce 2=6 3=1 6=1"), "how much");
    CHECK_HAS(refusal(OPEN "\n" TO_BOUND_4, "reinforce 2=5,2 3=1 6=1"), "spare");
}

TEST(both_sides_may_have_piles)
{
    g_autoptr(State) state = table_with("sectors", "");
    CHECK_HAS(ENTER(state, OPEN "warning=Red:1,Blue:2"), "warning=Red:1,Blue:2");
    ENTER(state, "call 6=1 side=Red");
    CHECK_INT(where(state, "R3"), WHERE_TABLE);
    CHECK_INT(where(state, "W1"), WHERE_HIDDEN);
}

TEST(those_who_fought_end_in_the_sector_and_may_retreat)
{
    g_autoptr(State) state =
        table_with("sectors", OPEN "warning=1\ncall 3=1 6=1 2=6 cards=N1,W1\nend winner=Red");
    CHECK_INT(unit(state, "R1")->sector, 7);
    CHECK_INT(unit(state, "W1")->sector, 7);
    CHECK_INT(unit(state, "R2")->sector, 11);
    CHECK_INT(unit(state, "N1")->sector, 3);
    CHECK_TEXT(ENTER(state, "retreat Blue 3"), "retreat B1,W1 3");
    CHECK_HAS(ENTER(state, "battle Next sector=3 from=7"), "units=R1,B1,N1");
}

TEST(the_grid_refuses_what_cannot_be_crossed)
{
    CHECK_HAS(refusal(OPEN "\nend draw", "retreat Blue 8"), "a barrier lies between");
    CHECK_HAS(refusal(OPEN "\nend draw", "retreat Blue 1"), "does not touch");
    CHECK_HAS(refusal(OPEN "\nend draw", "retreat Blue 12"), "impassable");
    CHECK_HAS(refusal(OPEN, "retreat Blue 3"), "has not ended");
    CHECK_HAS(refusal("", "set B1 sector=13"), "no sector 13");
    CHECK_HAS(refusal("", "battle A sector=7"), "add from=");
    CHECK_HAS(refusal("", "battle A from=11"), "for a battle on the grid");
}

TEST(a_sector_needs_a_grid)
{
    CHECK_HAS(ford_refusal("end draw", "battle A sector=1 from=2"), "no grid");
}

/* Of the 21 hands of two from seven. Chi-squared with 20 degrees of freedom passes 45.3 one time in
 * a thousand, and the seeds are fixed. */
TEST(every_hand_is_as_likely_as_any_other)
{
    enum { HANDS = 21, EACH = 100, CARDS = 7 };
    int seen[1 << CARDS] = {0};
    g_autoptr(Game) game = table_game("sectors");
    for (game->seed = 0; game->seed < (guint64)HANDS * EACH; game->seed++) {
        g_autoptr(Faults) faults = faults_new();
        g_autoptr(State) state = game_replay(game, WHOLE_JOURNAL, faults);
        ENTER(state, OPEN "warning=2\ncall 3=2 6=6 2=6");
        int hand = 0;
        FOR_EACH (const Reserve, card,
                  reserves_pile(&state_latest_battle(state)->reserves, 1, 3)->cards)
            hand |= (card->stage == STAGE_ARRIVED) << card_at;
        seen[hand]++;
    }
    int hands = 0;
    double chi_squared = 0;
    for (size_t hand = 0; hand < G_N_ELEMENTS(seen); hand++) {
        hands += seen[hand] > 0;
        chi_squared += seen[hand] ? (double)(seen[hand] - EACH) * (seen[hand] - EACH) / EACH : 0;
    }
    CHECK_INT(hands, HANDS);
    CHECK(chi_squared < 45.3);
}

/* Found by the fuzzer. */
TEST(a_road_through_no_sector_is_refused)
{
    file_put("road.xml",
             "<scenario><grid columns='2' rows='2'><road through='x'/></grid></scenario>");
    REFUSED("new game --from road.xml", "road.xml:1");
}
