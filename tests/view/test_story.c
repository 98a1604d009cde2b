#include "program.h"

#include "base/text.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

/* The words of a web page, without its drawings. */
static const char *words_of(const char *path)
{
    return shell("sed 's/<svg.*<\\/svg>//; s/<[^>]*>//g' %s", path).out;
}

static void fight_the_drou(const char *entries)
{
    DO("new drou --from river-drou --seed 2");
    shell("mv drou/* .");
    file_put("entries.txt", entries);
    DO("enter entries.txt");
    DO("print report -o report.html");
}

TEST(a_battle_of_hits_alone_is_told_by_divisions_and_turning_points)
{
    fight_the_drou(
        "battle Drou\nhit B2 10 F1 1\nadmin\nadmin\nnote The guns fall silent.\nadmin\nadmin\nhit "
        "B1 20 B2 10\ntake French Stim\nadmin\nadmin\nend winner=French\n");
    const char *words = words_of("report.html");
    CHECK_HAS(words, "Bound 1: Picton’s division suffers. Picton’s division bore the brunt, and "
                     "Hubig’s 2nd Brigade lost half its strength.");
    CHECK_HAS(words, "“The guns fall silent.”");
    CHECK_HAS(words, "Kempt’s 1st Brigade and Hubig’s 2nd Brigade were destroyed");
    CHECK_HAS(words, "The battle turned in bound 3");
    CHECK_LACKS(words, "general");
    CHECK_LACKS(words, "the fire of");
    CHECK_LACKS(words, "As bound");
    CHECK_HAS(words, "The day went to the French army.");
}

TEST(a_battle_between_generals_has_its_plans_its_maps_and_a_few_hundred_words)
{
    fight_the_drou("rule general.regular=240 general.quit=100,100,100,100\ngeneral French\ngeneral "
                   "British\nbattle Drou\nresolve\n");
    const char *words = words_of("report.html");
    const char *opening = strstr(words, "The opening.");
    g_autofree char *story =
        g_strndup(opening, (gsize)(strstr(opening, "Hits by half-bound") - opening));
    g_auto(GStrv) each = g_regex_split_simple("\\s+", story, 0, 0);
    CHECK(g_strv_length(each) > 250);
    CHECK(g_strv_length(each) < 700); /* with the headings and captions */
    CHECK_HAS(story, "The French general, a cautious man, meant to");
    CHECK_HAS(story, "Plans and events. The French general");
    CHECK_HAS(story, "ended.");
    CHECK_LACKS(words, "&apos;");
}

TEST(the_opening_has_no_plan_of_a_general_who_took_over_later)
{
    fight_the_drou("general French skill=novice\nbattle Drou\nadmin\nadmin\nadmin\nresolve\n");
    const char *opening = shell("grep 'The opening\\.' report.html").out;
    CHECK_HAS(opening, "The French general, a cautious man, meant to");
    CHECK_LACKS(opening, "His opponent");
    CHECK_LACKS(opening, "The British general");
}

TEST(an_objective_that_falls_after_the_last_shot_has_its_own_bound)
{
    fight_the_drou("battle Drou\nhit B2 4\nadmin\nadmin\ntake French Stim,Aubel,\"Stim "
                   "Bridge\"\nend winner=French\n");
    CHECK_HAS(words_of("report.html"),
              "The battle turned in bound 2, when Stim, Aubel and Stim Bridge fell.");
}

TEST(a_division_is_told_to_have_taken_all_the_fire_that_it_took)
{
    fight_the_drou("battle Drou\nbarrage FA1 B9 fail\nbarrage FA2 B11 pass\nadmin fail pass\n"
                   "barrage FA1 B9 fail\nadmin fail\nend winner=French\n");
    CHECK_HAS(words_of("report.html"), "Two French batteries played on Cole’s division, and "
                                       "Anson’s 5th Brigade lost over a third of its strength.");
}

TEST(a_battle_turns_on_a_division_that_breaks_before_a_bound_of_heavier_losses)
{
    fight_the_drou("battle Drou\nhit B9 9 B10 9 B11 9 B12 9\nadmin\nadmin\nhit B9 2 B10 2 B11 "
                   "2\nadmin\nadmin\n"
                   "hit B1 8 B5 8\nadmin\nadmin\nend winner=French\n");
    CHECK_HAS(words_of("report.html"), "The battle turned in bound 2, when Cole’s division broke.");
}

TEST(the_players_words_stay_text)
{
    fight_the_drou("battle \"<i>Drou\"\nset B2 name=\"</svg><script>\"\nnote <b>Hubig</b> & "
                   "d'Erlon\nhit B2 5\nadmin\n");
    CHECK_LACKS(file_text("report.html"), "<script");
    CHECK_LACKS(file_text("report.html"), "<i>");
    const char *page = file_text("report.html");
    CHECK_HAS(page, "&lt;b&gt;Hubig&lt;/b&gt; &amp; d’Erlon");
    CHECK_HAS(page, "<svg");
    REFUSED("print cards -o cards.html", "cards cannot be a web page");
}

