/* Food, reinforcements, paper combat and victory, on the Texas scenario. */
#include "map.h"

#include "base/each.h"
#include "rules/campaign/food.h"
#include "rules/map/contact.h"

#include <string.h>

#define TEXAS "texas-1836"
#define LEVEL "set Texan quality=100\n"
#define OPEN(mexicans, texans)                    \
    LEVEL "set T5 at=\"Agua Dulce\" men=" #texans \
          "\nset M2 at=\"Agua Dulce\" guns=0 men=" #mexicans "\n"
#define SIEGE(mexicans) \
    LEVEL "set T5 at=Bastrop\nset G5 men=200\nset M2 at=Gonzales guns=0 men=" #mexicans "\n"

static const char *roll_call(const State *state, char letter, int count, bool guns)
{
    GString *list = g_string_new(NULL);
    for (int i = 1; i <= count; i++) {
        const Force *one = force(state, TEXT("%c%d", letter, i));
        g_string_append_printf(list, "%s%d", i > 1 ? " " : "",
                               guns ? MAX(force_guns(one, &state->rules), 0)
                                    : force_men(one, &state->rules));
    }
    return scrap(g_string_free(list, FALSE));
}

TEST(the_armies_are_the_articles)
{
    g_autoptr(State) state = table_with(TEXAS, "");
    CHECK_TEXT(roll_call(state, 'M', 8, false), "1000 960 990 850 850 350 320 360");
    CHECK_TEXT(roll_call(state, 'M', 8, true), "4 4 4 4 4 0 0 0");
    CHECK_TEXT(roll_call(state, 'G', 12, false), "25 50 50 50 50 25 25 50 50 25 25 25");
    CHECK_TEXT(roll_call(state, 'G', 12, true), "2 1 10 4 0 0 2 2 4 0 2 8");
    CHECK_TEXT(roll_call(state, 'T', 12, false), "150 100 150 200 100 100 150 200 150 100 100 150");
    CHECK_TEXT(roll_call(state, 'T', 12, true), "0 0 2 2 0 0 0 2 0 0 0 0");
    for (int i = 1; i <= 8; i++)
        CHECK_INT(force(state, TEXT("M%d", i))->food,
                  6 * food_eaten_by(state, force(state, TEXT("M%d", i))));
}

TEST(what_a_force_eats)
{
    static const int eats[][2] = {{50, 0}, {51, 1}, {145, 1}, {150, 1}, {151, 2}, {365, 4}};
    g_autoptr(State) state = table_with(TEXAS, "");
    for (size_t i = 0; i < G_N_ELEMENTS(eats); i++) {
        ENTER(state, TEXT("set M6 men=%d", eats[i][0]));
        CHECK_INT(food_eaten_by(state, force(state, "M6")), eats[i][1]);
    }
}

TEST(it_eats_from_its_town_then_its_zone_then_its_packs_and_then_starves)
{
    g_autoptr(State) state =
        table_with("marches", "rule food.on=yes food.yield=0\nset Redcastle food=4\nset Ford "
                              "food=5\nset R2 at=Moor food=2\nnext");
    CHECK_INT(town(state, "Redcastle")->food, 0);
    CHECK_INT(town(state, "Ford")->food, 0);
    CHECK_INT(force(state, "R1")->food, 11);
    CHECK_INT(men(state, "R1"), 1000);
    CHECK_INT(force(state, "R2")->food, 0);
    CHECK_INT(men(state, "R2"), 225);
    g_autofree int *turns = food_forecast(state, 9);
    CHECK_INT(turns[0], 1);
}

TEST(food_is_handed_over_within_the_zone)
{
    g_autoptr(State) state = table_with(TEXAS, "supply Gonzales T5 7\nsupply Gonzales T5 -2");
    CHECK_INT(town(state, "Gonzales")->food, 5);
    CHECK_INT(force(state, "T5")->food, 5);
    CHECK_REFUSED(TEXAS, "", "supply Gonzales T12 1", "not in the zone");
    CHECK_REFUSED(TEXAS, "", "supply Gonzales T5 11", "only 10");
    CHECK_REFUSED(TEXAS, "", "supply Gonzales M1 1", "does not hold");
}

static int reinforcements(const State *state, CampaignEventKind kind, const char *side, int turn)
{
    int total = 0;
    for (guint i = 0; i < state->events->len; i++) {
        const Event *event = state_event(state, i);
        if (event_is_campaign(event, kind) && event->turn == turn &&
            event->campaign.count.cause == CAUSE_REINFORCEMENT &&
            g_str_equal(event->campaign.side->name, side))
            total += event->campaign.count.after - event->campaign.count.before;
    }
    return total;
}

