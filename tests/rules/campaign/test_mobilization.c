#include "map.h"

#include "base/each.h"
#include "rules/campaign/mobilization.h"
#include "rules/common/knowledge.h"

#include "program.h"

#include <string.h>

#define ON "rule mobilization.on=yes\n"

/* The turn of the first event of this kind for the side; or 0. */
static int first_turn(const State *state, CampaignEventKind kind, const char *side)
{
    for (guint i = 0; i < state->events->len; i++)
        if (event_is_campaign(state_event(state, i), kind) &&
            g_str_equal(state_event(state, i)->campaign.side->name, side))
            return state_event(state, i)->turn;
    return 0;
}

static void run_to(State *state, int turn)
{
    for (int tries = 0; state->campaign->turn < turn && !state->campaign->over && tries < turn;
         tries++)
        ENTER(state, "next roll");
}

TEST(the_etruscans_hold_the_bridge_and_the_legion_goes_by_unopposed)
{
    g_autoptr(State) state = table_with("etrusia", "plan Victorian 1\nplan Etruscan 3\nreaction 1");
    while (!first_turn(state, CAMPAIGN_MUSTER, "Victorian") && state->campaign->turn < 40)
        ENTER(state, "next roll");
    for (int i = 1; i <= 5; i++) {
        CHECK_TEXT(hex_of(state, TEXT("E%d", i)), "Edernum");
        CHECK(force(state, TEXT("E%d", i))->arrived_in <
              first_turn(state, CAMPAIGN_MUSTER, "Victorian"));
    }
    run_to(state, 40);
    CHECK_INT(first_turn(state, CAMPAIGN_MEETING, "Victorian") +
                  first_turn(state, CAMPAIGN_MEETING, "Etruscan"),
              0);
    CHECK_TEXT(hex_of(state, "V1"), "Difidus");
    for (const char *const *name = (const char *[]){"Guarda", "Fortuna", "Difidus", NULL}; *name;
         name++)
        CHECK_TEXT(town(state, *name)->holder->name, "Victorian");
    CHECK(first_turn(state, CAMPAIGN_NEWS, "Etruscan") >
          first_turn(state, CAMPAIGN_INVASION, "Victorian"));
}

TEST(three_plans_take_two_faces_each_and_a_face_above_four_is_rolled_again)
{
    static const char *const plans[] = {"Straight on", "By the moor", "Hold the ford"};
    for (int face = 1; face <= 6; face++) {
        g_autoptr(State) state = table_with("marches", TEXT(ON "plan Red %d", face));
        CHECK_TEXT(state->campaign->camps[0].mobilization.plan->name, plans[(face - 1) / 2]);
    }
    const char *four = ON "plan Red add Feint muster=Ford route=0702\n";
    CHECK_REFUSED("marches", four, "plan Red 5", "again");
    g_autoptr(State) state = table_with("marches", TEXT("%splan Red 4", four));
    CHECK_TEXT(state->campaign->camps[0].mobilization.plan->name, "Feint");
}

TEST(each_row_of_the_reaction_table)
{
    static const int delays[] = {0, 5, 10, 0, 3, 5};
    for (int face = 1; face <= 6; face++) {
        g_autoptr(State) state = table_with(
            "marches",
            TEXT(ON "plan Red add Far muster=Ford route=0710\nplan Red 4\nplan Blue 1\nreaction %d",
                 face));
        run_to(state, 25);
        const int from = face <= 3 ? 1 : first_turn(state, CAMPAIGN_INVASION, "Red");
        CHECK(from > 0);
        CHECK_INT(first_turn(state, CAMPAIGN_COURIERS, "Blue"), from + delays[face - 1]);
    }
}

TEST(a_courier_rides_four_hexes_a_day_and_a_commander_may_dawdle)
{
    static const int delays[] = {2, 1, 0, 0, 0, 0};
    for (int face = 1; face <= 6; face++) {
        g_autoptr(State) state = table_with(
            "marches",
            ON "set R2 at=1009\nplan Red 1\nplan Blue 1\nreaction 4\nefficiency R1 6\nnext 9");
        CHECK_INT(
            hexmap_distance(state->campaign->map, force(state, "R1")->at, force(state, "R2")->at),
            9);
        CHECK_INT(force(state, "R2")->called_in, 4);
        ENTER(state, TEXT("efficiency R2 %d", face));
        CHECK_INT(force(state, "R2")->sets_out_in, 4 + delays[face - 1]);
    }
}

