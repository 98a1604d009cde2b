#include "formats/workbook/workbook.h"

#include "base/text.h"
#include "formats/csv.h"

#include <string.h>

enum { MOST_SHEETS = 200, MOST_CELLS = 500000, MOST_ROWS = 1 << 20 };

static void sheet_free(gpointer data)
{
    WorkbookSheet *sheet = data;
    g_free(sheet->name);
    g_tree_unref(sheet->cells);
    g_hash_table_unref(sheet->exact);
    g_free(sheet);
}

Workbook workbook_new(Package *package)
{
    return (Workbook){package, g_ptr_array_new_with_free_func(sheet_free), 0, 0};
}

void workbook_clear(Workbook *book)
{
    g_ptr_array_unref(book->sheets);
}

gpointer workbook_place(gint64 row, gint64 column)
{
    return GINT_TO_POINTER((int)(row * CSV_MOST_COLUMNS + column));
}

static gint by_place(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer nothing)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

void workbook_add_sheet(Workbook *book, const char *name)
{
    const WorkbookSheet sheet = {text_squeeze(name), g_tree_new_full(by_place, NULL, NULL, g_free),
                                 g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    g_ptr_array_add(book->sheets, g_memdup2(&sheet, sizeof sheet));
    if (book->sheets->len > MOST_SHEETS)
        package_report_limit(book->package, "200 sheets");
}

static GTree *latest_cells(const Workbook *book)
{
    return ((WorkbookSheet *)book->sheets->pdata[book->sheets->len - 1])->cells;
}

bool workbook_set(Workbook *book, gint64 row, gint64 column, const char *text)
{
    if (book->sheets->len == 0 || row < 0 || column < 0)
        package_report_damage(book->package);
    else if (row >= MOST_ROWS || column >= CSV_MOST_COLUMNS)
        package_report_limit(book->package, "1,048,576 rows and 1,000 columns");
    else if (++book->cells > MOST_CELLS ||
             (book->bytes += strlen(text) + (gsize)column) > PACKAGE_MOST_BYTES)
        package_report_limit(book->package, "500,000 cells, and 32 MB of text in them");
    else
        g_tree_insert(latest_cells(book), workbook_place(row, column), text_squeeze(text));
    return !package_failed(book->package);
}

void workbook_merge_down(Workbook *book, gint64 row, gint64 column, int rows)
{
    const bool filled = book->sheets->len > 0 && row >= 0 && row < MOST_ROWS && column >= 0 &&
                        column < CSV_MOST_COLUMNS &&
                        g_tree_lookup(latest_cells(book), workbook_place(row, column));
    for (int i = 1; filled && i < rows && workbook_set(book, row + i, column, MERGED_CELL); i++)
        continue;
}

void workbook_set_exact(Workbook *book, gint64 row, gint64 column, char *exact)
{
    const WorkbookSheet *sheet = book->sheets->pdata[book->sheets->len - 1];
    if (exact && g_strcmp0(exact, g_tree_lookup(sheet->cells, workbook_place(row, column))) != 0)
        g_hash_table_insert(sheet->exact, workbook_place(row, column), exact);
    else
        g_free(exact);
}

char *workbook_sheet_csv(const WorkbookSheet *sheet)
{
    GString *csv = g_string_new(NULL);
    int row = 0;
    int column = 0;
    for (GTreeNode *cell = g_tree_node_first(sheet->cells); cell; cell = g_tree_node_next(cell)) {
        const int place = GPOINTER_TO_INT(g_tree_node_key(cell));
        for (; row < place / CSV_MOST_COLUMNS; row++, column = 0)
            g_string_append_c(csv, '\n');
        for (; column < place % CSV_MOST_COLUMNS; column++)
            g_string_append_c(csv, ',');
        csv_append(csv, g_tree_node_value(cell));
    }
    return g_string_free(csv, FALSE);
}
