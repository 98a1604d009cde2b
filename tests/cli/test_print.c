#include "program.h"

#include <math.h>

static void begin_drou(void)
{
    DO("new . --from river-drou");
}

TEST(the_river_drou_sheet_is_one_page_on_either_paper)
{
    begin_drou();
    DO("battle 'The River Drou'");
    CHECK_TEXT(DO("print sheet").out, "output/sheet.pdf\n");
    DO("print sheet --paper LETTER -o letter.pdf");
    CHECK_HAS(shell("pdfinfo output/sheet.pdf").out, "(A4)");
    CHECK_HAS(shell("pdfinfo letter.pdf").out, "(letter)");
    CHECK_HAS(pdf_text("output/sheet.pdf"), "page 1 of 1");
    CHECK_HAS(pdf_text("letter.pdf"), "page 1 of 1");
    CHECK_HAS(pdf_text("letter.pdf"), "Guards Byng +10 −8 85 5/2");
}

TEST(the_sheet_has_the_rules_in_force_and_says_whose_they_are)
{
    begin_drou();
    DO("battle Drou first=British");
    DO("admin");
    DO("rule melee.caught=-35");
    DO("print sheet");
    const char *text = pdf_text("output/sheet.pdf");
    CHECK_HAS(text, "bounds 1 to 3");
    CHECK_HAS(text, "1 French");
    CHECK_HAS(text, "85 · 5/2 80 · 4/3 75 · 3/4 70 · 2/5");
    CHECK_HAS(text, "Held fire −30†");
    CHECK_HAS(text, "Out of square −35‡, the cavalry +20");
    CHECK_HAS(text, "‡ Yours.");
}

/* How far one card's id stands from the first card's, in points, across or down. */
static int pitch(const char *words, const char *id, const char *edge)
{
    double places[2];
    const char *const ids[] = {"F1", id};
    for (int i = 0; i < 2; i++) {
        g_autoptr(GRegex) pattern =
            g_regex_new(scrap(g_strdup_printf("%s=\"([0-9.]+)\".*>%s<", edge, ids[i])), 0, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        places[i] = g_regex_match(pattern, words, 0, &match)
                        ? g_ascii_strtod(scrap(g_match_info_fetch(match, 1)), NULL)
                        : 0;
    }
    return (int)lround(places[1] - places[0]);
}

TEST(cards_are_five_inches_by_three_and_four_to_a_page)
{
    begin_drou();
    const char *const papers[][2] = {{"print cards", "841.89 x 595.276"},
                                     {"print cards --paper letter", "792 x 612"}};
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        DO(papers[i][0]);
        CHECK_HAS(shell("pdfinfo output/cards.pdf").out, papers[i][1]);
        CHECK_HAS(pdf_text("output/cards.pdf"), "page 9 of 9");
        const char *words = shell("pdftotext -bbox -l 1 output/cards.pdf -").out;
        CHECK_INT(pitch(words, "F2", "xMin"), 5 * 72);
        CHECK_INT(pitch(words, "F3", "yMin"), 3 * 72);
    }
}

TEST(the_demo_prints_a_whole_report)
{
    begin_drou();
    REFUSED("print report", "no battle to report on");
    CHECK_TEXT(shell("halfbound enter '%s'", in_tree("scenarios/river-drou/demo.txt")).err, "");
    CHECK_TEXT(json_at("print report", "path"), "\"output/report.pdf\"");
    const char *text = pdf_text("output/report.pdf");
    CHECK_HAS(text, "French victory after five bounds");
    CHECK_HAS(text, "caught them out of square and won the melee, 84 to 55");
    CHECK_HAS(text, "Do or die at the middle bridge");
    CHECK_TEXT(shell("pdffonts output/report.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u").out,
               "yes\n"); /* embedded */

    DO("battle Rematch");
    CHECK_TEXT(DO("print report").out, "output/report-2.pdf\n");
    CHECK_TEXT(DO("print report 'the river drou'").out, "output/report.pdf\n");
    CHECK_TEXT(pdf_text("output/report.pdf"), text);
    REFUSED("print report Remach", "did you mean Rematch?");
}

TEST(names_reach_the_page_whole)
{
    begin_game("allies");
    CHECK_TEXT(DO("print cards").err, "");
    const char *text = pdf_text("output/cards.pdf");
    CHECK_HAS(text, "\"Young\" Guard #2; 50% \\ <1>");
    CHECK_HAS(text, "Семёновский полк");
    CHECK_HAS(text, "Ιερός Λόχος of Łomża ★");
    DO("set R1 name=武田");
    CHECK_HAS(DO("print cards R1").err, "no font has the character 武");
    CHECK_LACKS(pdf_text("output/cards-extra.pdf"), "Young");
}

TEST(a_failed_print_spares_the_old_one)
{
    begin_drou();
    file_put("output/cards.pdf", "old");
    file_put("mine.xml", "<form format='1'><body><text>{nothing}</text></body></form>");
    REFUSED("print cards --form mine.xml", "mine.xml:1:");
    REFUSED("print cards --paper a5", "did you mean a4?");
    REFUSED("print cards -o /dev/full", "No space left");
    REFUSED("print cards -o nowhere/c.pdf", "cannot write it");
    REFUSED("print card", "did you mean cards?");
    CHECK_TEXT(file_text("output/cards.pdf"), "old");
}

