/* The mechanisms of the article on 1813, on its own scenario. */
#include "map.h"

#include "base/each.h"
#include "rules/campaign/politics.h"

#define GERMANY "germany-1813"
#define READY                                                                                      \
    "initiative first=French\nactivate FR1 p FR2 p FR3 p FR4 p PR1 p PR2 p PR3 p PR4 p RU1 p RU2 " \
    "p FK1 p ME1 p\n"

static const char *strength(const State *state, const char *const *ids)
{
    int counts[3] = {0};
    for (; *ids; ids++)
        FOR_EACH (const Unit, unit, force(state, *ids)->units)
            counts[unit->arm] += unit_full_stands(unit, &state->rules);
    return TEXT("%d/%d/%d", counts[ARM_INFANTRY], counts[ARM_CAVALRY], counts[ARM_ARTILLERY]);
}

/* Battalions, regiments of horse and batteries, added up from the article's deployments. */
TEST(the_forces_are_the_articles)
{
    static const struct {
        const char *ids[4], *strength;
    } deployed[] = {{{"FR1"}, "23/14/15"}, {{"FR2"}, "29/16/17"},
                    {{"FR3"}, "15/8/9"},   {{"FR4"}, "8/6/6"},
                    {{"BA1"}, "12/2/4"},   {{"PR1"}, "18/11/5"},
                    {{"PR2"}, "7/3/1"},    {{"PR3", "PR4", "PR5"}, "17/10/5"},
                    {{"RU1"}, "4/3/1"},    {{"RU2"}, "8/14/6"},
                    {{"RU3"}, "14/14/7"},  {{"RU4"}, "8/14/4"},
                    {{"SW1"}, "15/2/7"},   {{"FK1"}, "8/1/1"}};
    g_autoptr(State) state = table_with(GERMANY, "");
    for (size_t i = 0; i < G_N_ELEMENTS(deployed); i++)
        CHECK_TEXT(strength(state, deployed[i].ids), deployed[i].strength);
    CHECK_TEXT(TEXT("%s %s %s %s %s %s", hex_of(state, "FR1"), hex_of(state, "FR2"),
                    hex_of(state, "FR3"), hex_of(state, "FR4"), hex_of(state, "PR1"),
                    hex_of(state, "PR2")),
               "Magdeburg Erfurt Göttingen Coburg Dresden Chemnitz");
    CHECK_TEXT(TEXT("%d %d %d %d %d %d %d", temperature(state, "Russia"),
                    temperature(state, "Sweden"), temperature(state, "Prussia"),
                    temperature(state, "Mecklenburg"), temperature(state, "Austria"),
                    temperature(state, "Saxony"), temperature(state, "Bavaria")),
               "0 0 3 0 4 2 0");
}

TEST(each_extra_initiative_die_and_a_tie)
{
    const char *day = "initiative French=4 Coalition=5\nactivate FR2 6\nset FR1 "
                      "at=Chemnitz\nbattle Chemnitz at=Chemnitz\nend winner=French\npolitics "
                      "roll\nretreat PR2 Teplitz anyway\nnext\nweather 1";
    g_autoptr(State) state = table_with(GERMANY, day);
    ENTER(state, "initiative French=1,2,5,1,1,1 Coalition=5,3,1,2");
    CHECK_TEXT(state->campaign->camps[state->campaign->initiative].side->name, "Coalition");
    CHECK_REFUSED(GERMANY, day, "initiative French=6,1 Coalition=1,2", "error");
    CHECK_REFUSED(GERMANY, "", "initiative French=3 Coalition=3", "tie");
}

static int lowest_to_activate(const char *before, const char *id)
{
    for (int face = 1; face <= 6; face++) {
        g_autoptr(State) state = table_with(
            GERMANY, TEXT("%sinitiative first=French\nactivate %s %d", before, id, face));
        if (force(state, id)->activation == ACTIVATION_PASSED)
            return face;
    }
    return 0;
}

TEST(activation_with_leaders_and_the_hottest_nation)
{
    CHECK_INT(lowest_to_activate("", "FR1"), 4);
    CHECK_INT(lowest_to_activate("", "FR2"), 2);
    CHECK_INT(lowest_to_activate("", "PR1"), 3);
    CHECK_INT(lowest_to_activate("", "RU3"), 3);
    CHECK_INT(lowest_to_activate("set Prussia temperature=6\n", "PR2"), 5);
    CHECK_INT(lowest_to_activate("set Prussia temperature=4\nset Russia temperature=7\n", "PR1"),
              5);
    CHECK_INT(lowest_to_activate("set Bavaria temperature=9\n", "BA1"), 4);
}

/* Why one force may not move in with another from the next hex. */
static const char *stacking(const char *mover, const char *host, const char *more)
{
    return map_refusal(GERMANY, TEXT(READY "set %s at=1010\nset %s at=1011", host, mover),
                       TEXT("move %s 1010 %s", mover, more));
}

TEST(stacking_by_collection_command_army_and_the_frei_korps)
{
    CHECK_HAS(stacking("FR1", "FR2", ""), "collection");
    CHECK_TEXT(stacking("FR3", "FR4", ""), "");
    CHECK_HAS(stacking("RU1", "RU2", ""), "Russia");
    CHECK_TEXT(stacking("RU1", "RU2", "join=RU2"), "");
    CHECK_TEXT(stacking("RU1", "PR2", ""), "");
    CHECK_HAS(stacking("FK1", "PR2", "join=PR2"), "joins nobody");
    CHECK_HAS(stacking("FR3", "FR1", ""), "anyway");
}