TEST(the_calendar_of_reinforcements)
{
    g_autoptr(State) state = table_with(
        TEXAS, "rule food.on=no\nrecruits Gonzales T5\nrecruits Refugio Goliad\nnext 52");
    g_autoptr(GString) volunteers = g_string_new(NULL);
    for (int turn = 1; turn <= 52; turn++) {
        CHECK_INT(reinforcements(state, CAMPAIGN_GUNS, "Texan", turn), turn % 4 ? 0 : 2);
        CHECK_INT(reinforcements(state, CAMPAIGN_MEN, "Mexican", turn), turn % 8 ? 0 : 400);
        CHECK_INT(reinforcements(state, CAMPAIGN_GUNS, "Mexican", turn), turn % 8 ? 0 : 4);
        if (reinforcements(state, CAMPAIGN_MEN, "Texan", turn))
            g_string_append_printf(volunteers, "%d ",
                                   reinforcements(state, CAMPAIGN_MEN, "Texan", turn));
    }
    CHECK_TEXT(volunteers->str, "100 100 100 100 150 150 150 150 200 200 200 200 ");
    CHECK_INT(men(state, "G4"), 50 + 26 * 25);
    CHECK(men(state, "G6") == 25 + 13 * 25);
    CHECK_INT(men(state, "G5"), 50);
    CHECK(men(state, "T5") == 100 + 13 * 25);
}

TEST(they_land_at_the_first_free_port)
{
    g_autoptr(State) state = table_with(TEXAS, "next 4");
    CHECK_TEXT(hex_of(state, "T13"), "Brazoria");
    g_autoptr(State) lost = table_with(TEXAS, "set Brazoria holder=Mexican\nnext 4");
    CHECK_TEXT(hex_of(lost, "T13"), "Anahuac");
}

static const char *fight(const char *before, int face)
{
    g_autoptr(State) state = table_with(TEXAS, TEXT("%sfight M2 T5 %d", before, face));
    return TEXT("%d %d %s", men(state, "T5"), men(state, "M2"),
                g_str_equal(hex_of(state, "T5"), "Agua Dulce") ? "L" : "S");
}

TEST(each_row_of_both_odds_tables)
{
    static const char *const close[] = {"480 800 L", "480 850 L", "480 900 L",
                                        "480 900 S", "360 900 S", "300 900 S"};
    static const char *const long_odds[] = {"400 900 L", "350 900 L", "350 900 S",
                                            "300 900 S", "250 900 S", "125 900 S"};
    for (int face = 1; face <= 6; face++) {
        CHECK_TEXT(fight(OPEN(1000, 600), face), close[face - 1]);
        CHECK_TEXT(fight(OPEN(1000, 500), face), long_odds[face - 1]);
    }
    CHECK_TEXT(fight(OPEN(1000, 501), 3), "401 900 L");
    CHECK_TEXT(fight(OPEN(1000, 500) "set Texan quality=150%\n", 3), "400 900 L");
    CHECK_TEXT(fight(OPEN(600, 600), 6), "300 540 S");
}

TEST(losses_are_spread_by_largest_remainder)
{
    g_autoptr(State) state =
        table_with("marches", "set R1A men=335\nset R1B men=170\nset R1 men=454");
    CHECK_INT(unit(state, "R1A")->men, 301);
    CHECK_INT(unit(state, "R1B")->men, 153);
}

TEST(refusing_costs_a_tenth_or_25_men)
{
    g_autoptr(State) state = table_with(TEXAS, OPEN(1000, 100) "refuse T5");
    CHECK_INT(men(state, "T5"), 75);
    CHECK_INT(hexmap_distance(state->campaign->map, force(state, "T5")->at, force(state, "M2")->at),
              1);
    g_autoptr(State) larger = table_with(TEXAS, OPEN(1000, 100) "refuse M2");
    CHECK_INT(men(larger, "M2"), 900);
}

TEST(each_row_of_the_siege_table)
{
    static const int left[][2] = {{180, 760}, {170, 740}, {160, 720},
                                  {160, 640}, {0, 640},   {0, 720}};
    for (int face = 1; face <= 6; face++) {
        g_autoptr(State) state = table_with(TEXAS, TEXT(SIEGE(800) "siege M2 %d", face));
        CHECK_INT(men(state, "G5"), left[face - 1][0]);
        CHECK_INT(men(state, "M2"), left[face - 1][1]);
        CHECK_TEXT(town(state, "Gonzales")->holder->name, face >= 5 ? "Mexican" : "Texan");
    }
    CHECK_REFUSED(TEXAS, SIEGE(799), "siege M2 5", "stalemate");
    CHECK_REFUSED(TEXAS, SIEGE(1600) "siege M2 1", "siege M2 5", "in this turn");
    CHECK_REFUSED(TEXAS, SIEGE(1600) "siege M2 1", "siege M2", "in this turn");
    g_autoptr(State) idle = table_with(TEXAS, SIEGE(800) "next");
    CHECK_INT(recent_on_map(idle, CAMPAIGN_SIEGE_UNROLLED)->siege.town,
              town(idle, "Gonzales")->hex);
}

