#include "program.h"

#include "base/text.h"

#include <string.h>

/* Each unit's first fields as the export has them, or the refusal. */
static const char *read_army(const char *text, const char *options, const char *fields)
{
    file_put("Blue.csv", text);
    return shell("rm -rf g; halfbound new g --army Blue.csv %s 2>&1 >told && halfbound -C g export "
                 "units | sed 1d | cut -d, -f%s",
                 options, fields)
        .out;
}

TEST(only_a_name_is_needed_and_the_rest_is_told)
{
    CHECK_TEXT(read_army("Regiment,Notes\nFoot,x\nFoot\n", "", "1,4,5,7-9"),
               "Blue,B1,Foot,infantry,4,seasoned\nBlue,B2,Foot,infantry,4,seasoned\n");
    CHECK_HAS(file_text("told"), "Columns used: Regiment as name\n  Columns ignored: Notes\n");
    CHECK_HAS(file_text("told"), "no side: Blue, from the file's name");
    CHECK_HAS(file_text("told"), "no arm for 2 units: infantry");
    CHECK_HAS(file_text("told"), "line 3: only a name, and read as a unit");
}

TEST(the_usual_headings_and_values_are_known)
{
    CHECK_TEXT(read_army("Army;Division;Brigade;Regiment;Type;Grade;Strength\nN;D;B;a;I;Raw;250\nn;"
                         "D;B;b;Light Horse;Guard;1.200\nN;D;;c;Horse Art.;Line;n/a\n",
                         "", "1-3,5,7-9,14"),
               "N,D,B,a,infantry,2,green,250\nN,D,B,b,cavalry,6,elite,1200\nN,D,,c,artillery,1,"
               "seasoned,\n");
}

TEST(titles_totals_and_merged_cells_are_understood_and_told)
{
    CHECK_TEXT(read_army("sep=,\nMy army, "
                         "1813\n\nSide,Division,Unit,Men\nRed,First,a,100\n,,b,100\nTotal,,,"
                         "200\nSide,Division,Unit,Men\nBlue,Second\n,,\"c\nd\",300\n",
                         "", "1,2,5"),
               "Red,First,a\nRed,First,b\nBlue,Second,c d\n");
    CHECK_HAS(file_text("told"), "Read 3 units from Blue.csv: Red (2) and Blue (1).");
    CHECK_HAS(file_text("told"), "lines 1 and 2: skipped as a title");
    CHECK_HAS(file_text("told"), "line 7: skipped as a total");
    CHECK_HAS(file_text("told"), "line 8: skipped as the headings again");
    CHECK_HAS(file_text("told"), "lines 6 and 10: side or formation taken from the row above");
}

TEST(what_is_not_known_is_refused_with_the_option_that_helps)
{
    const char *army = "Title,Unit Title,Size,Type\nx,\"a\nb\",400,I\nx,c,300,HA\nx,d,300,HA\n";
    const char *told = read_army(army, "", "5");
    CHECK_HAS(told, "--column size= --column men=\"Size\"");
    CHECK_HAS(told, "Blue.csv:4:9: error: Type cannot be \"HA\"");
    CHECK_LACKS(told, "Blue.csv:5");
    CHECK_TEXT(read_army(army,
                         "--column name='unit title' --column men=Size --column arm:ha=artillery",
                         "5,7,14"),
               "a b,infantry,400\nc,artillery,300\nd,artillery,300\n");

    CHECK_HAS(read_army("Einheit,Art\na,b\n", "", "5"),
              "--column name=\"HEADING\"; this row has Einheit and Art");
    CHECK_HAS(read_army("Unit,Men\na,1\n,2\n", "", "5"),
              "Blue.csv:3:1: error: this row has no name");
    CHECK_HAS(read_army("Unit,Men\na,1,200\n", "", "5"), "this cell has no heading");
    CHECK_HAS(read_army("ID,Unit\n1,a\n", "", "5"), "--column id=");
    CHECK_HAS(read_army("Unit,Class,FF\na,green,20\n", "", "5"), "20 is veteran, not green");
    CHECK_HAS(read_army("Unit\na\n", "--column men=Man", "5"), "no column is headed Man");
    CHECK_HAS(read_army("Unit\na\n", "--column nme=Unit", "5"), "did you mean name?");
    CHECK_HAS(read_army("PK\3\4", "", "5"), "the file is damaged");
    CHECK_HAS(read_army("", "", "5"), "the file is empty");
    CHECK(!g_file_test("g", G_FILE_TEST_EXISTS));
}

