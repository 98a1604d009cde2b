/* Results that a wargamer would accept, whatever the size of the armies and however they are
 * listed. */
#include "check.h"
#include "map.h"
#include "program.h"
#include "table.h"

#include "base/each.h"
#include "rules/campaign/politics.h"
#include "rules/map/contact.h"
#include "view/common/tree.h"

#define TOWNS                                                                              \
    "Name,Hex,Holder,Objective\nWestbury,0203,Red,yes\nMidford,0603,,\nEastham,1003,Blue," \
    "yes\nSouthby,0606,,\n"

typedef struct {
    int rows, men; /* in all */
} Host;

static void begin_war(Host red, Host blue, const char *options)
{
    g_autoptr(GString) army = g_string_new("Side,Force,Location,Unit,Men\n");
    for (int i = 0; i < red.rows; i++)
        g_string_append_printf(army, "Red,Reds,Westbury,Red %d,%d\n", i, red.men / red.rows);
    for (int i = 0; i < blue.rows; i++)
        g_string_append_printf(army, "Blue,Blues,Eastham,Blue %d,%d\n", i, blue.men / blue.rows);
    shell("rm -rf journal.txt scenario.xml rules.ini");
    file_put("army.csv", army->str);
    file_put("towns.csv", TOWNS);
    DO(TEXT("new . --army army.csv --map towns.csv --seed 1 %s", options));
}

#define MEET "set Reds at=Midford then set Blues at=Midford"

/* Red's share of the battles in percent, a draw being half. */
static int score(Host red, Host blue)
{
    enum { GAMES = 200 };
    begin_war(red, blue, "");
    DO(MEET " then battle Midford anyway");
    g_autoptr(json_t) answer =
        json_loads(DO(TEXT("--json simulate --games %d", GAMES)).out, 0, NULL);
    int halves = 0;
    FOR_EACH_JSON (outcome, json_object_get(answer, "outcomes")) {
        const char *winner = tree_text(outcome, "winner");
        halves += tree_int(outcome, "games") * (!*winner ? 1 : g_str_equal(winner, "Red") ? 2 : 0);
    }
    return 100 * halves / (2 * GAMES);
}

TEST(equal_men_have_equal_chances_in_three_rows_and_twelve)
{
    const int few = score((Host){3, 12000}, (Host){12, 12000});
    const int many = score((Host){12, 12000}, (Host){3, 12000});
    check_that(few >= 35 && few <= 65 && many >= 35 && many <= 65, TEXT("%d and %d", few, many),
               HERE);
    CHECK(score((Host){3, 30000}, (Host){10, 10000}) >= 85);
    CHECK_INT(score((Host){4, 800}, (Host){2, 40000}), 0);
}

TEST(dividing_or_joining_rows_changes_a_sides_chances_little)
{
    enum { LITTLE = 20 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1815);
    for (int trial = 0; trial < 6; trial++) {
        const int scale = trial % 2 ? 60 : 1200;
        const Host blue = {g_rand_int_range(random, 4, 13), scale * 12};
        const int men = scale * g_rand_int_range(random, 6, 25);
        const int few = score((Host){g_rand_int_range(random, 1, 4), men}, blue);
        const int many = score((Host){g_rand_int_range(random, 10, 30), men}, blue);
        check_that(ABS(few - many) <= LITTLE,
                   TEXT("%d men against %d: %d or %d", men, blue.men, few, many), HERE);
    }
}

TEST(more_men_never_lower_a_sides_chances)
{
    enum { CHANCE = 10 }; /* two standard errors of the difference */
    g_autoptr(GRand) random = g_rand_new_with_seed(1836);
    const Host blue = {8, 8000};
    int before = 0;
    for (int men = 3000; men < 20000; men += g_rand_int_range(random, 500, 2500)) {
        const int now = score((Host){g_rand_int_range(random, 1, 16), men}, blue);
        check_that(now >= before - CHANCE, TEXT("%d men: %d after %d", men, now, before), HERE);
        before = MAX(before, now);
    }
    CHECK(before >= 95);
}