static const char *paper_with(const char *environment, const char *options)
{
    return shell("export LC_ALL= LC_PAPER= LANG= %s; halfbound print sheet %s >/dev/null; pdfinfo "
                 "output/sheet.pdf | sed -n 's/^Page size.*(\\(.*\\))/\\1/p'",
                 environment, options)
        .out;
}

TEST(the_paper_comes_from_the_option_then_the_rules_then_the_locale)
{
    begin_game("ford");
    CHECK_TEXT(paper_with("", ""), "A4\n");
    CHECK_TEXT(paper_with("LANG=en_US.UTF-8", ""), "letter\n");
    CHECK_TEXT(paper_with("LANG=en_US.UTF-8 LC_PAPER=en_GB.UTF-8", ""), "A4\n");
    file_edit("rules.ini", "paper = auto", "paper = Letter");
    CHECK_TEXT(paper_with("LANG=de_DE", ""), "letter\n");
    CHECK_TEXT(paper_with("LANG=en_US", "--paper a3"), "A3\n");
    CHECK_LACKS(pdf_text("output/sheet.pdf"), "Yours");
    CHECK_HAS(shell("qpdf --qdf --object-streams=disable output/sheet.pdf - | grep -a Scaling").out,
              "/PrintScaling /None");
}

TEST(only_changed_cards_are_printed_again_and_blank_ones_are_clean)
{
    begin_game("ford");
    DO("set F2 hits=2");
    DO("battle Ford");
    DO("fire B2 F4 p");
    REFUSED("print cards changed", "no card has changed since the battle began");
    DO("admin F4/0 F1 f ammo=BA1");
    DO("set F3 hits=20");
    DO("print cards changed");
    const char *text = pdf_text("output/cards-extra.pdf");
    CHECK_HAS(text, "Line");
    CHECK_HAS(text, "Royal Guns");
    CHECK_HAS(text, "DESTROYED");
    CHECK_LACKS(text, "Recruits");
    CHECK_LACKS(text, "Dragoons");
    DO("print cards F3 --blank --form playing-cards");
    CHECK_HAS(pdf_text("output/playing-cards-blank-extra.pdf"), "Cuirassiers");
    CHECK_LACKS(pdf_text("output/playing-cards-blank-extra.pdf"), "DESTROYED");
    CHECK_TEXT(status_of("F3.hits"), "20");
}

TEST(a_font_of_the_players_own_fills_in_what_the_others_lack)
{
    begin_game("ford");
    DO("set F1 name=武田騎馬隊");
    CHECK_HAS(DO("print cards F1").err, "no font has the character 武 (U+6B66)");
    CHECK_TEXT(DO("print cards F1 --font $(find /usr/share/fonts -name VL-Gothic-Regular.ttf)").err,
               "");
    CHECK_HAS(pdf_text("output/cards-extra.pdf"), "武田騎馬隊");
    REFUSED("print cards --font rules.ini", "not a TrueType font");
    REFUSED("print cards --font none.ttf", "cannot read it");
}

/* In DejaVu Sans the first of these letters is made of the next, and that of the one after. */
TEST(a_letter_made_of_letters_keeps_all_its_ink)
{
    begin_game("ford");
    file_put("big.xml", "<form><body><text size='100'>{title}</text></body></form>");
    const char *ink = "sed 's/title=\"[^\"]*\"/title=\"%s\"/' scenario.xml > s && mv s "
                      "scenario.xml; halfbound print cards --form big.xml -o big.pdf >/dev/null; "
                      "pdftoppm -gray -r 40 -W 66 -H 100 big.pdf | cksum";
    /* Printing the parts too, outside the picture, has them embedded in any case. */
    CHECK_TEXT(shell(ink, "ᐐ").out, shell(ink, "ᐐ - - ᐄᐃᐁᐧ").out);
}

TEST(a_card_that_is_stamped_looks_like_one_that_is_drawn)
{
    DO("new . --from river-drou");
    DO("set B12 hits=7 fragility=20");
    /* Alone it is laid out and drawn; among the others its fixed parts are traced and stamped. */
    for (const char *const *which = (const char *[]){"B10", "B12", "BA3", NULL}; *which; which++) {
        DO(TEXT("print cards %s -o alone.pdf", *which));
        DO(TEXT("print cards French %s -o among.pdf", *which));
        const char *card =
            "pdftoppm -gray -r 72 -x 61 -y 64 -W 358 -H 214 -f %d -l %d %s.pdf | cksum";
        CHECK_TEXT(shell(card, 6, 6, "among").out, shell(card, 1, 1, "alone").out);
    }
    CHECK(!g_str_equal(shell("grep -ac '/Subtype /Form' among.pdf").out, "0\n"));
}

TEST(the_later_bands_of_a_long_battle_have_only_the_units_that_were_hit)
{
    begin_game("ford");
    shell("{ echo battle Ford; yes admin | head -300; echo admin F4 f; } | halfbound enter");
    DO("print report");
    CHECK_TEXT(shell("pdftotext -raw output/report.pdf - | grep -c '^F4 Dragoons'").out, "2\n");
    CHECK_TEXT(shell("pdftotext -raw output/report.pdf - | grep -c '^F1 Line'").out, "1\n");
}
