#include "program.h"

#include "base/text.h"

TEST(output_replaces_only_earlier_output)
{
    begin_game("ford");
    DO("new other --from river-drou");
    shell("mkdir forms; cp '%s' forms; echo Unit,Men >army.csv; ln -s other/rules.ini link.pdf",
          in_tree("forms/cards.xml"));
    const char *before = shell("cat other/*.* forms/* army.csv | cksum").out;
    REFUSED("export units -o other/journal.txt", "one of the game's own files");
    REFUSED("print cards -o link.pdf", "one of the game's own files");
    REFUSED("print cards -o forms/cards.xml", "holds something else");
    REFUSED("export units -o army.csv", "holds something else");
    CHECK_TEXT(shell("cat other/*.* forms/* army.csv | cksum").out, before);
    DO("export units -o table.csv");
    DO("export events -o table.csv");
    DO("print cards -o page");
    DO("print sheet -o page");
}

TEST(a_character_that_xml_cannot_hold_becomes_a_space)
{
    file_put("a.csv", "Unit\nOld\xEF\xBF\xBFGuard\n");
    DO("new g --army a.csv --title 'A\xEF\xBF\xBFwar'");
    CHECK_TEXT(json_at("-C g status", "title"), "\"A war\"");
    CHECK_TEXT(json_at("-C g status", "units.A1.name"), "\"Old Guard\"");
}

TEST(a_byte_order_mark_may_be_pasted_anywhere_in_a_journal)
{
    begin_game("ford");
    file_put("journal.txt",
             TEXT("%s\uFEFFnote Pasted\n\uFEFF# a comment\n", file_text("journal.txt")));
    CHECK_HAS(DO("status").out, "Pasted");
}

TEST(another_copy_of_the_journal_is_pointed_out)
{
    begin_game("ford");
    CHECK_TEXT(DO("status").err, "");
    shell("cp journal.txt 'journal (conflicted copy).txt'; cp journal.txt journal-LAPTOP.txt");
    CHECK_HAS(DO("status").err, "journal-LAPTOP.txt: warning: this looks like another copy");
    CHECK_HAS(DO("check").out, "2 warnings");
}

TEST(a_form_whose_repeats_multiply_is_stopped)
{
    DO("new g --from river-drou");
    file_put("f.xml",
             "<form><body><repeat each='units'><repeat each='units'><repeat each='units'><repeat "
             "each='units'><repeat each='units'><text "
             "if='destroyed'>x</text></repeat></repeat></repeat></repeat></repeat></body></form>");
    CHECK_HAS(shell("halfbound -C g print cards --form f.xml").err,
              "over the limit of 1,500,000 elements");
}

TEST(a_long_history_is_written_in_parts_and_status_keeps_the_old_notes)
{
    begin_game("ford");
    g_autoptr(GString) entries = g_string_new("note The first\n");
    for (int i = 0; i < 400; i++)
        g_string_append(entries, "battle B\nfire B2 F3 p\nadmin F3 p\nend draw\n");
    file_put("entries.txt", entries->str);
    DO("enter entries.txt");
    CHECK_TEXT(json_at("log", "entries.1600.text"), "\"end draw\"");
    CHECK_TEXT(shell("halfbound export hits | wc -l").out, "401\n");
    CHECK_TEXT(json_at("export hits", "rows.399.5"), "\"F3\"");
    CHECK_HAS(DO("status").out, "The first");
}

static Run print_with_fonts(const char *folder, const char *options)
{
    return shell("HALFBOUND_FONTS=$PWD/%s halfbound print cards %s 2>&1", folder, options);
}

TEST(pages_are_printed_with_whatever_typeface_there_is)
{
    begin_game("ford");
    shell("mkdir -p seven/fonts none; for face in Regular Italic Bold BoldItalic; do cp $(find "
          "/usr/share/fonts -name GentiumBookPlus-$face.ttf) seven/fonts/GentiumBook-$face.ttf; "
          "done; mkdir -p other/fonts; cp $(find /usr/share/fonts -name DejaVuSerif.ttf) "
          "other/fonts");
    CHECK_TEXT(print_with_fonts("seven", "").out, "output/cards.pdf\n");
    CHECK_HAS(print_with_fonts("other", "").out, "so the pages are set in DejaVu Serif");
    CHECK_HAS(pdf_text("output/cards.pdf"), "Hubig");
    CHECK_HAS(print_with_fonts("none", "--font seven/fonts/GentiumBook-Bold.ttf").out,
              "set in GentiumBook-Bold.ttf");
    CHECK_HAS(print_with_fonts("none", "").out, "error: neither Gentium nor");
}
