#include "base/date.h"
#include "base/text.h"
#include <stdlib.h>
#include <string.h>

const char *const MONTH_NAMES[] = {"January",  "February", "March",  "April",     "May",
                                   "June",     "July",     "August", "September", "October",
                                   "November", "December", NULL};

int date_month_named(const char *name)
{
    for (int i = 0; strlen(name) >= strlen("May") && MONTH_NAMES[i]; i++)
        if (g_ascii_strncasecmp(name, MONTH_NAMES[i], strlen(name)) == 0)
            return i + 1;
    return 0;
}

char *date_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return g_date_time_format(now, "%Y-%m-%d");
}

/* A GDate has no year before 1, so ours count from this much earlier. The calendar repeats every
 * 400 years. */
enum { YEARS_ADDED = 4000 };

typedef enum { DATE_OTHER_WORDS, DATE_IMPOSSIBLE, DATE_SOUND } DateReading;

static DateReading parse(const char *text, GDate *date)
{
    char *end = NULL;
    const size_t digits = strspn(text, G_CSET_DIGITS);
    const char *rest = text + digits;
    const char *shape = "-00-00";
    for (; *shape && (*shape == '0' ? g_ascii_isdigit(*rest) : *rest == *shape); shape++)
        rest++;
    rest += strspn(rest, " ");
    const bool bc = text_index(rest, NAMES("BC", "BCE")) >= 0;
    const bool marked = bc || text_is(rest, "AD");
    /* 15-06-18 may be a day of 1815 or 1918, so a short year needs its BC or AD. */
    if (*shape || (*rest && !marked) || digits > strlen("1815") ||
        digits < (marked ? 1 : strlen("378")))
        return DATE_OTHER_WORDS;
    const int written = (int)strtol(text, &end, 10);
    const int year = YEARS_ADDED + (bc ? 1 - written : written);
    const GDateMonth month = (GDateMonth)strtol(end + 1, &end, 10);
    const GDateDay day = (GDateDay)strtol(end + 1, NULL, 10);
    if (written == 0 || year < 1 || !g_date_valid_dmy(day, month, (GDateYear)year))
        return DATE_IMPOSSIBLE;
    g_date_clear(date, 1);
    g_date_set_dmy(date, day, month, (GDateYear)year);
    return DATE_SOUND;
}

bool date_is_impossible(const char *text)
{
    GDate date;
    return parse(text, &date) == DATE_IMPOSSIBLE;
}

static int year_of(const GDate *date)
{
    return g_date_get_year(date) - YEARS_ADDED;
}

char *date_text(const GDate *date)
{
    const int year = year_of(date);
    return year > 0 ? g_strdup_printf("%04d-%02d-%02d", year, g_date_get_month(date),
                                      g_date_get_day(date))
                    : g_strdup_printf("%d-%02d-%02d BC", 1 - year, g_date_get_month(date),
                                      g_date_get_day(date));
}

char *date_in_words(const char *text)
{
    GDate date;
    if (parse(text, &date) != DATE_SOUND)
        return g_strdup(text);
    const int year = year_of(&date);
    return g_strdup_printf("%d %s %d%s", g_date_get_day(&date),
                           MONTH_NAMES[g_date_get_month(&date) - 1], year > 0 ? year : 1 - year,
                           year > 0 ? "" : " BC");
}

/* As year-month-day, if its month is a word; else NULL. */
static char *in_figures(const char *text)
{
    g_autoptr(GRegex) pattern = g_regex_new(
        "^(?J)(?:(?<day>\\d\\d?)(?:st|nd|rd|th)?[ .-]+(?<month>[a-z]+)|(?<month>[a-z]+)\\.? "
        "(?<day>\\d\\d?)(?:st|nd|rd|th)?)[ .,-]+(?<year>\\d+)(?<era>.*)$",
        G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text, 0, &match))
        return NULL;
    g_autofree char *day = g_match_info_fetch_named(match, "day");
    g_autofree char *month = g_match_info_fetch_named(match, "month");
    g_autofree char *year = g_match_info_fetch_named(match, "year");
    g_autofree char *era = g_match_info_fetch_named(match, "era");
    return g_strdup_printf("%s-%02d-%s%s%s", year, date_month_named(month), day[1] ? "" : "0", day,
                           era);
}

bool date_read_value(Value value, GDate *date, Faults *faults)
{
    if (parse(value.text, date) == DATE_SOUND)
        return true;
    g_autofree char *figures = in_figures(value.text);
    if (figures && parse(figures, date) == DATE_SOUND)
        return true;
    faults_error(faults, value.at, "%s cannot be \"%s\"", value.key, value.text);
    faults_help(faults, "write year-month-day, as in 1813-04-01 or 216-08-02 BC, or 1 April 1813");
    return false;
}
