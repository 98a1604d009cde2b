/* Spreadsheets saved as CSV, through libcsv, with the place of every cell and no row swallowed. */
#pragma once

#include "text/source.h"

typedef struct {
    const char *text; /* cleaned to one line */
    Position at;
} Cell;

typedef struct {
    GPtrArray *rows; /* each a GArray of Cell, without empty cells at its end; no row is empty */
    GStringChunk *strings;
} Csv;

/* NULL, with an error, if it cannot be read or is a workbook. */
Source *csv_open(const char *path, Faults *faults);

/* The first `most` rows. NULL after an error. It borrows the source. */
Csv *csv_split(const Source *source, char delimiter, guint most, Faults *faults);
void csv_drop(Csv *csv);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Csv, csv_drop)

/* Past the row's end it is empty. */
Cell csv_cell(const GArray *row, guint column);

/* A whole number as spreadsheets write it: 4.0, 4,0, 1.2E+03 and, if `grouped`, 1,200 or 1.200. */
bool csv_number(const char *text, bool grouped, int *number);

/* Appends a cell of text, quoted if need be, and so that no spreadsheet takes it for a formula.
 * csv_split gives the text back. */
void csv_append(GString *out, const char *text);