TEST(an_army_waits_for_latecomers_unless_its_plan_is_partial)
{
    for (int partial = 0; partial <= 1; partial++) {
        g_autoptr(State) state = table_with(
            "marches",
            TEXT(ON "rule movement.horse=1\nset R2 at=0110\nplan Red add Go muster=Redcastle "
                    "route=Ford,0802 %s\nplan Red 4\nplan Blue 1\nreaction 4\nefficiency R1 6",
                 partial ? "partial" : ""));
        run_to(state, 4);
        CHECK_INT(!g_str_equal(hex_of(state, "R1"), "Redcastle"), partial);
        run_to(state, 25);
        CHECK_TEXT(TEXT("%s %s", hex_of(state, "R1"), hex_of(state, "R2")), "0802 0802");
    }
}

TEST(an_army_that_meets_the_enemy_stops_and_may_roll_new_plans)
{
    g_autoptr(State) state =
        table_with("marches", ON "set B2 at=Ford\nplan Red 1\nplan Blue 1\nreaction 3");
    for (int i = 0; i < 20 && !g_str_equal(hex_of(state, "R1"), "Ford"); i++)
        ENTER(state, "next roll");
    ENTER(state, "battle Ford at=Ford\nend winner=Blue\ncapture 6\nretreat Red 0404");
    CHECK(state->campaign->camps[0].mobilization.stopped);
    ENTER(state, "plan Red add A route=Redcastle\nplan Red add B route=0602\nplan Red add C "
                 "route=0608\nplan Red 1");
    run_to(state, state->campaign->turn + 4);
    CHECK_TEXT(hex_of(state, "R1"), "Redcastle");
}

TEST(mobilization_weather_and_food_work_together_from_data_alone)
{
    file_put("house.ini", "[mobilization]\non = yes\n[weather]\non = yes\n[rivers]\non = "
                          "yes\n[food]\non = yes\nyield = 2\n[combat]\non = yes\n");
    CHECK_TEXT(shell("halfbound new . --seed 3 --rules house.ini --from '%s'",
                     in_tree("tests/files/marches.xml"))
                   .err,
               "");
    DO("plan Red 3 then plan Blue 3 then reaction 1");
    for (int i = 0; i < 30 && !strstr(DO("status").out, "the contact at Moor"); i++)
        DO("next roll");
    const char *log = DO("log").out;
    for (const char *const *told = (const char *[]){"The weather", "has mustered", "to hunger",
                                                    "crosses the border", "CONTACT", NULL};
         *told; told++)
        CHECK_HAS(log, *told);
    CHECK_TEXT(DO("check").err, "");
}

/* Of these seeds, some roll one plan and some another. */
TEST(a_face_down_plan_shows_nowhere)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) plans = g_hash_table_new(g_str_hash, g_str_equal);
    for (int seed = 1; seed <= 5; seed++) {
        const Run run = shell(
            "rm -rf g; halfbound new g --from etrusia --seed %d; cd g; halfbound plan Etruscan "
            "later; halfbound plan Victorian 1 then reaction 4; "
            "for c in status log 'status --json' 'log --json' 'export events'; do halfbound $c; "
            "done; "
            "for p in map diary forces; do halfbound print $p; pdftotext output/$p.pdf -; done",
            seed);
        CHECK_TEXT(run.err, "");
        g_hash_table_add(seen, (char *)run.out);
        g_hash_table_add(plans, (char *)DO("-C g plan Etruscan").out);
    }
    CHECK_INT(g_hash_table_size(seen), 1);
    CHECK(g_hash_table_size(plans) > 1);
}

TEST(an_army_comes_up_to_the_enemy_together)
{
    g_autoptr(State) state = table_with(
        "etrusia", "plan Victorian 1\nplan Etruscan 1\nreaction 1\nnext 60 roll\nnext 60 roll");
    for (int i = 1; i <= 5; i++)
        CHECK_TEXT(hex_of(state, TEXT("V%d", i)), "Difidus");
    CHECK(!state->campaign->camps[0].mobilization.stopped);
}

TEST(a_plan_that_is_chosen_without_a_die_is_stored_so_that_it_reads_back)
{
    g_autoptr(State) state = table_with("etrusia", "");
    CHECK_TEXT(ENTER(state, "plan Etruscan +2"), "plan Etruscan +2");
    const int camp = campaign_camp(state->campaign, roster_side(state->roster, "Etruscan"));
    const char *second = mobilization_choice(&state->campaign->camps[camp].mobilization, 2)->name;
    CHECK_TEXT(state->campaign->camps[camp].mobilization.plan->name, second);
}

