/* A player's spreadsheet, whether CSV or a workbook, as sheets of CSV. */
#pragma once

#include "formats/csv.h"

typedef struct {
    char *name;        /* NULL unless it is from a workbook, and so has commas between its cells */
    Source *source;    /* its path names the sheet too */
    GHashTable *exact; /* or NULL */
} Worksheet;

/* A cell's number with nothing rounded off or added, as number_format_exact gives it; or else its
 * text. */
const char *worksheet_exact(const Worksheet *sheet, const GArray *row, guint column);

/* The sheets that are neither hidden nor empty, as an array of Worksheet; NULL after an error.
 * `encoding` is a CSV file's code page, or NULL. */
GPtrArray *worksheets_read(const char *path, const char *encoding, Faults *faults);

/* Whether the file's name is that of a workbook. */
bool worksheets_is_workbook(const char *path);
