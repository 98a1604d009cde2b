/* Writing tables as the sheets of an Excel workbook. No cell is ever a formula. */
#pragma once

#include "base/faults.h"

typedef struct {
    const char *heading;
    bool of_numbers; /* else it is text, whatever it looks like */
    bool kept;       /* even if it is empty */
} SheetColumn;

/* It borrows its strings. */
typedef struct {
    const char *name;
    GArray *columns; /* SheetColumn */
    GPtrArray *rows; /* each a GPtrArray of strings or NULLs, by column */
} SheetTable;

SheetTable *sheet_table_new(const char *name);
void sheet_table_free(gpointer table);
void sheet_table_add_column(SheetTable *table, SheetColumn column);
void sheet_table_add_row(SheetTable *table);

/* In the last row, under a heading that it has. `text` may be NULL. */
void sheet_table_set(SheetTable *table, const char *heading, const char *text);

/* `tables` are of SheetTable. NULL after a fault, which names `path`. */
GBytes *xlsx_write(const GPtrArray *tables, const char *path, Faults *faults);