TEST(a_face_down_plan_is_known_only_to_its_own_side)
{
    g_autoptr(State) state =
        table_with("etrusia", "plan Victorian later\nplan Etruscan 3\nreaction 1\nnext 2 roll");
    const Side *own = roster_side(state->roster, "Victorian");
    const Side *enemy = roster_side(state->roster, "Etruscan");
    const int camp = campaign_camp(state->campaign, own);
    CHECK(knowledge_plan(state, own, camp));
    CHECK(!knowledge_plan(state, enemy, camp));
    CHECK(!knowledge_plan(state, ONLOOKER, camp));
    CHECK(knowledge_plan(state, ONLOOKER, !camp));
    int marching = 0;
    FOR_EACH (const Force, each, state->roster->forces)
        if (each->side == own && force_has_order(each)) {
            marching++;
            CHECK(knowledge_goal(state, own, each) != NO_HEX);
            CHECK_INT(knowledge_goal(state, enemy, each), NO_HEX);
        }
    CHECK(marching > 0);
}

#define ALONG_THE_BELLONA "plan Victorian 3\nplan Etruscan 1\nreaction 6\n"

static State *at_the_bridge(const char *result)
{
    State *state = table_with("etrusia", ALONG_THE_BELLONA "next 60 roll\nbattle Bridge anyway");
    CHECK_TEXT(hex_of(state, "V1"), "Edernum");
    ENTER(state, result);
    return state;
}

TEST(an_army_that_wins_marches_on_and_one_that_does_not_stops)
{
    g_autoptr(State) won =
        at_the_bridge("end winner=Victorian\nretreat Etruscan\nnext 9 roll\nnext 9 roll");
    CHECK_TEXT(town(won, "Bellona")->holder->name, "Victorian");
    g_autoptr(State) lost = at_the_bridge("end winner=Etruscan");
    CHECK_INT(recent_on_map(lost, CAMPAIGN_STOP)->stop.reason, STOP_REPULSED);
    g_autoptr(State) drawn = at_the_bridge("end draw");
    CHECK(drawn->campaign->camps[0].mobilization.stopped);
}

static int men_mustered(const State *state)
{
    int total = 0;
    for (int i = 1; i <= 5; i++)
        total += force(state, TEXT("V%d", i))->mustered_in ? men(state, TEXT("V%d", i)) : 0;
    return total;
}

static State *as_the_army_leaves(const char *before)
{
    State *state = table_with("etrusia", TEXT(ALONG_THE_BELLONA "%s", before));
    for (int turn = 0; turn < 30 && !state->campaign->camps[0].mobilization.has_left; turn++)
        ENTER(state, "next roll");
    return state;
}

TEST(a_partial_army_waits_for_half_its_men_or_for_the_word)
{
    g_autoptr(State) half = as_the_army_leaves("");
    CHECK(men_mustered(half) >= 5060 / 2 && men_mustered(half) < 5060);
    CHECK(recent_on_map(half, CAMPAIGN_MUSTER)->muster.latecomers > 0);
    g_autoptr(State) all = as_the_army_leaves("plan Victorian wait");
    CHECK_INT(men_mustered(all), 5060);
    g_autoptr(State) told = as_the_army_leaves("next 5 roll\nplan Victorian march");
    CHECK(men_mustered(told) < 5060 / 2);
    CHECK_REFUSED("etrusia", ALONG_THE_BELLONA, "plan Victorian march",
                  "the general is not at the muster");
    CHECK_REFUSED("etrusia", "plan Victorian 1", "plan Victorian march",
                  "wait for every latecomer");
}

TEST(latecomers_still_muster_after_a_halt_and_give_no_plan_away)
{
    g_autoptr(State) state = table_with(
        "etrusia", "rule mobilization.quorum=0\n" ALONG_THE_BELLONA
                   "next 60 roll\nbattle B anyway\nend winner=Etruscan\nretreat Victorian");
    state->campaign->camps[0].mobilization.face_down = true;
    CHECK(force_has_order(force(state, "V4")));
    CHECK_INT(knowledge_goal(state, ONLOOKER, force(state, "V4")), NO_HEX);
    ENTER(state, "next 9 roll\nnext 9 roll");
    CHECK_INT(force(state, "V4")->mustered_in, force(state, "V4")->arrived_in);
}

TEST(next_stops_for_a_second_rider_too)
{
    g_autoptr(State) state =
        table_with("etrusia", "plan Victorian 1\nplan Etruscan 1\nreaction 1\nnext 60 roll");
    CHECK_INT(state->campaign->news, 1);
    ENTER(state, "plan Etruscan 3\nnext 60 roll");
    CHECK_INT(state->campaign->news, 2);
    const Event *news = NULL;
    for (guint i = 0; i < state->events->len; i++)
        news =
            event_is_campaign(state_event(state, i), CAMPAIGN_NEWS) ? state_event(state, i) : news;
    CHECK(news && state->campaign->turn <= news->turn + 1);
}
