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
              "towns.csv:3:14: error: Bury is held by Bleu");
    CHECK_HAS(begin(FORCES, TEXT("%sBurry,52.5,-1\n", head), ""),
              "forces.csv:4:7: error: the map has no place called bury");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,52.5W,-1\n", head), ""), "cannot be a latitude");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,,\n", head), ""), "nothing says where Bury is");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,52.03,-2\n", head), "--km 50"),
              "make the hexes smaller with --km");
    CHECK_HAS(begin(FORCES, TEXT("%sBury,52.5,-2.5,,yes\nCowes,52.3,12\n", head), ""),
              "towns.csv:4:1: warning: Cowes is");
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

TEST(a_town_that_is_listed_twice_is_one_and_a_namesake_is_told_apart)
{
    const char *said = begin(FORCES, "Name,Hex\nAton,0202\nBury,0505\nAton,0202\nBury,0808\n", "");
    CHECK_HAS(said, "Aton is listed twice, and is one town.");
    CHECK_HAS(said, "That of line 5 is called Bury 2.");
    CHECK_TEXT(json_at("-C g status", "places.2.hex"), "\"0808\"");
    CHECK_TEXT(json_at("-C g status", "places.3"), "(absent)");
}

TEST(the_one_column_that_could_hold_the_towns_names_is_taken)
{
    CHECK_HAS(begin(FORCES, "Ort,Hex,Notes\nAton,0202,a mill\nBury,0505,a ford\n", ""),
              "Took the column Ort of towns.csv");
    const char *two = "Ort,Amt,Hex\nAton,North,0202\nBury,South,0505\n";
    CHECK_HAS(begin(FORCES, two, ""), "--column town=");
    CHECK_HAS(begin(FORCES, two, "--column town=Ort"), "Started");
}

TEST(a_raid_has_hexes_of_half_a_kilometre)
{
    const char *towns = "Name,Lat,Long\nAton,52,-2\nBury,52.02,-2\n";
    CHECK_HAS(begin(FORCES, towns, "--km 0,5"), "by 8 hexes of 0.5 km");
    DO("-C g print map");
    CHECK_HAS(pdf_text("g/output/map.pdf"), "A hex is 0.5 km.");
    CHECK_HAS(begin(FORCES, towns, "--km 0"), "give a number from 0.01");
}

#define PIN(name, more, at)                                           \
    "<Placemark><name>" name "</name>" more "<Point><coordinates>" at \
    "</coordinates></Point></Placemark>"
#define TOWNS PIN("Aton", "", "4,50") PIN("Bury", "", "5,51")
#define LINE "<LineString><coordinates>4,50 4.5,50.4 5,51</coordinates></LineString>"
#define RING(points) "<LinearRing><coordinates>" points "</coordinates></LinearRing>"

/* The map's elements, or else the refusal. */
static const char *web_map(const char *content)
{
    file_put("forces.csv", FORCES);
    file_put(
        "m.kml",
        TEXT(
            "<kml xsi:schemaLocation='a'><Document><name>The Road to War</name>%s</Document></kml>",
            content));
    const Run run = shell("rm -rf g; halfbound new g --army forces.csv --map m.kml --km 10");
    return run.status == 0 ? shell("sed -n '/<map/,/<.map/p' g/scenario.xml").out : run.err;
}

TEST(a_line_has_the_kind_of_its_own_layer_and_not_of_a_word_in_its_description)
{
    CHECK_HAS(
        web_map(
            TOWNS
            "<Placemark><name>Aire</name><description>The road crosses it twice.</description>" LINE
            "</Placemark>"),
        "<river name=\"Aire\"");
    CHECK_HAS(web_map(TOWNS
                      "<Folder><name>Roads</name><Folder><name>Minor</name><Placemark><name>Cedar "
                      "Creek</name>" LINE "</Placemark></Folder></Folder>"),
              "<road name=\"Cedar Creek\"");
    CHECK_HAS(web_map(TOWNS "<Folder><name>Roads and rivers</name><Placemark><name>Aire</name>" LINE
                            "</Placemark></Folder>"),
              "<river name=\"Aire\"");
    CHECK_HAS(web_map(TOWNS "<Placemark><gx:Track><gx:coord>4 50 0</gx:coord><gx:coord>5 51 "
                            "0</gx:coord></gx:Track></Placemark>"),
              "<road at=\"50N,4E 51N,5E\"");
    const char *directions =
        web_map(TOWNS "<Folder><name>Directions from Aton to "
                      "Bury</name><Placemark><name>Directions from Aton to Bury</name>" LINE
                      "</Placemark>" PIN("Aton, Belgium", "", "4,50") "</Folder>");
    CHECK_HAS(directions, "<road at=");
    CHECK_LACKS(directions, "Belgium");
}

TEST(an_island_is_dry_land_and_a_label_is_no_town)
{
    const char *map =
        web_map(TOWNS "<Placemark><name>Great "
                      "Lake</name><MultiGeometry><Point><coordinates>4.3,50.3</coordinates></"
                      "Point><Polygon><outerBoundaryIs>" RING(
                          "4.1,50.2 4.9,50.2 4.9,50.8 4.1,50.8 "
                          "4.1,50.2") "</"
                                      "outerBoundaryIs><"
                                      "innerBoundaryIs>" RING("4.35,50.4 4.65,50.4 "
                                                              "4.65,50.6 4.35,50.6 "
                                                              "4.35,50.4") "</"
                                                                           "innerBoundaryIs"
                                                                           "></Polygon></"
                                                                           "MultiGeometry><"
                                                                           "/Placemark>");
    CHECK_HAS(map, "<lake name=\"Great Lake\" label=\"50.3N,4.3E\"");
    CHECK_LACKS(map, "<town name=\"Great Lake\"");
    DO("-C g set RF1 at=0708");
    CHECK_HAS(shell("halfbound -C g order RF1 0710").err, "0710");
    CHECK_HAS(
        shell("sed 's/ at=\"Aton\"/ at=\"0708\"/' g/scenario.xml >s.xml; halfbound check s.xml")
            .out,
        "sound");
    CHECK_HAS(
        shell("sed 's/ at=\"Aton\"/ at=\"0710\"/' g/scenario.xml >s.xml; halfbound check s.xml")
            .err,
        "no force can enter 0710");
}

TEST(a_web_maps_table_is_read_and_what_has_no_place_is_refused_by_name)
{
    CHECK_HAS(web_map(TOWNS PIN("Crewe",
                                "<ExtendedData><Data name='Side'><value>Blue</value></Data><Data "
                                "name='Victory'><value>3</value></Data><Data "
                                "name='Objective'><value/></Data></ExtendedData>",
                                "4.5,50.5")),
              "holder=\"Blue\"/>");
    CHECK_HAS(
        web_map(TOWNS PIN(
            "Crewe", "<ExtendedData><Data name='Victory'><value>3</value></Data></ExtendedData>",
            "4.5,50.5")),
        "points=\"3\"");
    CHECK_HAS(
        web_map(TOWNS "<Placemark><name>Deal</name><address>Deal, Kent</address></Placemark>"),
        "nothing says where Deal is");
    CHECK_HAS(web_map("<NetworkLink><Link/></NetworkLink>"), "only points to a map on the web");
    file_put("m.kml", "<?xml version='1.0' encoding='windows-1251'?><kml>" TOWNS PIN(
                          "\xD2\xE2\xE5\xF0\xFC", "", "4.5,50.5") "</kml>");
    DO("new h --army forces.csv --map m.kml");
    CHECK_TEXT(json_at("-C h status", "places.2.name"), "\"Тверь\"");
}
