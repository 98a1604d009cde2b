#include "program.h"

static void play_series(void)
{
    DO("new . --from stone-wall --seed 1");
    file_put("series.txt",
             "battle \"The Stone Wall\" date=1862-06-01\nfragility C1 1\nadmin C1 f "
             "won=U1:C1\nnote C1 ran\nend winner=Union\nreview accept\n"
             "battle \"Miller's Ford\" date=1862-06-14\nguns Reserve distance=1 2 "
             "6\nadmin\nadmin\nend draw\n"
             "add Union \"20th Maine\"\nbattle Third date=1862-07-02\nend winner=Union\n");
    DO("enter series.txt");
}

TEST(the_diary_binds_every_battle_and_the_service_records)
{
    play_series();
    DO("print diary");
    const char *text = pdf_text("output/diary.pdf");
    CHECK_HAS(text, "1 June 1862 to 2 July 1862");
    CHECK_HAS(text, "Union 2 1 0 9 0");
    CHECK_HAS(text, "Orchard Hill");
    CHECK_HAS(text, "Valley Battery at the home edge");
    CHECK_HAS(text, "7 seasoned −1, as green down to 6, now green had a bad day; lost 1 melee");
    CHECK_HAS(text, "C1 7th Virginia · green, 6");
    CHECK_TEXT(
        shell("qpdf --qdf --object-streams=disable output/diary.pdf - | grep -ac '/Subtype /Link'")
            .out,
        "4\n");
    CHECK_TEXT(shell("qpdf --json --json-key=outlines output/diary.pdf | grep -c '\"title\"'").out,
               "5\n");
}

TEST(a_battle_printed_alone_has_the_pages_that_it_has_in_the_diary)
{
    play_series();
    DO("print diary --duplex");
    DO("print diary --duplex \"Miller's Ford\"");
    const char *alone = pdf_text("output/diary-extra.pdf");
    CHECK_LACKS(alone, "The Stone Wall");
    CHECK_HAS(pdf_text("output/diary.pdf"), alone);
    CHECK_HAS(shell("pdftotext -f 5 -l 5 output/diary.pdf -").out, "A draw after one bound");
    DO("print diary records contents");
    CHECK_LACKS(pdf_text("output/diary-extra.pdf"), "Orchard Hill");
    REFUSED("print diary Thrid", "did you mean Third?");
}

TEST(review_alone_shows_each_proposal_with_its_reason_and_notes)
{
    begin_game("ford");
    file_put("day.txt", "battle Ford\nadmin won=F3:B1\nnote F3 took a colour\nend draw\n");
    DO("enter day.txt");
    const char *journal = file_text("journal.txt");
    CHECK_TEXT(
        json_at("review", "proposals.3"),
        "{\"unit\":\"F3\",\"proposal\":\"up\",\"before\":10,\"after\":11,\"class\":\"seasoned\","
        "\"reason\":\"won 1 melee\",\"notes\":[{\"text\":\"F3 took a colour\"}]}");
    CHECK_HAS(DO("review").out, "You noted: F3 took a colour");
    CHECK_TEXT(file_text("journal.txt"), journal);
}

TEST(the_setup_page_has_the_plan_the_armies_and_the_piles)
{
    DO("new . --from ceris-romagna");
    DO("print setup");
    CHECK_HAS(pdf_text("output/setup.pdf"), "Boii · sector 2");
    CHECK_HAS(DO("battle Ceris sector=9 from=15 warning=1").out,
              "Rome (20 units) against Carthage (8)");
    DO("call 3=8 8=6 2=6");
    DO("print setup");
    const char *text = pdf_text("output/setup.pdf");
    CHECK_HAS(text, "Olive Grove");
    CHECK_HAS(text, "Carthage 3 N 7 d8 0");
    CHECK_LACKS(text, "Boii");
}

TEST(a_games_own_plan_and_form_stand_in_for_the_shipped_ones)
{
    DO("new . --from river-drou --grid 6x3");
    CHECK_HAS(file_text("scenario.xml"), "<grid columns=\"6\" rows=\"3\">");
    file_edit("scenario.xml", "<plan name=", "<plan type=\"position\" number=\"4\" name=");
    DO("battle A type=position");
    CHECK_HAS(DO("layout 4").out, "The Three Bridges");
    shell("mkdir forms");
    file_put("forms/setup.xml", "<form><body><text>Mine: {plan.name}</text></body></form>");
    DO("print setup");
    CHECK_HAS(pdf_text("output/setup.pdf"), "Mine: The Three Bridges");
    file_edit("scenario.xml", "at=\"13,23\"", "at=\"13,93\"");
    REFUSED("status", "cannot have 13,93");
}
