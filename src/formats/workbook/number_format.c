#include "formats/workbook/number_format.h"

#include "formats/workbook/format_code.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define GENERAL "General"

const char *number_format_built_in(int id)
{
    static const char *const codes[] = {[1] = "0",
                                        "0.00",
                                        "#,##0",
                                        "#,##0.00",
                                        "$#,##0;($#,##0)",
                                        "$#,##0;($#,##0)",
                                        "$#,##0.00;($#,##0.00)",
                                        "$#,##0.00;($#,##0.00)",
                                        "0%",
                                        "0.00%",
                                        "0.00E+00",
                                        "# ?/?",
                                        "# ?\?/??",
                                        "yyyy-mm-dd",
                                        "d-mmm-yy",
                                        "d-mmm",
                                        "mmm-yy",
                                        "h:mm AM/PM",
                                        "h:mm:ss AM/PM",
                                        "h:mm",
                                        "h:mm:ss",
                                        "yyyy-mm-dd h:mm",
                                        [37] = "#,##0;(#,##0)",
                                        "#,##0;(#,##0)",
                                        "#,##0.00;(#,##0.00)",
                                        "#,##0.00;(#,##0.00)",
                                        [45] = "mm:ss",
                                        "[h]:mm:ss",
                                        "mm:ss.0",
                                        "##0.0E+0"};
    /* The dates of East Asian locales. */
    if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58))
        return "yyyy-mm-dd";
    return id >= 0 && id < (int)G_N_ELEMENTS(codes) && codes[id] ? codes[id] : GENERAL;
}

static const char *code_of(NumberFormat format)
{
    return *format.code && strlen(format.code) <= FORMAT_LONGEST ? format.code : GENERAL;
}

static bool meets(const char *condition, double number)
{
    const size_t signs = strspn(condition, "<>=");
    const double bound = g_ascii_strtod(condition + signs, NULL);
    return memchr(condition, number < bound ? '<' : number > bound ? '>' : '=', signs) != NULL;
}

static bool is_for_text(const FormatSection *section)
{
    const int general = format_section_find(section, TOKEN_GENERAL, 0);
    return general < section->count && *section->tokens[general].text == '@';
}

/* The sections are for numbers above 0, below it, and at it, unless they have conditions. Returns
 * whether a number below 0 needs its sign, which a section of its own is taken to show. */
static bool choose_section(const char *code, double number, FormatSection *section)
{
    const char *starts[FORMAT_SECTIONS] = {NULL};
    int count = 0;
    for (; code && count < FORMAT_SECTIONS - 1; count++) {
        starts[count] = code;
        code = format_section_read(code, section);
        if (count > 0 && is_for_text(section))
            break;
    }
    bool conditional = false;
    for (int place = 0;; place++) {
        format_section_read(starts[place], section);
        conditional |= section->condition != NULL;
        const bool fits = section->condition ? meets(section->condition, number)
                          : place == 0       ? number > 0 || (number == 0 && count == 2)
                                             : number < 0;
        if (fits || place + 1 == count)
            return section->condition
                       ? meets(section->condition, 1) || meets(section->condition, G_MAXDOUBLE) ||
                             meets(section->condition, 0)
                       : place != 1 || conditional;
    }
}

/* Excel counts a 29 February 1900. Before 1900, which it cannot show, LibreOffice counts on back.
 */
static double days_of(NumberFormat format, const FormatSection *section, double number)
{
    enum { TO_1904 = 1462, LEAP_DAY = 60 };
    if (!format_has_day(section))
        return number;
    return number + (format.from_1904 ? TO_1904 : number >= 1 && number < LEAP_DAY);
}

char *number_format_show(NumberFormat format, double number)
{
    FormatSection section;
    const bool has_sign = choose_section(code_of(format), number, &section) && number < 0;
    GString *out = g_string_new(NULL);
    if (!format_has_date(&section)) {
        format_append_number(out, &section, fabs(number));
        g_string_prepend(
            out, has_sign && strcspn(out->str, "123456789") < strcspn(out->str, "/") ? "-" : "");
    } else if (!format_append_date(out, &section, days_of(format, &section, number))) {
        format_append_general(out, number, DBL_DIG);
    }
    return g_string_free(out, FALSE);
}

char *number_format_show_text(NumberFormat format, const char *text)
{
    FormatSection section;
    const char *code = code_of(format);
    for (int place = 0; code && place < FORMAT_SECTIONS; place++)
        code = format_section_read(code, &section);
    if (!is_for_text(&section))
        return g_strdup(text);
    GString *out = g_string_new(NULL);
    bool shown = false; /* only once, so that a long text cannot be multiplied */
    for (const Token *token = section.tokens; token < section.tokens + section.count; token++) {
        if (token->kind != TOKEN_GENERAL)
            g_string_append_len(out, token->text, token->length);
        else if (!shown)
            g_string_append(out, text);
        shown |= token->kind == TOKEN_GENERAL;
    }
    return g_string_free(out, FALSE);
}

char *number_format_exact(NumberFormat format, double number)
{
    FormatSection section;
    choose_section(code_of(format), number, &section);
    if (format_section_find(&section, TOKEN_PERCENT, 0) < section.count)
        return NULL;
    if (format_has_date(&section))
        return number_format_show(
            (NumberFormat){format_has_day(&section) ? "yyyy-mm-dd" : "[h]:mm:ss", format.from_1904},
            number);
    GString *out = g_string_new(NULL);
    format_append_general(out, number, DBL_DIG);
    return g_string_free(out, FALSE);
}
