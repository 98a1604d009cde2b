#include "program.h"

#include "load/spreadsheet/coordinates.h"

#include <math.h>

static const char FORCES[] =
    "Side,Force,Location,Leader,Unit,Men\nRed,Army,Aton,King,a,500\n,,,,b,300\nBlue,,bury,,c,400\n";

/* What `new` says, or its refusal. */
static const char *begin(const char *forces, const char *towns, const char *options)
{
    file_put("forces.csv", forces);
    file_put("towns.csv", towns);
    return shell("rm -rf g; halfbound new g --army forces.csv --map towns.csv %s 2>&1", options)
        .out;
}

TEST(degrees_are_read_as_people_write_them)
{
    static const struct {
        const char *text;
        double degrees;
    } sound[] = {{"-78.5", -78.5}, {"−78,5", -78.5},  {"78.5 W", -78.5},
                 {"W78.5", -78.5}, {"78°30'E", 78.5}, {"78° 30′ 36″ west", -78.51},
                 {"78 30", 78.5},  {"78.5°", 78.5}};
    double degrees = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(sound); i++)
        CHECK(coordinates_read_degrees(sound[i].text, LONGITUDE, &degrees) &&
              fabs(degrees - sound[i].degrees) < 1e-9);
    CHECK(!coordinates_read_degrees("78.5N", LONGITUDE, &degrees));
    CHECK(!coordinates_read_degrees("-78.5E", LONGITUDE, &degrees));
    CHECK(!coordinates_read_degrees("91", LATITUDE, &degrees));
    CHECK(!coordinates_read_degrees("38°70'", LATITUDE, &degrees));
    Point point;
    CHECK(coordinates_read_pair("38.5, -78.25", &point) && point.y == 38.5 && point.x == -78.25);
    CHECK(coordinates_read_pair("38°30′N 78°15′W", &point) && point.y == 38.5 && point.x == -78.25);
    CHECK(!coordinates_read_pair("38,5,78", &point));
}

TEST(two_sheets_make_a_campaign_that_can_be_played)
{
    CHECK_HAS(begin(FORCES,
                    "My towns\nTown;Lat;Long;Objective\nAton;52,0;-2,0;x\nBury;52,5;-1,0;yes\n",
                    "--km 10 --start '216-08-02 BC'"),
              "hexes of 10 km, with 2 towns");
    CHECK_TEXT(json_at("-C g status", "forces.RF1.men"), "800");
    CHECK_TEXT(json_at("-C g status", "forces.BF1.name"), "\"Blue at bury\"");
    CHECK_HAS(file_text("g/scenario.xml"), "<town name=\"Bury\" at=\"52.5N,1W\" holder=\"Blue\"/>");
    DO("-C g order Army Bury then next");
    CHECK_TEXT(json_at("-C g status", "campaign.date"), "\"216-08-03 BC\"");
    CHECK_HAS(DO("-C g status").out, "3 August 216 BC");
}

TEST(the_year_after_1_bc_is_1)
{
    begin(FORCES, "Name,Hex\nAton,203\nBury,0910\n", "--start '1-12-31 BC'");
    DO("-C g next");
    CHECK_TEXT(json_at("-C g status", "campaign.date"), "\"0001-01-01\"");
    CHECK_HAS(file_text("g/scenario.xml"), "<map columns=\"11\" rows=\"12\">");
}

TEST(a_slip_in_the_sheets_is_told_where_it_is)
{
    const char *head = "Name,Latitude,Longitude,Holder,Objective\nAton,52,-2,Red,yes\n";
    CHECK_HAS(begin(FORCES, TEXT("%sBury,52.5,-1\n", head), ""), "Red holds every objective");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,52.5,-1,Bleu,yes\n", head), ""),
              "towns.csv:3: error: Bury is held by Bleu");
    CHECK_HAS(begin(FORCES, TEXT("%sBurry,52.5,-1\n", head), ""),
              "forces.csv:4:7: error: the map has no place called bury");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,52.5W,-1\n", head), ""), "cannot be a latitude");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,,\n", head), ""), "nothing says where Bury is");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,52.03,-2\n", head), "--km 50"),
              "make the hexes smaller with --km");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,52.5,-2.5,,yes\nCowes,52.3,12\n", head), ""),
              "towns.csv:4: warning: Cowes is");
    CHECK_HAS(begin("Side,Unit\nRed,a\n", head, ""), "a column headed Location");
    CHECK_HAS(begin(FORCES, FORCES, ""), "neither places nor lines");
}

