/* Orders for several forces, pursuit, the way of an order, wait, and neutral ground. */
#include "base/each.h"
#include "base/text.h"
#include "check.h"
#include "map.h"
#include "program.h"
#include "rules/map/neutrals.h"
#include "rules/map/route.h"

#define TEXAS "texas-1836"
#define GERMANY "germany-1813"
#define NO_DICE "rule activation.on=no weather.on=no initiative.on=no\n"

static Alert last_alert(const State *state)
{
    return recent_on_map(state, CAMPAIGN_ALERT)->alert;
}

TEST(a_list_of_forces_is_stored_one_by_one)
{
    g_autoptr(State) state = table_with(TEXAS, "");
    CHECK_TEXT(ENTER(state, "order M1,M2,M1 Goliad"), "order M1 Goliad then order M2 Goliad");
    CHECK_TEXT(ENTER(state, "order M1,M2 none"), "order M1 none then order M2 none");
    CHECK_TEXT(ENTER(state, "set M1,M2 at=Mier men=300"),
               "set M1 at=Mier men=300 then set M2 at=Mier men=300");
    CHECK_INT(men(state, "M2"), 300);
    ENTER(state, "set Goliad,Refugio food=3");
    CHECK_INT(town(state, "Refugio")->food, 3);
    CHECK_REFUSED(TEXAS, "", "order G1 Goliad", "guns that never leave");
    CHECK_REFUSED(TEXAS, "", "order M1,M99 Goliad", "1:10: error: there is no force called M99");
}

TEST(an_order_arrives_when_it_says_it_will)
{
    for (const char *const *goal = NAMES("Berlin", "Chemnitz", "Hamburg", "Crossen"); *goal;
         goal++) {
        g_autoptr(State) state = table_with(GERMANY, NO_DICE "rule stacking.on=no victory.on=no");
        FOR_EACH (Force, other, state->roster->forces)
            roster_move_force(state->roster, other,
                              other == force(state, "FR4") ? other->at : NO_HEX);
        ENTER(state, TEXT("order FR4 %s", *goal));
        const int foretold = recent_on_map(state, CAMPAIGN_WAY)->way.turn;
        ENTER(state, "wait 99");
        CHECK_TEXT(hex_of(state, "FR4"), *goal);
        CHECK_INT(force(state, "FR4")->arrived_in, foretold);
        CHECK_INT(last_alert(state).kind, ALERT_ORDER_DONE);
    }
}

TEST(an_order_that_cannot_be_met_is_warned_of_and_stops_wait)
{
    g_autoptr(State) state = table_with(GERMANY, NO_DICE "set RU1 at=Crossen\nset RU2 at=Cottbus");
    CHECK_HAS(table_refusal(state, "order RU2 Crossen"),
              "warning: as things stand this order cannot be met: Crossen has no room");
    ENTER(state, "wait");
    CHECK_INT(last_alert(state).kind, ALERT_ORDER_BLOCKED);
    CHECK_INT(last_alert(state).reason, HALT_NO_ROOM);
    CHECK(state->campaign->turn < 10);
}

TEST(a_force_joins_its_target_wherever_that_goes)
{
    g_autoptr(State) state =
        table_with(TEXAS, "order M1 Agua Dulce\norder M7 join=M1\norder M8 follow=M7");
    ENTER(state, "next 4");
    CHECK_INT(men(state, "M1"), 1320);
    CHECK_TEXT(hex_of(state, "M7"), "");
    CHECK_TEXT(hex_of(state, "M8"), "Agua Dulce");
    CHECK_HAS(ENTER(state, "order M1 Mier\nnext"), "then move M8");
    CHECK_TEXT(hex_of(state, "M8"), hex_of(state, "M1"));
    CHECK_REFUSED(TEXAS, "", "order M7 join=T5", "M7 cannot join T5");
    CHECK_REFUSED(TEXAS, "", "order M7 follow=M7", "M7 cannot follow M7");
}

TEST(a_march_to_join_may_end_in_a_hex_that_holds_one_army)
{
    g_autoptr(State) state = table_with(
        GERMANY, NO_DICE "set PR3 at=Crossen\nset PR4 at=Cottbus\norder PR4 join=PR3\nwait");
    CHECK_TEXT(hex_of(state, "PR4"), "");
    CHECK_INT(state->campaign->turn, 1 + state->rules.campaign.wait); /* a join is routine */
}

TEST(a_pursuit_ends_in_contact)
{
    g_autoptr(State) state = table_with(
        TEXAS, "set T2 at=1220\nset M8 at=1228\norder T2 1216\norder M8 follow=T2\nnext 3");
    CHECK_TEXT(hex_of(state, "M8"), "1216");
    CHECK(!force(state, "M8")->order.target);
}

TEST(wait_stops_for_an_enemy_newly_near_and_next_does_not)
{
    const char *before = NO_DICE "order FR1 Dresden";
    g_autoptr(State) watched = table_with(GERMANY, before);
    ENTER(watched, "wait");
    CHECK_INT(last_alert(watched).kind, ALERT_ENEMY_NEAR);
    CHECK_INT(last_alert(watched).hexes, 2);
    g_autoptr(State) blind = table_with(GERMANY, before);
    ENTER(blind, "next 30");
    CHECK(blind->campaign->turn > watched->campaign->turn);
}