TEST(parts_fight_on_their_own_and_are_one_unit_again_afterwards)
{
    begin_war((Host){1, 4000}, (Host){5, 4000}, "");
    CHECK_HAS(DO(MEET " then battle Midford").out, "At 800 men to a brigade: R1 as 5 (R1 to R1E).");
    DO("set R1 hits=20 then set R1C hits=10 then end draw");
    CHECK_TEXT(status_of("R1.men"), "2800");
    CHECK_TEXT(json_at("status", "forces.0.units"), "[\"R1\"]");
    CHECK_TEXT(DO("check").err, "");
    DO("print diary");
    CHECK_HAS(pdf_text("output/diary.pdf"), "Red 0 (3)");
}

TEST(a_small_unit_shares_the_fate_of_the_one_that_it_fights_with)
{
    g_autoptr(State) state =
        table_with("texas-1836",
                   "set M4 at=1220\nset T5 at=1220 men=800\ndetach T5 men=20 as=X1\nbattle Field");
    Unit *small = force(state, "X1")->units->pdata[0];
    CHECK(small->host != NULL && state_where(state, small) == WHERE_AWAY);
    CHECK_HAS(ENTER(state, TEXT("admin %s/1 fail", small->id)), small->host->id);
    ENTER(state, "end draw");
    CHECK_INT(small->men, 16);
}

TEST(ten_to_one_is_no_battle)
{
    begin_war((Host){4, 800}, (Host){2, 40000}, "");
    DO(MEET);
    REFUSED("battle Midford", "a strength of 40000 against 800 is no battle");
    REFUSED("fight Blues Reds losses=10,20 withdraws=Blues", "never holds the field");
    CHECK_HAS(DO("resolve at=Midford").out, "sweeps the enemy aside");
    CHECK_TEXT(json_at("status", "places.1.holder"), "\"Blue\"");
    CHECK_TEXT(json_at("status", "forces.1.men"), "39600");
}

TEST(stands_alone_can_be_overrun_and_a_skirmish_moves_no_gauge)
{
    g_autoptr(State) state = table_with("germany-1813", "set FR1 at=Schwerin\nresolve at=Schwerin");
    CHECK(recent_on_map(state, CAMPAIGN_FIGHT)->fight.overrun);
    CHECK_INT(state->battles->len, 0);
    CHECK(!contact_is_at(state, town(state, "Schwerin")->hex));
    FOR_EACH (const Nation, nation, state->roster->nations)
        CHECK(!politics_waiting(state) || politics_waiting(state)->kind == POLITICAL_CAPITAL);
}

TEST(a_small_part_of_an_army_cannot_suffer_a_severe_defeat)
{
    g_autoptr(State) state =
        table_with("germany-1813", "set FR4 at=Schwerin\nbattle Schwerin anyway");
    FOR_EACH (const Participant, part, state_open_battle(state)->participants)
        if (part->camp == 1)
            ENTER(state, TEXT("set %s hits=19", part->unit->id));
    CHECK_TEXT(ENTER(state, "end"), "end winner=French");
}

TEST(a_garrison_kills_no_more_than_its_own_strength)
{
    g_autoptr(State) state =
        table_with("texas-1836", "set Texan quality=100\nset T1 at=none\nset G1 guns=0\nset M1 "
                                 "men=5000\nset M1 at=G1\nsiege M1 5");
    CHECK_INT(men(state, "M1"), 4975);
}

TEST(a_retreat_conquers_nothing)
{
    begin_war((Host){2, 6000}, (Host){2, 6000}, "");
    DO("set Reds at=0903 then set Blues at=0903");
    REFUSED("fight Blues Reds 6 to=Eastham", "it may go to 0803, 0802, ");
    REFUSED("refuse Reds to=Eastham", "a retreat conquers nothing");
    REFUSED("refuse Reds to=none", "need not surrender");
    DO("set Reds at=0803 then set Blues at=0803 then battle Field then end winner=Blue");
    REFUSED("retreat Reds Eastham", "a retreat conquers nothing");
}