TEST(seven_thousand_rows_come_through_by_new_and_by_add)
{
    g_autoptr(GString) army = g_string_new("side;name;arm\n");
    for (int i = 0; i < 7000; i++)
        g_string_append_printf(army, "%c;Regiment %d;%c\n", "UC"[i % 2], i % 50, "ICA"[i % 3]);
    CHECK_INT(strlen(read_army(army->str, "", "1")), 2 * 7000);
    DO("-C g add --army Blue.csv");
    CHECK_TEXT(
        shell("grep -c ^add g/journal.txt; halfbound -C g export units | tail -1 | cut -d, -f4")
            .out,
        "7000\nC7000\n");
}

TEST(a_spreadsheet_adds_to_a_scenarios_own_formations)
{
    file_put("more.csv", "side,division,formation,unit,id\nfrench,Foot Division,Left "
                         "Wing,a\nBritish,New,,b\nSaxon,,,c\nFrench,,,d,F5\n");
    const char *armies = "halfbound -C %s export units";
    CHECK_TEXT(shell("halfbound new one --from '%s' --army more.csv; halfbound new two --from "
                     "'%s'; halfbound -C two add --army more.csv",
                     in_tree("tests/files/ford.xml"), in_tree("tests/files/ford.xml"))
                   .err,
               "");
    CHECK_HAS(shell(armies, "one").out, "\nFrench,Foot Division,Left Wing,F6,a,");
    CHECK_TEXT(shell(armies, "two").out, shell(armies, "one").out);
    CHECK_TEXT(shell("halfbound -C one status 'Left Wing' | grep -c infantry").out, "2\n");
}

TEST(exported_units_are_read_back_as_the_same_armies)
{
    for (const char *const *from = NAMES("tests/files/ford.xml", "tests/files/allies.xml",
                                         "scenarios/river-drou", "scenarios/ceris-romagna");
         *from; from++) {
        CHECK_TEXT(
            shell("rm -rf a b; halfbound new a --title T --from '%s'; halfbound -C a add French "
                  "'=Total; \"x\"' side=new division=A formation='B › C' size=small men=900 hits=3;"
                  "halfbound -C a export units -o u.csv; halfbound new b --title T --army u.csv",
                  in_tree(*from))
                .err,
            "");
        CHECK_TEXT(json_at("-C b status", "units"), json_at("-C a status", "units"));
        CHECK_TEXT(DO("-C b export units").out, DO("-C a export units").out);
    }
}

TEST(hits_and_events_are_exported_with_their_place_in_the_battle)
{
    begin_game("ford");
    file_put("day.txt", "battle Ford\nadmin\nadmin F3/2 90\nnote -fled\n");
    DO("enter day.txt");
    CHECK_TEXT(DO("export hits").out,
               "line,battle,bound,active,side,id,name,test,taken,hits,destroyed\n5,Ford,1,British,"
               "French,F3,Cuirassiers,fail,4,4,no\n");
    CHECK_HAS(DO("export events").out, "\n5,Ford,1,British,test,F3,,65,90,no,,");
    CHECK_HAS(DO("export events").out, ",'-fled,");
    CHECK_TEXT(json_at("export hits", "rows.0.8"), "4");
    REFUSED("export units -o journal.txt", "the game's own files");
}

TEST(curly_quotes_from_a_word_processor_are_read_as_straight_ones)
{
    file_put("s.xml",
             "<scenario title=“The Ford”><about>a=“b”></about><side name=‘Red’><unit name=\"The "
             "“Old” Guard\" commander=“d’Erlon” stands=”3”/></side></scenario>");
    file_put("r.ini", "[fire]\nheld = “-20”\n");
    DO("new . --from s.xml --rules r.ini");
    CHECK_HAS(DO("export units").out, "Red,,,R1,The “Old” Guard,d’Erlon,infantry,3,");
    CHECK_HAS(file_text("scenario.xml"), "<about>a=“b”></about>");
    CHECK_HAS(file_text("rules.ini"), "held = -20");
}

TEST(an_order_of_battle_with_no_side_column_keeps_its_shape)
{
    CHECK_TEXT(read_army("Corps,Division,Brigade,Regiment\nI,1st,A,a\n,,,b\n,,B,c\n,,,Division "
                         "total\nII,1st,A,d\n",
                         "", "2,3,5"),
               "1st,A,a\n1st,A,b\n1st,B,c\n1st (II),A,d\n");
    CHECK_HAS(file_text("told"), "line 6: the corps added");
    CHECK_HAS(read_army("Unit,Bases,,Unit,Bases\na,1,,b,2\n", "", "5"), "two columns of names");
    CHECK_HAS(
        shell(
            "printf 'Side,Unit\\nUnoin,a' > u.csv; halfbound new w --from stone-wall --army u.csv")
            .out,
        "Unoin (a NEW side, 1)");
}

