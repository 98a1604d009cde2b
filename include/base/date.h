/* A battle's date is any text. One written as 1815-06-18 is checked, and printed in words. */
#pragma once

#include "base/value.h"
#include <glib.h>
#include <stdbool.h>

/* NULL-terminated. The locale's are not used, because the rest of the page is English. */
extern const char *const MONTH_NAMES[];

/* From 1, for a month's name or its first three letters or more; else 0. */
int date_month_named(const char *name);

char *date_today(void);

/* True for the likes of 1815-02-30. */
bool date_is_impossible(const char *text);

/* "18 June 1815" for 1815-06-18. Any other kind of text comes back as it is. */
char *date_in_words(const char *text);

/* Reads year-month-day, 18 June 1815 or June 18, 1815, which BC may follow. The GDate's own year is
 * shifted to allow for that, so only date_text can tell it. */
bool date_read_value(Value value, GDate *date, Faults *faults);
char *date_text(const GDate *date);
