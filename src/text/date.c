#include "text/date.h"

/* Not the locale's, because the rest of the page is English. */
static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

char *date_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return g_date_time_format(now, "%Y-%m-%d");
}

static bool has_date_shape(const char *text)
{
    const char *shape = "0000-00-00";
    while (*shape && (*shape == '0' ? g_ascii_isdigit(*text) : *text == *shape)) {
        shape++;
        text++;
    }
    return !*shape && !*text;
}

static GDateTime *parse(const char *text)
{
    g_autofree char *noon = g_strconcat(text, "T12:00:00Z", NULL);
    return has_date_shape(text) ? g_date_time_new_from_iso8601(noon, NULL) : NULL;
}

bool date_is_impossible(const char *text)
{
    g_autoptr(GDateTime) date = parse(text);
    return !date && has_date_shape(text);
}

char *date_in_words(const char *text)
{
    g_autoptr(GDateTime) date = parse(text);
    if (!date)
        return g_strdup(text);
    return g_strdup_printf("%d %s %d", g_date_time_get_day_of_month(date),
                           MONTHS[g_date_time_get_month(date) - 1], g_date_time_get_year(date));
}

bool date_read(const char *text, GDate *date)
{
    g_autoptr(GDateTime) day = parse(text);
    if (day)
        g_date_set_dmy(date, (GDateDay)g_date_time_get_day_of_month(day),
                       (GDateMonth)g_date_time_get_month(day),
                       (GDateYear)g_date_time_get_year(day));
    return day != NULL;
}
