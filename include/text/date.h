/* A battle's date is any text. One written as 1815-06-18 is checked, and printed in words. */
#pragma once

#include <glib.h>
#include <stdbool.h>

char *date_today(void);

/* True for the likes of 1815-02-30. */
bool date_is_impossible(const char *text);

/* "18 June 1815", or the text itself if it is not such a date. */
char *date_in_words(const char *text);

/* False, leaving `date` as it was, unless the text is such a date. */
bool date_read(const char *text, GDate *date);
