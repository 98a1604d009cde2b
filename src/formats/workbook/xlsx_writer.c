#include "formats/workbook/xlsx_writer.h"

#include "base/each.h"
#include "base/text.h"
#include "formats/workbook/package.h"

#include <string.h>

#define HEAD "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
#define SCHEMAS "http://schemas.openxmlformats.org/"
#define MAIN " xmlns=\"" SCHEMAS "spreadsheetml/2006/main\""
#define RELATED SCHEMAS "officeDocument/2006/relationships"
#define RELATIONSHIPS HEAD "<Relationships xmlns=\"" SCHEMAS "package/2006/relationships\">"
#define TYPE "application/vnd.openxmlformats-officedocument.spreadsheetml."

/* A column of text is formatted as such, so that 0812 or a date of 1815 stays as it is typed. */
typedef enum { STYLE_NUMBER, STYLE_TEXT, STYLE_HEADING } CellStyle;

static const char STYLES[] = HEAD
    "<styleSheet" MAIN "><fonts count=\"2\"><font><sz val=\"11\"/><name val=\"Calibri\"/></font>"
    "<font><b/><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts><fills count=\"2\"><fill>"
    "<patternFill patternType=\"none\"/></fill><fill><patternFill "
    "patternType=\"gray125\"/></fill></fills>"
    "<borders count=\"1\"><border/></borders><cellStyleXfs "
    "count=\"1\"><xf/></cellStyleXfs><cellXfs count=\"3\"><xf xfId=\"0\"/>"
    "<xf xfId=\"0\" numFmtId=\"49\" applyNumberFormat=\"1\"/><xf xfId=\"0\" fontId=\"1\" "
    "applyFont=\"1\"/></cellXfs>"
    "<cellStyles count=\"1\"><cellStyle name=\"Normal\" xfId=\"0\" "
    "builtinId=\"0\"/></cellStyles></styleSheet>";

SheetTable *sheet_table_new(const char *name)
{
    const SheetTable table = {name, g_array_new(FALSE, FALSE, sizeof(SheetColumn)),
                              g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    return g_memdup2(&table, sizeof table);
}

void sheet_table_free(gpointer table)
{
    g_array_unref(((SheetTable *)table)->columns);
    g_ptr_array_unref(((SheetTable *)table)->rows);
    g_free(table);
}

void sheet_table_add_column(SheetTable *table, SheetColumn column)
{
    g_assert(table->rows->len == 0);
    g_array_append_val(table->columns, column);
}

void sheet_table_add_row(SheetTable *table)
{
    GPtrArray *row = g_ptr_array_new();
    g_ptr_array_set_size(row, (int)table->columns->len);
    g_ptr_array_add(table->rows, row);
}

void sheet_table_set(SheetTable *table, const char *heading, const char *text)
{
    guint column = 0;
    while (!g_str_equal(g_array_index(table->columns, SheetColumn, column).heading, heading))
        column++;
    GPtrArray *row = table->rows->pdata[table->rows->len - 1];
    row->pdata[column] = text && *text ? (char *)text : NULL;
}

/* `column` counts from 0, and `row` from 1. */
static void append_cell(GString *out, int column, guint row, const char *text, CellStyle style)
{
    enum { LETTERS = 26 };
    const char letters[] = {(char)('A' + column / LETTERS - 1), (char)('A' + column % LETTERS),
                            '\0'};
    g_string_append_printf(out, "<c r=\"%s%u\"", letters + (column < LETTERS), row);
    g_autofree char *number = text_from_real(g_ascii_strtod(text, NULL));
    if (style == STYLE_NUMBER && g_str_equal(number, text + (*text == '+')) &&
        g_ascii_isdigit(number[*number == '-'])) {
        g_string_append_printf(out, "><v>%s</v></c>", number);
        return;
    }
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_autoptr(GString) safe = g_string_new(escaped);
    g_string_replace(safe, "_x", "_x005F_x", 0);
    g_string_append_printf(out, " s=\"%d\" t=\"inlineStr\"><is><t>%s</t></is></c>",
                           MAX(style, STYLE_TEXT), safe->str);
}

/* In letters; 0 for a column that is left out. */
static int width_of(const SheetTable *table, guint column)
{
    enum { WIDEST = 44, SPARE = 3 };
    const SheetColumn *own = &g_array_index(table->columns, SheetColumn, column);
    int widest = 0;
    FOR_EACH (const GPtrArray, row, table->rows)
        widest = row->pdata[column] ? MAX(widest, text_width(row->pdata[column])) : widest;
    return widest > 0 || own->kept ? CLAMP(widest, text_width(own->heading), WIDEST) + SPARE : 0;
}

static char *sheet_text(const SheetTable *table)
{
    GString *out = g_string_new(
        HEAD "<worksheet" MAIN
             "><sheetViews><sheetView workbookViewId=\"0\"><pane ySplit=\"1\" topLeftCell=\"A2\" "
             "activePane=\"bottomLeft\" state=\"frozen\"/></sheetView></sheetViews><cols>");
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < table->columns->len; i++) {
        const int width = width_of(table, i);
        if (width == 0)
            continue;
        g_array_append_val(shown, i);
        g_string_append_printf(
            out, "<col min=\"%u\" max=\"%u\" width=\"%d\" style=\"%d\" customWidth=\"1\"/>",
            shown->len, shown->len, width,
            g_array_index(table->columns, SheetColumn, i).of_numbers ? STYLE_NUMBER : STYLE_TEXT);
    }
    g_string_append(out, "</cols><sheetData>");
    for (guint row = 0; row <= table->rows->len; row++) {
        g_string_append_printf(out, "<row r=\"%u\">", row + 1);
        for (guint i = 0; i < shown->len; i++) {
            const guint at = g_array_index(shown, guint, i);
            const SheetColumn *column = &g_array_index(table->columns, SheetColumn, at);
            const char *text = row == 0
                                   ? column->heading
                                   : ((const GPtrArray *)table->rows->pdata[row - 1])->pdata[at];
            if (text)
                append_cell(out, (int)i, row + 1, text,
                            row == 0             ? STYLE_HEADING
                            : column->of_numbers ? STYLE_NUMBER
                                                 : STYLE_TEXT);
        }
        g_string_append(out, "</row>");
    }
    return g_string_free(g_string_append(out, "</sheetData></worksheet>"), FALSE);
}