TEST(a_web_map_gives_towns_and_lines_that_are_clipped)
{
    const char *told = begin(FORCES, "Name,Holder\nBury,Blue\n",
                             TEXT("--map '%s'", in_tree("tests/files/web-map.kml")));
    CHECK_HAS(told, "with 2 towns, 1 lake, 1 road and 1 river");
    CHECK_HAS(told, "Left out 1 line");
    CHECK_HAS(told, "A side wins by holding Bury and Aton");
    CHECK_LACKS(file_text("g/scenario.xml"), "40N");
    CHECK_HAS(file_text("g/scenario.xml"), "at=\"52N,2W\" holder=\"Red\"");
}

TEST(one_workbook_may_hold_it_all)
{
    CHECK_HAS(DO(TEXT("new g --from '%s'", in_tree("tests/files/campaign.ods"))).out,
              "with 2 towns and 1 river");
    CHECK_TEXT(json_at("-C g status", "forces.BF1.at"), "\"Bury\"");
}

TEST(the_shipped_example_is_what_its_sheets_give)
{
    const char *folder = in_tree("scenarios/belgium-1815");
    shell("cp '%s'/*.csv .", folder);
    DO("new made --army forces.csv --map towns.csv --map lines.csv --km 8 --start 1815-06-15");
    CHECK_TEXT(shell("sed -n '/^  <side.*home/,$p' made/scenario.xml").out,
               shell("sed -n '/^  <side/,$p' '%s/scenario.xml'", folder).out);
    CHECK_HAS(DO(TEXT("check '%s'", folder)).out, "The scenario is sound");
}

TEST(bare_degrees_and_a_name_off_the_map_are_warned_of_and_a_wide_map_lies_sideways)
{
    file_put("s.xml", "<scenario><side name='R'/><side name='B'/><map columns='56' rows='16' "
                      "km='20' centre='14N,30E'><town name='A' at='14.5,30.4'/><region name='West' "
                      "at='-3,4'/></map></scenario>");
    CHECK_HAS(shell("halfbound check s.xml").err, "if it is, write 14.5N,30.4E");
    shell("sed -i 's/14.5,30.4/14.5N,30.4E/' s.xml");
    CHECK_HAS(DO("new g --from s.xml").err, "the name of this region is off the map");
    DO("-C g print map --paper a4");
    CHECK_HAS(shell("pdfinfo g/output/map.pdf").out, "841.89 x 595.2");
    CHECK_HAS(pdf_text("g/output/map.pdf"), "5616");
}

TEST(a_blank_formation_is_not_carried_into_another_force)
{
    const char *told =
        begin("Side,Force,Location,Division,Unit\nRed,A,Aton,First,a\n,B,Aton,,b\nBlue,C,Bury,,c\n",
              "Name,Hex,Notes\nAton,0202\nBury,0909\n", "");
    CHECK_TEXT(json_at("-C g status", "units.R2.division"), "null");
    CHECK_HAS(told, "Columns ignored in towns.csv: Notes.");
}

TEST(an_enemy_that_has_gone_back_into_the_fog_can_be_reviewed)
{
    begin(FORCES, "Name,Hex\nAton,0202\nBury,0203\nCowes,0909\n", "--seed 1");
    DO("-C g general Blue");
    DO("-C g move Army Bury then battle X then hit R1 1 then end winner=Red");
    CHECK_HAS(DO("-C g review").out, "B1 c");
}
