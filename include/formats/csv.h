/* Spreadsheets saved as CSV, through libcsv, with each cell's position and no row silently lost. */
#pragma once

#include "formats/source.h"

typedef struct {
    const char *text; /* cleaned to one line */
    Position at;
} Cell;

typedef struct {
    GPtrArray *rows; /* each a GArray of Cell, without empty cells at its end; no row is empty */
    GStringChunk *strings;
} Csv;

enum { CSV_MOST_COLUMNS = 1000 };

/* The first `most` rows. NULL after an error. It borrows the source. */
Csv *csv_split(const Source *source, char delimiter, guint most, Faults *faults);
void csv_close(Csv *csv);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Csv, csv_close)

/* A column past the row's end gives an empty cell. */
Cell csv_cell(const GArray *row, guint column);

/* A whole number as spreadsheets write it: 4.0, 4,0, 1.2E+03 and, if `grouped`, 1,200 or 1.200. */
bool csv_number(const char *text, bool grouped, int *number);

/* Appends a cell of text, quoted if need be, and so that no spreadsheet takes it for a formula.
 * csv_split gives the text back. */
void csv_append(GString *out, const char *text);
