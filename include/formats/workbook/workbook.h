/* A workbook's cells as they are read, and then each sheet as CSV with a line to a row. */
#pragma once

#include "formats/workbook/package.h"

/* What a cell reads as if it is merged with the one above, or is a formula with no saved value. */
#define MERGED_CELL "〃"
#define UNSAVED_VALUE "#VALUE!"

typedef struct {
    char *name;
    GTree *cells;      /* its place -> its text */
    GHashTable *exact; /* its place -> a number as it was saved, if that is not what it shows */
} WorkbookSheet;

typedef struct {
    Package *package;
    GPtrArray *sheets; /* WorkbookSheet */
    gsize bytes;       /* that they will take as CSV */
    int cells;
} Workbook;

Workbook workbook_new(Package *package);
void workbook_clear(Workbook *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workbook, workbook_clear)

void workbook_add_sheet(Workbook *book, const char *name);

/* Into the latest sheet. Rows and columns count from 0. False once a limit has been passed. */
bool workbook_set(Workbook *book, gint64 row, gint64 column, const char *text);

/* Marks the cells below this one as merged with it. */
void workbook_merge_down(Workbook *book, gint64 row, gint64 column, int rows);

/* Notes the number_format_exact, which it takes, of a cell that has just been set. */
void workbook_set_exact(Workbook *book, gint64 row, gint64 column, char *exact);

/* The key of a cell in a sheet's tables. */
gpointer workbook_place(gint64 row, gint64 column);

char *workbook_sheet_csv(const WorkbookSheet *sheet);

/* In xlsx.c and ods.c. Each returns false, having read nothing, if it is not of that kind. */
bool xlsx_read(Workbook *book);
bool ods_read(Workbook *book);
