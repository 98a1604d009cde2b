#include "base/date.h"
#include "base/text.h"
#include <stdlib.h>
#include <string.h>

/* The locale's month names are not used, because the rest of the page is English. */
static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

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
    return g_strdup_printf("%d %s %d%s", g_date_get_day(&date), MONTHS[g_date_get_month(&date) - 1],
                           year > 0 ? year : 1 - year, year > 0 ? "" : " BC");
}

bool date_read_value(Value value, GDate *date, Faults *faults)
{
    if (parse(value.text, date) == DATE_SOUND)
        return true;
    faults_error(faults, value.at, "%s cannot be \"%s\"", value.key, value.text);
    faults_help(faults, "write year-month-day, as in 1813-04-01 or 216-08-02 BC");
    return false;
}
