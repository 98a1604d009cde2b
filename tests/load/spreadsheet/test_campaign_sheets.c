/* A whole campaign from sheets, and back into a workbook. */
#include "program.h"

#include "base/text.h"

#define FORCES                                                          \
    "Side,Nation,Force,Location,Leader,Rating,Prize,Arrives,Unit,Men\n" \
    "Red,Redland,Army,West,King,+1,yes,,Guards,6000\nBlue,Azuria,Field,East,Dorn,0,,,Foot,3000\n"
#define RELIEF(when) "Blue,Cyania,Relief,South,Eck,-1,," when ",Militia,2500\n"
#define TOWNS                                                                                      \
    "Name,Hex,Holder,Points,Fortress,Food\nWest,0203,Red,5,,600\nMid,0603,,2,,\nEast,1003,Blue,4," \
    "yes,\nSouth,0606,Blue,,,\n"
#define NATIONS "Nation,Side,Temperature,Capital\nAzuria,Blue,1,East\nCyania,Blue,5,South\n"

/* What `new` says, or its refusal. */
static const char *begin(const char *forces, const char *more, const char *options)
{
    file_put("forces.csv", forces);
    file_put("towns.csv", TOWNS);
    file_put("more.csv", more);
    return shell("rm -f journal.txt scenario.xml rules.ini; halfbound new . --seed 1 --army "
                 "forces.csv --map towns.csv --map more.csv %s 2>&1",
                 options)
        .out;
}

TEST(a_column_switches_its_mechanism_on_and_nobody_starves)
{
    const char *said = begin(FORCES RELIEF("4"), NATIONS, "");
    CHECK_HAS(said, "Switched on: activation, for the leaders' ratings; politics; food; sieges, "
                    "for the fortresses.");
    CHECK_HAS(said, "Blue is the coalition");
    CHECK_HAS(said, "with no gauge: Redland.");
    CHECK_TEXT(json_at("status", "places.2.fortress"), "true");
    DO("next 30 roll");
    CHECK_TEXT(json_at("status", "forces.0.men"), "6000");
    CHECK_TEXT(json_at("status", "forces.2.men"), "2500");
    DO("next 99 roll");
    CHECK_TEXT(status_of("campaign.winner"), "\"Red\"");
    CHECK_TEXT(status_of("campaign.result"), "\"its towns are worth more points\"");
}

TEST(a_force_arrives_in_its_turn_or_on_its_day)
{
    begin(FORCES RELIEF("18 June 1815"), NATIONS, "--start 1815-06-15");
    CHECK_TEXT(json_at("status", "forces.2.at"), "null");
    CHECK_HAS(DO("status").out, "Yet to arrive: BF2 Relief, at South in turn 4.");
    DO("set BF1 at=none");
    CHECK_TEXT(status_of("campaign.over"), "false");
    CHECK_HAS(DO("wait roll").out, "BF2 arrives at South.");
    CHECK_TEXT(status_of("campaign.turn"), "4");
    CHECK_HAS(begin(FORCES RELIEF("18 June 1815"), NATIONS, ""),
              "forces.csv:4:34: error: 18 June 1815 is a date, and the campaign has no first day");
}

TEST(the_troops_of_a_nation_that_has_left_never_arrive)
{
    begin(FORCES RELIEF("3"), NATIONS, "");
    DO("set Cyania temperature=10");
    DO("next 4 roll");
    CHECK_TEXT(json_at("status", "forces.2.at"), "null");
    CHECK_TEXT(json_at("status", "forces.2.arrives"), "null");
}

TEST(only_a_fortress_is_besieged)
{
    begin(FORCES, "Setting,Value\nactivation.on,no\n", "");
    DO("set RF1 at=East");
    CHECK_TEXT(json_at("status", "places.2.besieged"), "true");
    DO("set RF1 at=West then set BF1 at=South then set RF1 at=South");
    CHECK_TEXT(json_at("status", "places.3.besieged"), "false");
    CHECK_HAS(DO("status").out, "the contact at South");
}

TEST(reinforcements_land_with_rations_and_no_town_raises_recruits)
{
    begin(FORCES, "Side,Name,Men,Every,At\nBlue,Drafts,500,2 turns,south\n", "");
    DO("next 4 roll");
    CHECK_TEXT(json_at("status", "forces.2.men"), "1000");
    CHECK_TEXT(json_at("status", "forces.2.food"), "200");
    CHECK_TEXT(json_at("status", "forces.3"), "(absent)");
}

TEST(a_fault_is_told_at_its_cell)
{
    CHECK_HAS(begin(FORCES, "Nation,Side,Temperature\nAzuria,Blue,warm\n", ""),
              "more.csv:2:13: error: temperature cannot be \"warm\"");
    CHECK_HAS(begin(FORCES, "Nation,Side,Capital\nAzuria,Blue,Eest\n", ""),
              "more.csv:2:13: error: the map has no place called Eest");
    CHECK_HAS(begin(FORCES, "Nation,Side\nAzuria,Bleu\n", ""), "more.csv:2:8: error:");
    CHECK_HAS(begin(FORCES, "Side,Name,Every,At\nBlue,Drafts,,East\n", ""),
              "this row of Reinforcements has no Every");
    CHECK_HAS(begin(FORCES, "Setting,Value\nfood.yeild,3\n", ""), "did you mean food.yield?");
    CHECK_HAS(begin(FORCES, "Result,Winner,Condition,Town\nIt falls,Red,takes,East\n", ""),
              "more.csv:2:14: error: Condition cannot be");
    CHECK_HAS(begin(FORCES RELIEF("soon"), NATIONS, ""),
              "forces.csv:4:34: error: arrives cannot be");
    CHECK(!g_file_test("journal.txt", G_FILE_TEST_EXISTS));
}

TEST(each_shipped_campaign_comes_back_from_its_workbook_and_plays_the_same)
{
    for (const char *const *name = NAMES("texas-1836", "germany-1813", "etrusia", "belgium-1815");
         *name; name++) {
        shell("rm -rf a b w.xlsx");
        DO(TEXT("new a --from %s --seed 1", *name));
        DO("-C a export campaign -o w.xlsx");
        DO("new b --from w.xlsx --seed 1");
        CHECK_TEXT(DO("-C b status --json").out, DO("-C a status --json").out);
        CHECK_TEXT(DO("-C b simulate --games 2").out, DO("-C a simulate --games 2").out);
    }
}

TEST(an_export_keeps_arrivals_and_a_name_is_no_formula)
{
    begin(FORCES "Blue,Cyania,Relief,South,,,,4,=SUM(A1)_x0041_,2500\n", NATIONS, "");
    DO("export campaign -o w.xlsx");
    DO("new b --from w.xlsx --seed 1");
    CHECK_TEXT(json_at("-C b status", "units.2.name"), "\"=SUM(A1)_x0041_\"");
    CHECK_TEXT(json_at("-C b status", "forces"), json_at("status", "forces"));
    CHECK_TEXT(json_at("-C b status", "places"), json_at("status", "places"));
    REFUSED("export campaign -o w.xlsx", "is not replaced");
    REFUSED("export campaign", "is written as an Excel workbook");
}