/* 3,000 by 1,500 pixels, with EXIF that says to turn it a quarter, and a word that stands for the
 * camera's position. */
static void put_photograph(const char *path)
{
    static const char exif[] =
        "\xFF\xE1\x00\x28"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
        "SECRET";
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 3000, 1500);
    gdk_pixbuf_fill(pixels, 0x336699FF);
    g_autofree char *jpeg = NULL;
    gsize size = 0;
    CHECK(gdk_pixbuf_save_to_buffer(pixels, &jpeg, &size, "jpeg", NULL, NULL));
    g_autoptr(GString) bytes = g_string_new_len(jpeg, (gssize)size);
    g_string_insert_len(bytes, 2, exif, sizeof exif - 1);
    CHECK(g_file_set_contents(path, bytes->str, (gssize)bytes->len, NULL));
}

TEST(a_photograph_is_kept_upright_small_and_without_its_metadata)
{
    begin_game("ford");
    put_photograph("IMG 1.JPG");
    DO("battle Ford");
    DO("photo 'IMG 1.JPG' The middle bridge");
    CHECK_HAS(file_text("journal.txt"), "photo photos/img-1-");
    CHECK_TEXT(shell("cat photos/* | grep -ac 'SECRET\\|Exif'").out, "0\n");
    DO("print report");
    CHECK_HAS(shell("pdfimages -list output/report.pdf").out, " 800  1600 ");
    CHECK_HAS(pdf_text("output/report.pdf"), "The middle bridge");
    DO("print report -o report.html");
    CHECK_HAS(file_text("report.html"), "<img alt=\"The middle bridge\"");

    shell("rm photos/*");
    CHECK_HAS(DO("print report").err, "warning: this photograph is left out");
}

TEST(what_is_no_picture_is_refused_by_name)
{
    begin_game("ford");
    put_photograph("whole.jpg");
    shell("head -c 100 whole.jpg >cut.jpg; printf '0000ftypheic' >a.heic; echo a >a.txt");
    shell("printf "
          "'\\377\\330\\377\\300\\0\\13\\10\\165\\60\\165\\60\\1\\1\\21\\0\\377\\332\\0\\10\\1\\1\\"
          "0\\0\\77\\0\\0\\0\\0\\0' >huge.jpg");
    REFUSED("photo a.txt", "a.txt: error: this is not a JPEG or PNG");
    REFUSED("photo a.heic", "this picture is HEIC");
    REFUSED("photo cut.jpg", "this picture is damaged");
    REFUSED("photo huge.jpg", "over the limit of 110 megapixels");
    CHECK(!g_file_test("photos", G_FILE_TEST_EXISTS));
}

static bool has_colour(const char *path)
{
    return shell("qpdf --qdf %s - | grep -aq ' rg$'", path).status == 0;
}

TEST(colour_is_only_used_when_it_is_asked_for)
{
    DO("new g --from etrusia");
    for (const char *const *page = NAMES("cards", "map"); *page; page++) {
        DO(TEXT("-C g print %s -o grey.pdf", *page));
        DO(TEXT("-C g print %s -o colour.pdf --colour", *page));
        CHECK(!has_colour("grey.pdf") && has_colour("colour.pdf"));
    }
}

TEST(the_chronicle_has_leaders_legs_sieges_and_an_end_and_no_hex)
{
    DO("new g --from texas-1836 --seed 2");
    DO("-C g general Mexican skill=novice then general Texan skill=novice");
    DO("-C g next 60 roll");
    DO("-C g print diary -o diary.html");
    const char *words = words_of("diary.html");
    CHECK_HAS(words, "Santa Anna had marched from Laredo");
    CHECK_HAS(words, "laid siege to the place");
    CHECK_HAS(words, "the campaign ended");
    CHECK(!g_regex_match_simple("(to|at|near|from) [012]\\d\\d\\d\\b(?! men)",
                                strstr(words, "Santa Anna had marched from Laredo"), 0, 0));
}

TEST(the_other_side_of_the_hill_waits_for_the_fog_to_lift)
{
    DO("new g --from texas-1836 --seed 2");
    DO("-C g general Mexican");
    for (int i = 0; i < 3; i++)
        DO("-C g next roll anyway");
    DO("-C g print diary -o fog.html");
    DO("-C g print diary --reveal -o clear.html");
    CHECK_LACKS(words_of("fog.html"), "The other side of the hill");
    CHECK_HAS(words_of("clear.html"),
              "these are the chief marches of the Mexican army as they really were");
}
