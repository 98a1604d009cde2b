#include "formats/workbook/worksheets.h"

#include "base/each.h"
#include "base/text.h"
#include "formats/workbook/workbook.h"
#include "os/files.h"

/* Files that players try, by a pattern for the name or one for the first bytes. */
static const struct {
    const char *name, *start, *kind;
} UNREAD[] = {
    {"\\.(rosz?|catz?|gstz?)$", "battlescribe\\.net/schema", "a BattleScribe file"},
    {"\\.ya?ml$", "^(%YAML|---\\s*\n\\s*(- |[\\w ]+:\\s))", "YAML"},
    {"\\.numbers$", NULL, "a Numbers workbook"},
    {"\\.(docx?|odt|rtf)$", NULL, "a word processor's file"},
    {NULL, "^\\xD0\\xCF\\x11\\xE0", "an old Excel workbook, or one with a password"},
    {NULL, "^%PDF-", "a PDF"},
    {NULL, "^(\\xEF\\xBB\\xBF)?\\s*<[?!a-z][^,;\t\n]*>", "XML or a web page"},
    {NULL, "^\\s*(\\[\\s*)?\\{\\s*\"", "JSON"},
};

bool worksheets_is_workbook(const char *path)
{
    return path_matches("\\.(xlsx|xlsm|ods)$", path);
}

static void report_unread(const char *path, const char *kind, Faults *faults)
{
    faults_error(faults, IN_FILE(path), "this is %s, a format that is not read", kind);
    faults_help(faults, "Halfbound reads spreadsheets, saved as .xlsx, .ods or CSV, with a row of "
                        "headings and then a row for each unit or place");
}

static const char *unread_kind(const char *path, GBytes *bytes)
{
    enum { LOOKED_AT = 1000 };
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *start = g_strndup(data ? data : "", MIN(size, LOOKED_AT));
    for (size_t i = 0; i < G_N_ELEMENTS(UNREAD); i++)
        if (path_matches(UNREAD[i].name, path) || path_matches(UNREAD[i].start, start))
            return UNREAD[i].kind;
    return NULL;
}

static void worksheet_free(gpointer data)
{
    Worksheet *sheet = data;
    g_free(sheet->name);
    source_free(sheet->source);
    g_clear_pointer(&sheet->exact, g_hash_table_unref);
    g_free(sheet);
}

/* `from` is NULL for a CSV file. */
static void add_sheet(GPtrArray *sheets, const WorkbookSheet *from, Source *source)
{
    const Worksheet sheet = {from ? g_strdup(from->name) : NULL, source,
                             from ? g_hash_table_ref(from->exact) : NULL};
    g_ptr_array_add(sheets, g_memdup2(&sheet, sizeof sheet));
}

const char *worksheet_exact(const Worksheet *sheet, const GArray *row, guint column)
{
    const Cell cell = csv_cell(row, column);
    const char *exact =
        sheet->exact && *cell.text
            ? g_hash_table_lookup(sheet->exact, workbook_place(cell.at.line - 1, column))
            : NULL;
    return exact ? exact : cell.text;
}

static void read_workbook(GPtrArray *sheets, const char *path, GBytes *bytes, Faults *faults)
{
    g_autoptr(Package) package = package_open(path, bytes, faults);
    g_auto(Workbook) book = workbook_new(package);
    if (!xlsx_read(&book) && !ods_read(&book) && !package_failed(package))
        report_unread(path, "a zip file with no workbook in it", faults);
    FOR_EACH (const WorkbookSheet, sheet, book.sheets) {
        g_autofree char *csv = package_failed(package) ? NULL : workbook_sheet_csv(sheet);
        g_autofree char *shown = g_strdup_printf("%s [%s]", path, sheet->name);
        if (csv && *csv)
            add_sheet(sheets, sheet, source_from_text(shown, csv));
    }
}

static void read_in_code_page(GPtrArray *sheets, const char *path, GBytes *bytes,
                              const char *encoding, Faults *faults)
{
    g_autoptr(GError) error = NULL;
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    char *text = g_convert(data ? data : "", (gssize)size, "UTF-8", encoding, NULL, &size, &error);
    if (!text) {
        faults_error(faults, IN_FILE(path),
                     error->code == G_CONVERT_ERROR_ILLEGAL_SEQUENCE ||
                             error->code == G_CONVERT_ERROR_PARTIAL_INPUT
                         ? "the file is not in %s"
                         : "there is no encoding called %s",
                     encoding);
        faults_help(faults, "the usual ones are windows-1250 (Central Europe), windows-1251 "
                            "(Cyrillic), windows-1253 (Greek) and macintosh");
        return;
    }
    g_autoptr(GBytes) converted = g_bytes_new_take(text, size);
    add_sheet(sheets, NULL, source_from_bytes(path, converted));
}

GPtrArray *worksheets_read(const char *path, const char *encoding, Faults *faults)
{
    const int errors = faults->errors;
    g_autoptr(GBytes) bytes = files_read(path, faults);
    if (!bytes)
        return NULL;
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(worksheet_free);
    const char *unread = unread_kind(path, bytes);
    if (unread)
        report_unread(path, unread, faults);
    else if (package_is_zip(bytes) || worksheets_is_workbook(path))
        read_workbook(sheets, path, bytes, faults);
    else if (encoding)
        read_in_code_page(sheets, path, bytes, encoding, faults);
    else
        add_sheet(sheets, NULL, source_from_bytes(path, bytes));
    return faults->errors == errors ? g_steal_pointer(&sheets) : NULL;
}