TEST(a_beaten_force_with_nowhere_to_go_surrenders)
{
    begin_war((Host){2, 6000}, (Host){4, 12000}, "");
    DO("detach Blues B1 as=X1 then detach Blues B2 as=X2 then set X1 at=0102 then set X2 at=0201 "
       "then set Reds,Blues at=0101");
    CHECK_HAS(DO("fight Blues Reds losses=10,20 withdraws=Reds").out,
              "has nowhere to go, and surrenders");
    CHECK_HAS(file_text("journal.txt"), "to=none");
    CHECK_TEXT(status_of("campaign.winner"), "\"Blue\"");
    CHECK_TEXT(DO("check").err, "");
}

TEST(men_taken_off_in_a_battle_are_its_losses_once)
{
    begin_war((Host){2, 6000}, (Host){2, 6000}, "--rules own");
    DO(MEET " then battle Midford then set R1 men=2000 then set B1 men=2700 loss=no");
    CHECK_TEXT(status_of("battle.losses"), "{\"Red\":16,\"Blue\":0}");
    DO("set Reds men=3000 then hit R2 2 then end winner=Blue");
    CHECK_TEXT(json_at("status", "forces.0.men"), "2700");
    DO("print diary");
    CHECK_HAS(pdf_text("output/diary.pdf"), "3,300");
}

TEST(a_war_goes_by_objectives_and_then_by_losses)
{
    begin_war((Host){2, 6000}, (Host){2, 6000}, "--turns 3");
    DO("next 3");
    CHECK_TEXT(status_of("campaign.result"), "\"draw\"");
    DO("undo");
    DO("set Reds men=5000 then next 3");
    CHECK_TEXT(status_of("campaign.winner"), "\"Blue\"");
    DO("undo");
    DO("set Reds men=5000 then set Blues at=Southby then set Eastham holder=none then next 3");
    CHECK_TEXT(status_of("campaign.winner"), "\"Red\"");
    begin_war((Host){2, 6000}, (Host){2, 6000}, "");
    DO("next 999");
    CHECK_TEXT(status_of("campaign.over"), "true");
}

TEST(an_attacker_who_draws_twice_must_retreat)
{
    begin_war((Host){2, 6000}, (Host){2, 6000}, "");
    DO(MEET " then battle One then end draw then next");
    CHECK_HAS(DO("battle Two then end draw").out, "the retreat from Midford: retreat B");
}

TEST(a_siege_can_be_relieved_in_its_first_week)
{
    g_autoptr(State) state =
        table_with("texas-1836", "set M4 at=Goliad\nmove T2 Goliad\nbattle Relief at=Goliad");
    const Battle *battle = state_open_battle(state);
    CHECK_INT(battle->defender, battle_camp(battle, force(state, "M4")->side));
}

TEST(a_force_that_has_arrived_does_not_turn_back_for_a_point_that_it_skipped)
{
    begin_war((Host){2, 6000}, (Host){2, 6000}, "");
    DO("order Reds 0303 via=0101 then move Reds 0303 then next 3");
    CHECK_TEXT(json_at("status", "forces.0.at"), "\"0303\"");
    DO("order Reds 0304 via=0306 then next 3");
    CHECK_TEXT(json_at("status", "forces.0.at"), "\"0306\"");
}

TEST(a_force_that_has_left_the_map_does_not_rest)
{
    DO("new . --from germany-1813");
    DO("march FR4 Berlin 6 strain=6,r anyway");
    DO("set FR4 at=none");
    CHECK_LACKS(DO("next 3 roll").out, "FR4 rests");
}

TEST(advice_is_given_once)
{
    DO("new . --from ceris-romagna");
    DO("battle Ceris sector=9 from=15");
    CHECK_HAS(shell("for i in 1 2 3 4 5 6; do halfbound admin; done >/dev/null; halfbound "
                    "reinforce 3=1 8=1 2=1")
                  .out,
              "may try");
    CHECK_LACKS(DO("admin then admin").out, "may try");
    CHECK_HAS(DO("end draw").out, "review");
    CHECK_LACKS(DO("review R1 keep").out, "Due: if they fight");
    CHECK_HAS(DO("battle Again").out, "fragility");
    CHECK_LACKS(DO("fragility R1 3").out, "Due: a d6");
    CHECK_HAS(DO("status").out, "Due: a d6");
}