static void add_part(GPtrArray *parts, const char *name, const char *text, const char *ending)
{
    g_ptr_array_add(parts, g_strdup(name));
    g_ptr_array_add(parts, g_strconcat(text, ending, NULL));
}

GBytes *xlsx_write(const GPtrArray *tables, const char *path, Faults *faults)
{
    g_autoptr(GString) types = g_string_new(
        HEAD "<Types xmlns=\"" SCHEMAS "package/2006/content-types\"><Default Extension=\"rels\" "
             "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
             "<Override PartName=\"/xl/workbook.xml\" ContentType=\"" TYPE
             "sheet.main+xml\"/><Override PartName=\"/xl/styles.xml\" ContentType=\"" TYPE
             "styles+xml\"/>");
    g_autoptr(GString) book =
        g_string_new(HEAD "<workbook" MAIN " xmlns:r=\"" RELATED
                          "\"><bookViews><workbookView/></bookViews><sheets>");
    g_autoptr(GString) related =
        g_string_new(RELATIONSHIPS "<Relationship Id=\"styles\" Type=\"" RELATED
                                   "/styles\" Target=\"styles.xml\"/>");
    FOR_EACH (const SheetTable, table, tables) {
        const guint number = table_at + 1;
        g_string_append_printf(
            types,
            "<Override PartName=\"/xl/worksheets/sheet%u.xml\" ContentType=\"" TYPE
            "worksheet+xml\"/>",
            number);
        g_string_append_printf(book, "<sheet name=\"%s\" sheetId=\"%u\" r:id=\"sheet%u\"/>",
                               table->name, number, number);
        g_string_append_printf(related,
                               "<Relationship Id=\"sheet%u\" Type=\"" RELATED
                               "/worksheet\" Target=\"worksheets/sheet%u.xml\"/>",
                               number, number);
    }
    g_autoptr(GPtrArray) parts = strings_new();
    add_part(parts, "[Content_Types].xml", types->str, "</Types>");
    add_part(parts, "_rels/.rels",
             RELATIONSHIPS "<Relationship Id=\"book\" Type=\"" RELATED
                           "/officeDocument\" Target=\"xl/workbook.xml\"/>",
             "</Relationships>");
    add_part(parts, "xl/workbook.xml", book->str, "</sheets></workbook>");
    add_part(parts, "xl/_rels/workbook.xml.rels", related->str, "</Relationships>");
    add_part(parts, "xl/styles.xml", STYLES, "");
    FOR_EACH (const SheetTable, table, tables) {
        g_ptr_array_add(parts, g_strdup_printf("xl/worksheets/sheet%u.xml", table_at + 1));
        g_ptr_array_add(parts, sheet_text(table));
    }
    return package_make(path, strings_items(parts), faults);
}
