/* What a spreadsheet shows for a number, by the format codes of ECMA-376, part 1, 18.8.31. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *code;
    bool from_1904; /* the workbook counts its days from then, and not from 1900 */
} NumberFormat;

/* The code that a workbook need not spell out. One that follows the reader's locale gives a date as
 * year-month-day. */
const char *number_format_built_in(int id);

char *number_format_show(NumberFormat format, double number);
char *number_format_show_text(NumberFormat format, const char *text);

/* The same number with nothing rounded off or added: 1815-06-18 for a date, and 50:30:00 for a
 * time. NULL for a percentage, which is only what it shows. */
char *number_format_exact(NumberFormat format, double number);