TEST(curly_quotes_round_a_cell_are_quotes)
{
    CHECK_TEXT(read_army("name,stands\n“Lützow, Freikorps” ,3\n“Iron” Brigade,“2”", "", "5-"),
               read_army("name,stands\n\"Lützow, Freikorps\",3\n\"“Iron” Brigade\",2", "", "5-"));
    CHECK_HAS(read_army("name\n\"“Old Guard”\"\n", "", "5"), "\"“Old Guard”\"");
}

TEST(a_spreadsheet_added_is_undone_and_redone_whole)
{
    begin_game("ford");
    file_put("Blue.csv", "name\nOne\nTwo\nThree\n");
    DO("add French Before id=BEF");
    const char *before = json_at("status", "units");
    DO("add --army Blue.csv");
    const char *after = json_at("status", "units");
    CHECK_HAS(DO("undo").out, "the other 2 units");
    CHECK_TEXT(json_at("status", "units"), before);
    DO("undo");
    DO("redo");
    CHECK_TEXT(json_at("status", "units"), before);
    DO("redo");
    CHECK_TEXT(json_at("status", "units"), after);
}

TEST(ditto_is_the_cell_above_and_a_full_stop_makes_no_new_side)
{
    CHECK_TEXT(read_army("Side,Nation,Unit,Type\nFrench,Poland,a,Horse\nditto,do.,b,Foot\nFrench.,"
                         "Italy,c,\"\"\"\"\n,,d,Foot\nBritish,,e,Foot\n",
                         "", "1,5,7,16"),
               "French,a,cavalry,Poland\nFrench,b,infantry,Poland\nFrench,c,infantry,Italy\nFrench,"
               "d,infantry,Italy\nBritish,e,infantry,\n");
    CHECK_HAS(read_army("Unit,Type,Notes\na,\",x\nb,\",y\n", "", "5"),
              "Blue.csv:2:3: error: a ditto mark");
}

TEST(headings_may_change_but_the_separator_may_not)
{
    CHECK_TEXT(
        read_army(
            "Side,Unit,Commander\nF,Ligne,Ney\nCommander,Unit,Type,Side\nPicton,Greys,Horse,B\n",
            "", "1,5-7"),
        "F,Ligne,Ney,infantry\nB,Greys,Picton,cavalry\n");
    CHECK_HAS(read_army("Unit,Type,Men\na;Foot;100\n", "", "5"), "another separator");
    CHECK_HAS(read_army("Unit\tType\tMen\na,Foot,100\n", "", "5"), "another separator");
    CHECK_TEXT(read_army("Unit;Type;Men\nFoot, 1st\n", "", "5"), "\"Foot\n");
    CHECK_TEXT(read_army("| Unit | Men |\n|:--|--:|\n| a | 100 |\n", "", "5"), "a\n");
}

TEST(only_a_real_total_is_skipped)
{
    CHECK_TEXT(read_army("Side,Unit,Men\nRed,Total War Brigade,300\nRed,b,400\nRed,Total "
                         "engaged,700\nRed,Total Red,1\nRed,Grand total,1\n",
                         "", "5"),
               "Total War Brigade\nb\n");
}

TEST(two_commanders_make_two_divisions)
{
    CHECK_TEXT(read_army("Side,Division,Div. "
                         "Commander,Unit\nA,Horse,Lumley,a\nA,Horse,Loy,b\nA,Horse,,c\nA,Horse,Gen."
                         " Lumley,d\nA,,,e\n",
                         "", "2,5"),
               "Horse,a\nHorse,d\nHorse (Loy),b\nHorse (Loy),c\n,e\n");
    CHECK_HAS(file_text("told"), "line 6: a unit with no division");
}

TEST(an_outline_with_totals_counts_its_men_once)
{
    CHECK_TEXT(read_army("Unit,Men\n1st Division,\"2,000\"\n1st Brigade,1100\n10th,600\n11th,500\n"
                         "2nd Brigade,900\n12th,500\n13th,400\n",
                         "", "2,5"),
               "1st Division,10th\n1st Division,11th\n1st Division,12th\n1st Division,13th\n");
}

TEST(a_doubtful_outline_is_warned_of_but_a_chance_sum_is_not)
{
    CHECK_HAS(
        read_army("Unit,Men\n1st Brigade,1100\n10th,600\n11th,500\n2nd Brigade,700\n", "", "5"),
        "Blue.csv:2:1: warning: 1st Brigade has just the men");
    CHECK_LACKS(
        read_army("Unit,Men\n1st Brigade,1000\n2nd Brigade,500\n3rd Brigade,500\n", "", "5"),
        "warning");
}