TEST(at_equal_strength_the_force_that_marched_in_is_the_larger)
{
    const char *met = LEVEL "set M2 at=\"Agua Dulce\" men=600 guns=0\nset T5 at=1122 men=600\n";
    g_autoptr(State) marched =
        table_with(TEXAS, TEXT("%smove T5 \"Agua Dulce\"\nfight M2 T5 6", met));
    CHECK_INT(men(marched, "M2"), 300);
    CHECK_INT(men(marched, "T5"), 540);
    g_autoptr(State) put =
        table_with(TEXAS, TEXT("%sset T5 at=\"Agua Dulce\"\nfight M2 T5 6", met));
    CHECK_INT(men(put, "M2"), 540);
    CHECK_INT(men(put, "T5"), 300);
}

TEST(only_a_defender_who_could_be_stormed_may_refuse)
{
    CHECK_REFUSED(TEXAS, SIEGE(799), "refuse G5", "cannot leave");
    CHECK_REFUSED(TEXAS, SIEGE(1600) "siege M2 1", "refuse G5", "cannot leave");
    g_autoptr(State) state = table_with(TEXAS, SIEGE(800) "refuse G5");
    CHECK_INT(men(state, "G5"), 175);
}

TEST(outside_its_zone_a_towns_recruits_go_only_to_a_garrison)
{
    CHECK_REFUSED(TEXAS, "", "recruits Refugio T12", "cannot reach");
    g_autoptr(State) state = table_with(TEXAS, "recruits Refugio G12\nnext 4");
    CHECK_INT(men(state, "G12"), 75);
}

TEST(the_besieged_starve_cannot_leave_and_are_relieved_on_the_table)
{
    const char *shut = SIEGE(700) "set Gonzales food=3\nnext 2\n";
    g_autoptr(State) state = table_with(TEXAS, shut);
    CHECK_INT(town(state, "Gonzales")->food, 0);
    CHECK_INT(men(state, "G5"), 150);
    CHECK_REFUSED(TEXAS, shut, "move G5 Bastrop", "besieged");
    ENTER(state, "move T5 Gonzales");
    CHECK_INT(contact_defender(state, force(state, "M2")->at), 0);
    CHECK_HAS(table_refusal(state, "fight T5 M2 3"), "fought on the table");
}

TEST(a_garrisons_guns_stay_and_a_town_taken_keeps_200_men)
{
    CHECK_REFUSED(TEXAS, "", "move G4 Refugio", "guns");
    const char *taken = SIEGE(800) "siege M2 6\nnext\n";
    CHECK_REFUSED(TEXAS, taken, "move M2 1715", "200");
    g_autoptr(State) state =
        table_with(TEXAS, TEXT("%sdetach M2 men=200 as=M2G\nmove M2 1715", taken));
    CHECK_TEXT(hex_of(state, "M2G"), "Gonzales");
}

TEST(a_unit_on_the_table_has_a_stand_for_each_100_men)
{
    g_autoptr(State) state = table_with("marches", "set R1A men=900\nset R1B men=40");
    CHECK_INT(unit_stands(unit(state, "R1A"), &state->rules), 6);
    CHECK_INT(unit_stands(unit(state, "R1B"), &state->rules), 1);
    CHECK_INT(unit_stands(unit(state, "R2A"), &state->rules), 3);
}

TEST(the_capture_of_santa_anna)
{
    for (int face = 1; face <= 6; face++) {
        g_autoptr(State) state =
            table_with(TEXAS, TEXT(LEVEL "set T5 at=\"Agua Dulce\" men=600\nset M1 at=\"Agua "
                                         "Dulce\"\nfight M1 T5 1\ncapture %d",
                                   face));
        CHECK_INT(state->campaign->over, face <= 2);
    }
}

/* A Mexican force takes the place of the Texans in each town of the first zones. */
static void occupy(State *state, int zones)
{
    FOR_EACH (const Place, place, state->campaign->map->places) {
        if (!place->town || place->zone->name[strlen(place->zone->name) - 1] >= 'A' + zones)
            continue;
        FOR_EACH (const Force, one, state->roster->forces)
            if (one->at == place->hex)
                ENTER(state, TEXT("set %s men=0", one->id));
        ENTER(state,
              TEXT("detach M1 men=10 as=X%u\nset X%u at=\"%s\"", place_at, place_at, place->name));
    }
}

TEST(victory_goes_by_the_zones_occupied_from_the_first)
{
    static const char *const results[] = {
        "total Texan",         "total Texan",         "substantial Texan", "draw",
        "substantial Mexican", "substantial Mexican", "total Mexican"};
    for (int zones = 0; zones <= 6; zones++) {
        g_autoptr(State) state = table_with(TEXAS, "rule campaign.turns=1");
        occupy(state, zones);
        CHECK_INT(state->campaign->over, zones == 6);
        if (zones < 6)
            ENTER(state, "next");
        CHECK_HAS(state->campaign->result, results[zones]);
    }
    for (int texans = 100; texans <= 101; texans++) {
        g_autoptr(State) state = table_with(TEXAS, "rule campaign.turns=1");
        occupy(state, 4);
        ENTER(state, TEXT("set T12 at=\"Agua Dulce\" men=%d food=9\nnext", texans));
        CHECK_TEXT(state->campaign->winner->name, texans == 100 ? "Mexican" : "Texan");
    }
}
