/* Filling a count of days into a format's places for a date and a time. */
#include "formats/workbook/format_code.h"

#include "base/date.h"

#include <math.h>
#include <string.h>

enum { SIXTY = 60, HOUR = 3600, HOURS = 24, NOON = 12, DAY = HOURS * HOUR, SHORT_NAME = 3 };

static char letter_of(const Token *token)
{
    if (token->kind != TOKEN_DATE && token->kind != TOKEN_ELAPSED)
        return '\0';
    return g_ascii_tolower(*token->text);
}

/* The letter of the nearest part of a date before or after this one. */
static char neighbour_of(const FormatSection *section, int at, int step)
{
    for (at += step; at >= 0 && at < section->count; at += step)
        if (letter_of(&section->tokens[at]))
            return letter_of(&section->tokens[at]);
    return '\0';
}

/* An m is a month, unless it follows the hours or comes before the seconds. Then this gives n. */
static char part_at(const FormatSection *section, int at)
{
    const Token *token = &section->tokens[at];
    const bool minutes = letter_of(token) == 'm' && token->length < SHORT_NAME &&
                         (token->kind == TOKEN_ELAPSED || neighbour_of(section, at, -1) == 'h' ||
                          neighbour_of(section, at, 1) == 's');
    if (minutes)
        return 'n';
    return letter_of(token);
}

static bool has_part(const FormatSection *section, const char *parts)
{
    for (int at = 0; at < section->count; at++)
        if (part_at(section, at) && strchr(parts, part_at(section, at)))
            return true;
    return false;
}

bool format_has_date(const FormatSection *section)
{
    return has_part(section, "ymdhns");
}

bool format_has_day(const FormatSection *section)
{
    return has_part(section, "ymd");
}

static void append_day(GString *out, char part, int length, const GDate *date)
{
    static const char *const weekdays[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                           "Friday", "Saturday", "Sunday"};
    const char *name = part == 'm' ? MONTH_NAMES[g_date_get_month(date) - 1]
                                   : weekdays[g_date_get_weekday(date) - 1];
    if (part == 'y')
        g_string_append_printf(out, "%0*d", length > 2 ? 4 : 2,
                               g_date_get_year(date) % (length > 2 ? 10000 : 100));
    else if (length < SHORT_NAME)
        g_string_append_printf(out, "%0*d", length,
                               part == 'm' ? (int)g_date_get_month(date) : g_date_get_day(date));
    else
        g_string_append_len(out, name,
                            length == SHORT_NAME         ? SHORT_NAME
                            : part == 'm' && length == 5 ? 1
                                                         : -1);
}

static void append_time(GString *out, const FormatSection *section, int at, gint64 seconds)
{
    const Token *token = &section->tokens[at];
    const char part = part_at(section, at);
    gint64 count = seconds / (part == 'h' ? HOUR : part == 'n' ? SIXTY : 1);
    if (token->kind != TOKEN_ELAPSED)
        count %= part == 'h' ? HOURS : SIXTY;
    if (part == 'h' && format_section_find(section, TOKEN_MERIDIEM, 0) < section->count)
        count = (count + NOON - 1) % NOON + 1;
    g_string_append_printf(out, "%0*" G_GINT64_FORMAT, MIN(token->length, 2), count);
}

bool format_append_date(GString *out, const FormatSection *section, double days)
{
    enum { FIRST_DAY = 693594, LAST_DAY = 3652059, THOUSAND = 1000 }; /* from the year 1 */
    if (!(days > 1 - FIRST_DAY && days < LAST_DAY - FIRST_DAY))
        return false;
    const bool has_day = format_has_day(section);
    const bool fine = format_section_find(section, TOKEN_DIGIT, 0) < section->count;
    const double all = (has_day ? days + FIRST_DAY : fabs(days)) * DAY;
    const gint64 thousandths = fine ? llround(all * THOUSAND) : llround(all) * THOUSAND;
    const gint64 seconds = thousandths / THOUSAND;
    g_autoptr(GDate) date = g_date_new_julian((guint32)CLAMP(seconds / DAY, 1, LAST_DAY));
    g_string_append(out, !has_day && days < 0 ? "-" : "");
    int place = THOUSAND;
    for (int at = 0; at < section->count; at++) {
        const Token *token = &section->tokens[at];
        const char part = part_at(section, at);
        if (part && strchr("ymd", part))
            append_day(out, part, token->length, date);
        else if (part)
            append_time(out, section, at, seconds);
        else if (token->kind == TOKEN_MERIDIEM)
            g_string_append_len(out, seconds % DAY < DAY / 2 ? "AM" : "PM", token->length / 2);
        else if (token->kind == TOKEN_DIGIT && place > 1)
            g_string_append_c(out, (char)('0' + thousandths / (place /= 10) % 10));
        else
            g_string_append_len(out, token->text, token->length);
    }
    return true;
}