TEST(the_nation_is_shown_where_it_tells_two_units_apart)
{
    read_army("Unit,Nation\n10th,France\n10th,Prussia\n11th,Saxony\n", "", "5");
    CHECK_HAS(DO("-C g status").out, "10th (Prussia)");
    CHECK_LACKS(DO("-C g status").out, "Saxony");
    DO("-C g print cards");
    CHECK_HAS(pdf_text("g/output/cards.pdf"), "Prussia · Blue");
}

TEST(a_code_page_is_assumed_aloud_or_named)
{
    CHECK_TEXT(read_army("Unit\nPu\xB3k\n", "", "5"), "Pu³k\n");
    CHECK_HAS(file_text("told"), "read as Windows-1252, which gives \"Pu³k\"");
    CHECK_TEXT(read_army("Unit\nPu\xB3k\n", "--encoding windows-1250", "5"), "Pułk\n");
    CHECK_HAS(read_army("Unit\na\n", "--encoding klingon", "5"), "no encoding called klingon");
}

TEST(other_formats_are_named)
{
    CHECK_HAS(read_army("<?xml version=\"1.0\"?><roster "
                        "xmlns=\"http://www.battlescribe.net/schema/rosterSchema\"/>",
                        "", "5"),
              "a BattleScribe file, a format that is not read");
    CHECK_HAS(read_army("<army>\n<unit name=\"a\"/></army>", "", "5"),
              "XML or a web page, a format that is not read");
    CHECK_HAS(read_army("---\nunits:\n  - name: a\n", "", "5"), "YAML, a format that is not read");
}

TEST(one_command_mends_every_unknown_value)
{
    const char *told = read_army(
        "Unit,Type,Quality\na,W1,Shaky\nb,W2,vetran\nc,W3,\nd,W4,\ne,W5,\nf,W6,\ng,Kid's,\n", "",
        "5");
    CHECK_HAS(told, "9 values are not understood");
    CHECK(shell("%s", strstr(told, "halfbound new g")).status == 0);
    CHECK_TEXT(json_at("-C g status", "units.B2.class"), "\"veteran\"");
    CHECK_TEXT(read_army("Unit,Type,Rating\na,Grenadiers,2nd rate\nb,Horse Grenadiers,Grenadiers\n",
                         "", "7,9"),
               "infantry,seasoned\ncavalry,elite\n");
    CHECK_TEXT(read_army("Unit,Rating\na,7\n", "", "9"), "seasoned\n");
}

TEST(files_whose_names_begin_alike_get_their_own_letters)
{
    file_put("army-red.csv", "Unit\na\n");
    file_put("army-blue.csv", "Unit\nb\n");
    DO("new g --army army-red.csv --army army-blue.csv");
    CHECK_TEXT(shell("halfbound -C g export units | sed 1d | cut -d, -f4,5").out, "R1,a\nB1,b\n");
}

static const char *units_of(const char *sheet)
{
    file_put("Red.csv", sheet);
    shell("rm -rf g");
    DO("new g --army Red.csv");
    return shell("halfbound -C g export units | sed 1d | cut -d, -f2,3,5").out;
}

TEST(an_outline_with_no_totals_gives_formations)
{
    CHECK_TEXT(units_of("Unit,Commander,Men\nI Corps,Alpha,\n1st Brigade,Beta,\n10th "
                        "Line,,600\n11th Line,,500\n2nd Brigade,,\n12th Line,,800\n"),
               "I Corps,1st Brigade,10th Line\nI Corps,1st Brigade,11th Line\nI Corps,2nd "
               "Brigade,12th Line\n");
    CHECK_TEXT(
        units_of("Unit\n1st Division\n1st Brigade\n2nd Brigade\n2nd Division\nHussar Brigade\n"),
        "1st Division,,1st Brigade\n1st Division,,2nd Brigade\n2nd Division,,Hussar Brigade\n");
    CHECK_TEXT(units_of("Unit\nGuards Brigade\nHussars\n"), ",,Guards Brigade\n,,Hussars\n");
    CHECK_TEXT(units_of("Unit,Men\nIron Brigade,\nHussars,400\nIrish Brigade,900\n"),
               ",,Iron Brigade\n,,Hussars\n,,Irish Brigade\n");
}

TEST(the_one_column_that_could_hold_the_units_names_is_taken)
{
    CHECK_TEXT(
        units_of(
            "Truppenteil,Type,Men,Notes\nGarde,Foot,600,red coats\nHusaren,Horse,300,to paint\n"),
        ",,Garde\n,,Husaren\n");
}
