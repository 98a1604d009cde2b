#include "table.h"

#include "base/each.h"
#include "formats/csv.h"

/* Cells with | between them and a / after each row; or the faults. */
static const char *split(const char *text, char delimiter)
{
    g_autoptr(Faults) faults = faults_new();
    g_autoptr(Source) source = source_from_text("a.csv", text);
    g_autoptr(Csv) csv = csv_split(source, delimiter, G_MAXUINT, faults);
    if (!csv)
        return faults_text(faults);
    GString *cells = g_string_new(NULL);
    FOR_EACH (const GArray, row, csv->rows)
        for (guint i = 0; i < row->len; i++)
            g_string_append_printf(cells, "%s%c", csv_cell(row, i).text,
                                   i + 1 < row->len ? '|' : '/');
    return scrap(g_string_free(cells, FALSE));
}

TEST(cells_are_read_however_they_are_quoted)
{
    CHECK_TEXT(split("a, \"b,\r\n c\" ,\"\"\"\"\r\r,,\rd,,", ','), "a|b, c|\"/d/");
    CHECK_TEXT(split("6\" gun\t\t\"Old\" Guard\nx", '\t'), "6\" gun||\"Old\" Guard/x/");
}

TEST(an_open_quote_swallows_no_row)
{
    CHECK_HAS(split("a,b\nc,\"d\ne,f\n", ','),
              "a.csv:2:3: error: this quotation mark is never closed");
    CHECK_HAS(split("a,\"b\nc,\"d\"\n", ','), "a.csv:1:3: error");
}

TEST(numbers_are_read_as_spreadsheets_write_them)
{
    static const char *const thousands[] = {"1200",     "1,200",   "1.200",  "1 200",  "1'200",
                                            "1,200.00", "1.200,0", "1200,0", "1.2E+03"};
    int number = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(thousands); i++) {
        number = 0;
        check_that(csv_number(thousands[i], true, &number), thousands[i], HERE);
        CHECK_INT(number, 1200);
    }
    CHECK(csv_number("4.000", false, &number));
    CHECK_INT(number, 4);
    CHECK(!csv_number("4,5", true, &number));
    CHECK(!csv_number("12,00,0", true, &number));
    CHECK(!csv_number("1e99", true, &number));
}

TEST(no_cell_that_is_written_starts_a_formula)
{
    static const char *const cases[][2] = {
        {"=1+1", "'=1+1"}, {"'-x", "''-x"}, {"@a,\"b", "\"'@a,\"\"b\""}, {"'t Hooft", "'t Hooft"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) out = g_string_new(NULL);
        csv_append(out, cases[i][0]);
        CHECK_TEXT(out->str, cases[i][1]);
        CHECK_TEXT(split(out->str, ','), scrap(g_strconcat(cases[i][0], "/", NULL)));
    }
}