static const char *gauges_after(const char *place, const char *end, const char *dice)
{
    g_autoptr(State) state = table_with(
        GERMANY,
        TEXT("set Russia temperature=1\nset FR1 at=%s\nbattle Test at=%s\nend %s\npolitics %s",
             place, place, end, dice));
    return TEXT("Russia %d, Prussia %d, Austria %d, Bavaria %d", temperature(state, "Russia"),
                temperature(state, "Prussia"), temperature(state, "Austria"),
                temperature(state, "Bavaria"));
}

#define NO_DOUBLES "Russia=1 Prussia=1 Sweden=1 Mecklenburg=1 Austria=1 Saxony=1"

TEST(each_row_of_the_political_table)
{
    CHECK_TEXT(gauges_after("Chemnitz", "winner=French", NO_DOUBLES),
               "Russia 2, Prussia 4, Austria 3, Bavaria 0");
    CHECK_TEXT(gauges_after("Chemnitz", "winner=French severe", NO_DOUBLES),
               "Russia 3, Prussia 5, Austria 3, Bavaria 0");
    CHECK_TEXT(gauges_after("Dresden", "winner=French severe", NO_DOUBLES),
               "Russia 4, Prussia 6, Austria 3, Bavaria 0");
    CHECK_TEXT(gauges_after("Chemnitz", "winner=Coalition", ""),
               "Russia 0, Prussia 2, Austria 5, Bavaria 1");
    CHECK_TEXT(gauges_after("Chemnitz", "winner=Coalition severe", ""),
               "Russia 0, Prussia 2, Austria 6, Bavaria 2");
    for (int face = 1; face <= 6; face++) {
        g_autoptr(State) state = table_with(
            GERMANY,
            TEXT("set RU1 at=Prenzlau\nset FR1 at=Berlin\npolitics capital=%d Prussia=1", face));
        CHECK_INT(temperature(state, "Prussia"), 3 + 1 + (face >= 4) + (face == 6));
        CHECK_INT(temperature(state, "Russia"), 0);
    }
}

TEST(doubling_goes_by_the_band_before_the_event)
{
    static const int before[] = {3, 4, 7};
    static const int doubles[] = {6, 4, 3};
    for (int i = 0; i < 18; i++) {
        const int face = i % 6 + 1;
        g_autoptr(State) state =
            table_with(GERMANY, TEXT("set Prussia temperature=%d\nset Austria temperature=%d\nset "
                                     "FR1 at=Chemnitz\nbattle Test at=Chemnitz\nend "
                                     "winner=French\npolitics Prussia=%d Austria=%d roll",
                                     before[i / 6], before[i / 6], face, face));
        const int change = face >= doubles[i / 6] ? 2 : 1;
        CHECK_INT(temperature(state, "Prussia"), before[i / 6] + change);
        CHECK_INT(temperature(state, "Austria"), before[i / 6] - change);
    }
}

TEST(a_leaver_quits_the_map_with_its_general_and_shakes_its_partners)
{
    g_autoptr(State) state =
        table_with(GERMANY, "set Berlin holder=French\nset Prussia temperature=10");
    CHECK_TEXT(hex_of(state, "PR2"), "");
    CHECK_TEXT(strength(state, (const char *[]){"PR1", NULL}), "8/4/1");
    CHECK_INT(force(state, "PR1")->leaders->len, 0);
    ENTER(state, "politics Russia=6 Sweden=1 Mecklenburg=1 Austria=1");
    CHECK_INT(temperature(state, "Russia"), 4);
    CHECK_INT(temperature(state, "Sweden"), 2);
    CHECK_INT(temperature(state, "Austria"), 2);
    CHECK_INT(temperature(state, "Saxony"), 0);
    CHECK(!politics_waiting(state));
}

TEST(a_joiner_changes_side_where_it_stands_and_a_neutral_keeps_its_town)
{
    g_autoptr(State) state = table_with(GERMANY, "set Bavaria temperature=10\nset FR1 at=Torgau");
    CHECK_TEXT(force(state, "BA1")->side->name, "Coalition");
    CHECK_TEXT(town(state, "Regensburg")->holder->name, "Coalition");
    CHECK(town(state, "Torgau")->holder->neutral);
}

TEST(either_side_can_win)
{
    g_autoptr(State) french = table_with(
        GERMANY, "set Berlin holder=French\nset Hamburg holder=French\nset Sweden temperature=10");
    ENTER(french, "set Prussia temperature=10");
    CHECK(!french->campaign->over);
    ENTER(french, "set Mecklenburg temperature=10");
    CHECK_TEXT(french->campaign->winner->name, "French");
    g_autoptr(State) allies =
        table_with(GERMANY, "set Magdeburg holder=Coalition\nset Erfurt holder=Coalition\nset "
                            "Frankfurt holder=Coalition");
    CHECK_TEXT(allies->campaign->winner->name, "Coalition");
}

TEST(france_has_no_gauge_and_battalions_are_not_men)
{
    CHECK_REFUSED(GERMANY, "", "set France temperature=10", "France has no gauge");
    CHECK_REFUSED(GERMANY, "rule combat.on=yes\nset PR2 at=Erfurt", "fight PR2 FR2 4",
                  "set FORCE men=N");
}
