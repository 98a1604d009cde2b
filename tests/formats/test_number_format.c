#include "check.h"

#include "formats/workbook/number_format.h"

TEST(a_number_is_shown_as_its_format_says)
{
    static const struct {
        const char *code;
        double number;
        const char *shown;
    } cases[] = {{"0\"+\"", 4, "4+"},
                 {"0\\\"", 6, "6\""},
                 {"0", 666.666, "667"},
                 {"0.00", 2.675, "2.68"},
                 {"0", -0.2, "0"},
                 {"General", 0.1 + 0.2, "0.3"},
                 {"#,##0", -1234567, "-1,234,567"},
                 {"0000", 812, "0812"},
                 {"0.0,\"k\"", 12500, "12.5k"},
                 {"0%", 0.855, "86%"},
                 {"+0;-0;0", 2, "+2"},
                 {"0;(0)", -2, "(2)"},
                 {"0;;\"nil\"", 0, "nil"},
                 {"[>=10]\"many\";0", 12, "many"},
                 {"[Red][$€-407] 0", 3, "€ 3"},
                 {"# ?/?", 1.5, "1 1/2"},
                 {"?/8", 0.25, "2/8"},
                 {"0.00E+00", 99999, "1.00E+05"},
                 {"[h]:mm", 2.104166666666667, "50:30"},
                 {"h:mm AM/PM", 0.75, "6:00 PM"},
                 {"mm:ss.0", 0.001, "01:26.4"},
                 {"d-mmm", 46027, "5-Jan"},
                 {"dddd d mmmm yyyy", -30876, "Sunday 18 June 1815"},
                 {"yyyy-mm-dd", 1, "1900-01-01"},
                 {"yyyy", 1e300, "1E+300"},
                 {"\"open", 5, "open"},
                 {"", 5, "5"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        CHECK_TEXT(scrap(number_format_show((NumberFormat){cases[i].code, false}, cases[i].number)),
                   cases[i].shown);
}

TEST(a_workbook_may_count_from_1904_and_a_text_may_have_a_format)
{
    CHECK_TEXT(scrap(number_format_show((NumberFormat){number_format_built_in(14), true}, 1)),
               "1904-01-02");
    CHECK_TEXT(scrap(number_format_show_text((NumberFormat){"0;0;0;@\" Regt\"", false}, "5th")),
               "5th Regt");
    CHECK_TEXT(scrap(number_format_show_text((NumberFormat){"0.00", false}, "5th")), "5th");
}

TEST(the_exact_number_is_what_was_typed)
{
    CHECK_TEXT(scrap(number_format_exact((NumberFormat){"h:mm", false}, 2.104166666666667)),
               "50:30:00");
    CHECK_TEXT(scrap(number_format_exact((NumberFormat){"m/d/yy", false}, -30876)), "1815-06-18");
    CHECK_TEXT(scrap(number_format_exact((NumberFormat){"0.0", false}, 50.8466)), "50.8466");
    CHECK(!number_format_exact((NumberFormat){"0%", false}, 1));
}