TEST(wait_stops_before_anybody_starves)
{
    g_autoptr(State) state = table_with(TEXAS, "wait");
    CHECK_INT(state->campaign->turn, 6);
    CHECK_INT(last_alert(state).turns_fed, 1);
    ENTER(state, "wait");
    CHECK_INT(state->campaign->turn, 7);
    CHECK_INT(men(state, "M1"), 1000);

    g_autoptr(State) marching =
        table_with(TEXAS, "rule campaign.near=0\nset G5,T5 at=none\nset M1 at=Gonzales "
                          "food=0\nrule occupation.on=no\norder M1 Mier");
    CHECK(!g_str_has_suffix(ENTER(marching, "wait"), "next"));
    CHECK_INT(last_alert(marching).kind, ALERT_HUNGER);
    CHECK_INT(men(marching, "M1"), 1000);
}

TEST(food_is_shared_within_a_hex)
{
    g_autoptr(State) state = table_with(TEXAS, "set M1,M2 at=Mier food=10");
    CHECK_TEXT(ENTER(state, "share M2 M1 4"), "share M2 M1 4");
    CHECK_INT(force(state, "M1")->food, 14);
    CHECK_INT(force(state, "M2")->food, 6);
    CHECK_REFUSED(TEXAS, "set M1,M2 at=Mier food=10", "share M2 M1 11", "M2 has only 10 food");
    CHECK_REFUSED(TEXAS, "set M1 at=Mier\nset M2 at=Laredo", "share M2 M1 1", "M2 is at Laredo");
    CHECK_REFUSED(TEXAS, "", "share M1 M1 1", "cannot share with itself");
}

TEST(no_route_between_open_towns_touches_neutral_ground)
{
    g_autoptr(State) state = table_with(GERMANY, "");
    const Force *scout = force(state, "FR4");
    int routes = 0;
    FOR_EACH (const Place, to, state->campaign->map->places) {
        g_autoptr(GArray) route = neutrals_ground(state, to->hex)
                                      ? NULL
                                      : route_find(state, scout, scout->at, to->hex, AVOID_ENEMY);
        for (guint i = 0; route && i < route->len; i++)
            CHECK(!neutrals_ground(state, hexes_at(route, i)));
        routes += route != NULL;
    }
    CHECK(routes > 40);
}

TEST(entering_neutral_ground_needs_anyway_until_the_nation_joins)
{
    CHECK_REFUSED(GERMANY, "", "order FR4 Eger", "Eger is neutral");
    CHECK_REFUSED(GERMANY, "", "order FR4 2126", "Austria is neutral");
    CHECK_REFUSED(GERMANY, NO_DICE "set FR4 at=1825", "move FR4 Eger", "Eger is neutral");
    CHECK_TEXT(map_refusal(GERMANY, "set Austria temperature=10", "order FR4 Eger"), "");
    CHECK_TEXT(map_refusal(GERMANY, "rule movement.neutrals=no", "order FR4 Eger"), "");
    g_autoptr(State) state =
        table_with(GERMANY, NO_DICE "order FR4 Pilsen anyway\nnext 20\norder FR4 Hof\nnext 20");
    CHECK_TEXT(hex_of(state, "FR4"), "Hof");
    CHECK(town(state, "Eger")->holder->neutral);
}

TEST(a_standing_order_halts_outside_a_town_that_has_since_become_neutral)
{
    g_autoptr(State) state =
        table_with(GERMANY, NO_DICE "order FR2 Jena\nset Jena holder=Neutral\nnext 5");
    CHECK_INT(state->campaign->turn, 6);
    CHECK_INT(
        hexmap_distance(state->campaign->map, force(state, "FR2")->at, town(state, "Jena")->hex),
        1);
}

TEST(the_log_has_the_halts_that_were_told_and_a_failed_activation_is_told_once)
{
    CHECK_INT(shell("halfbound new g --from germany-1813 && mv g/* .").status, 0);
    DO("order FR1,FR2 Leipzig");
    DO("activate FR1 fail");
    const char *told = DO("next").out;
    CHECK_HAS(told, "No march: FR2 has not rolled to activate.");
    CHECK_LACKS(told, "FR1 failed");
    CHECK_HAS(DO("log").out, "No march: FR2 has not rolled to activate.");
    CHECK_TEXT(json_at("log", "entries.2.events.0.reason"), "\"failed activation\"");
}

TEST(forces_that_are_declared_empty_stay_to_be_filled)
{
    file_put("empty.xml",
             "<scenario format='1' title='T'><side name='A'><force id='A1' at='0101'/><force "
             "id='A2' at='0102'/></side>"
             "<side name='B'><force id='B1' at='0303'/></side><map columns='4' rows='4'/>"
             "<victory winner='A' result='won'><no-forces side='B'/></victory></scenario>");
    CHECK_INT(shell("halfbound new g --from empty.xml && mv g/* .").status, 0);
    DO("rule victory.on=yes");
    DO("add A Foot force=A1");
    DO("add A Horse force=A2");
    DO("add B Guard force=B1");
    CHECK_TEXT(status_of("campaign.over"), "false");
}

TEST(status_gives_the_odds_of_a_siege_and_a_card_the_wear)
{
    CHECK_INT(shell("halfbound new g --from texas-1836 && mv g/* .").status, 0);
    DO("set Texan quality=125 then set M3 at='San Patricio'");
    CHECK_HAS(DO("status").out, "Besieged: San Patricio, by the Mexican side, with 1090 against "
                                "281: 3.8 to 1, and a storm needs 4.");
    CHECK_INT(shell("halfbound new h --from germany-1813 && halfbound -C h set P201 size=tiny && "
                    "halfbound -C h print forces PR2")
                  .status,
              0);
    CHECK_HAS(pdf_text(g_strchomp((char *)shell("ls h/output/*").out)), "(tiny, from 3)");
}
