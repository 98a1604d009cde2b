#include "program.h"

#include "base/text.h"

#include <string.h>
#include <zip.h>

/* `parts` are name, text, name, text and so on. */
static void put_zip(const char *path, const char *const *parts)
{
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; *parts; parts += 2)
        zip_file_add(zip, parts[0], zip_source_buffer(zip, parts[1], strlen(parts[1]), 0), 0);
    CHECK(zip_close(zip) == 0);
}

static void put_xlsx(const char *rows)
{
    put_zip("a.xlsx", NAMES("xl/workbook.xml", "<w xmlns:r='r'><sheet name='Sheet1' r:id='x'/></w>",
                            "xl/_rels/workbook.xml.rels",
                            "<r><Relationship Id='x' Target='s.xml'/></r>", "xl/s.xml",
                            TEXT("<s><row><c t='inlineStr'><is><t>Unit</t></is></c><c "
                                 "t='inlineStr'><is><t>Men</t></is></c></row>%s</s>",
                                 rows)));
}

static const char *refusal(const char *path)
{
    const Run run = shell("halfbound new g --army %s", path);
    CHECK(run.status == 1 && !g_file_test("g", G_FILE_TEST_EXISTS));
    return run.err;
}

/* Both files were saved by LibreOffice 7.4. They have a merged title, merged divisions, a formula,
 * a comment, mixed type in a cell, a percentage, a sheet of notes and a hidden sheet. */
TEST(both_kinds_of_workbook_give_the_same_armies)
{
    for (const char *const *kind = NAMES("xlsx", "ods"); *kind; kind++) {
        const Run run = DO(
            TEXT("new %s --rules own --army '%s.%s'", *kind, in_tree("tests/files/armies"), *kind));
        CHECK_HAS(run.out, "Skipped the sheet Notes");
        CHECK_TEXT(
            shell("halfbound -C %s export units | sed 1d | cut -d, -f1,2,4,5,7,14,23", *kind).out,
            "Prussia,Vanguard,P1,Füsiliere,infantry,640,Morale: 85%\n"
            "Prussia,Vanguard,P2,Black Hussars,cavalry,300,Morale: 70%\n"
            "Prussia,Main,P3,Line,infantry,500,Morale: 60%\n"
            "Prussia,Main,P4,Line,infantry,500,Morale: 60%\n"
            "Poland,,O1,Ułani,cavalry,,\n");
    }
}

TEST(inline_strings_are_read_and_a_formula_needs_its_value)
{
    put_xlsx("<row r='7'><c t='str'><f>x</f><v>=Foot</v></c><c><f>B1*2</f></c></row>");
    CHECK_HAS(refusal("a.xlsx"), "a.xlsx [Sheet1]:7:8: error: this cell's formula has no value");
    put_xlsx(
        "<row r='7'><c t='str'><f>x</f><v>=Foot</v></c><c><v>640.00000000000011</v></c></row>");
    DO("new g --army a.xlsx");
    CHECK_TEXT(json_at("-C g status", "units.A1.name"), "\"=Foot\"");
    CHECK_TEXT(json_at("-C g status", "units.A1.men"), "640");
}

TEST(a_damaged_workbook_is_refused_by_name)
{
    shell("head -c 3000 '%s' >cut.xlsx; echo Unit >text.ods", in_tree("tests/files/armies.xlsx"));
    CHECK_HAS(refusal("cut.xlsx"), "cut.xlsx: error: the file is damaged");
    CHECK_HAS(refusal("text.ods"), "text.ods: error: the file is damaged");
    put_xlsx("<row><c t='s'><v>5</v></c></row>");
    CHECK_HAS(refusal("a.xlsx"), "the file is damaged");
    put_zip("b.ods", NAMES("content.xml", "<!DOCTYPE d [<!ENTITY a 'b'>]><d>&a;</d>"));
    CHECK_HAS(refusal("b.ods"), "the file is damaged");
}

TEST(a_workbook_past_a_limit_is_refused_by_name)
{
    g_autofree char *spaces = g_strnfill(33 << 20, ' ');
    put_zip("b.ods", NAMES("content.xml", spaces));
    CHECK_HAS(refusal("b.ods"), "b.ods: error: over the limit of 32 MB, once it is unpacked");
    put_zip("b.ods",
            NAMES("content.xml",
                  "<d><table><table-row number-rows-repeated='1000000'><table-cell "
                  "number-columns-repeated='999'><p>x</p></table-cell></table-row></table></d>"));
    CHECK_HAS(refusal("b.ods"), "over the limit of 500,000 cells");
}

TEST(a_workbook_is_found_by_its_relationships_and_read_as_it_is_shown)
{
    put_zip("a.xlsx",
            NAMES("_rels/.rels",
                  "<r><Relationship Id='a' Type='x/officeDocument' Target='/b/book.xml'/></r>",
                  "b/book.xml",
                  "<w xmlns:r='r'><workbookPr date1904='1'/><sheet name='Red' r:id='x'/></w>",
                  "b/_rels/book.xml.rels",
                  "<r><Relationship Id='x' Target='../my%20sheet.xml'/><Relationship Id='y' "
                  "Type='x/styles' Target='looks.xml'/></r>",
                  "b/looks.xml",
                  "<s><numFmts><numFmt numFmtId='164' "
                  "formatCode='0.0,&quot;k&quot;'/></numFmts><cellXfs><xf/><xf numFmtId='15'/><xf "
                  "numFmtId='164'/></cellXfs></s>",
                  "my sheet.xml",
                  "<s><row><c t='str'><v>Unit</v></c><c t='str'><v>Men</v></c></row><row><c "
                  "s='1'><v>4</v></c><c s='2'><v>1240</v></c></row>"
                  "<row><c t='str'><v>A_x000A_B_xD83D__xDC0E_</v></c></row></s>"));
    DO("new g --army a.xlsx");
    CHECK_TEXT(json_at("-C g status", "units.0.name"), "\"5-Jan-04\"");
    CHECK_TEXT(json_at("-C g status", "units.0.men"), "1240");
    CHECK_TEXT(json_at("-C g status", "units.1.name"), "\"A B🐎\"");
    shell("rm -r g");
    put_xlsx("<row><c t='e'><v>#SPILL!</v></c></row>");
    CHECK_HAS(refusal("a.xlsx"), "2:1: error: this cell's formula has no value");
}

TEST(a_kmz_is_read_whatever_its_kml_is_called)
{
    put_zip("m.kmz", NAMES("files/legend.kml", "<kml/>", "War.KML",
                           file_text(in_tree("tests/files/web-map.kml"))));
    shell("printf 'Side,Unit,Location\\nRed,a,0101\\nBlue,b,0202\\n' >f.csv");
    DO(TEXT("new plain --army f.csv --map '%s'", in_tree("tests/files/web-map.kml")));
    DO("new g --army f.csv --map m.kmz");
    CHECK_TEXT(file_text("g/scenario.xml"), file_text("plain/scenario.xml"));
}
