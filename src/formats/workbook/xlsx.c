/* Excel's workbooks, which Google Sheets and LibreOffice write too. */
#include "formats/workbook/workbook.h"

#include "base/text.h"
#include "formats/xml.h"

#define BOOK_PART "xl/workbook.xml"

typedef enum { NUMBER_PLAIN, NUMBER_PERCENT, NUMBER_DATE } NumberKind;

typedef struct {
    Workbook *book;
    GHashTable *parts;   /* a relationship's id -> its part */
    GPtrArray *strings;  /* that cells share */
    GHashTable *formats; /* a number format's id -> its NumberKind */
    GArray *styles;      /* NumberKind */
    gint64 row;
} XlsxReader;

/* The text of every <t> within, but for the guides to pronunciation. */
static void append_runs(GString *text, xmlNode *parent)
{
    FOR_EACH_ELEMENT (child, parent) {
        xmlChar *content = xml_is(child, "t") ? xmlNodeGetContent(child) : NULL;
        g_string_append(text, content ? (const char *)content : "");
        xmlFree(content);
        if (xml_is(child, "r"))
            append_runs(text, child);
    }
}

static char *string_of(xmlNode *element)
{
    GString *text = g_string_new(NULL);
    append_runs(text, element);
    g_string_replace(text, "_x000D_", " ", 0); /* Excel's carriage return */
    return g_string_free(text, FALSE);
}

static void on_relationship(void *context, xmlNode *element)
{
    const XlsxReader *reader = context;
    const char *target = package_attribute(element, "Target");
    g_hash_table_insert(reader->parts, g_strdup(package_attribute(element, "Id")),
                        *target == '/' ? g_strdup(target + 1) : g_strconcat("xl/", target, NULL));
}

static void on_string(void *context, xmlNode *element)
{
    g_ptr_array_add(((XlsxReader *)context)->strings, string_of(element));
}

static NumberKind kind_of(const XlsxReader *reader, int format)
{
    enum {
        PERCENT = 9,
        PERCENT_TO_HUNDREDTHS = 10,
        FIRST_DATE = 14,
        LAST_DATE = 17
    }; /* Excel's own */
    if (format == PERCENT || format == PERCENT_TO_HUNDREDTHS)
        return NUMBER_PERCENT;
    return format >= FIRST_DATE && format <= LAST_DATE
               ? NUMBER_DATE
               : (NumberKind)GPOINTER_TO_INT(
                     g_hash_table_lookup(reader->formats, GINT_TO_POINTER(format)));
}

static void on_styles(void *context, xmlNode *element)
{
    const XlsxReader *reader = context;
    FOR_EACH_ELEMENT (child, element) {
        const int format = package_number(child, "numFmtId", 0);
        const char *code = package_attribute(child, "formatCode");
        if (g_str_has_suffix(code, "0%") || text_matches("yy|d\\W+m|m\\W+d", code))
            g_hash_table_insert(
                reader->formats, GINT_TO_POINTER(format),
                GINT_TO_POINTER(g_str_has_suffix(code, "0%") ? NUMBER_PERCENT : NUMBER_DATE));
        const NumberKind kind = kind_of(reader, format);
        if (xml_is(child, "xf"))
            g_array_append_val(reader->styles, kind);
    }
}

/* A date is saved as a count of days. */
static char *number_of(const char *saved, NumberKind kind)
{
    enum { FIRST_YEAR = 1899, FIRST_DAY = 30, MOST_DAYS = 2958465 };
    int days = 0;
    if (kind != NUMBER_DATE || !text_to_number(saved, &days) || days < 0 || days > MOST_DAYS)
        return workbook_number(saved, kind == NUMBER_PERCENT);
    g_autoptr(GDate) date = g_date_new_dmy(FIRST_DAY, G_DATE_DECEMBER, FIRST_YEAR);
    g_date_add_days(date, (guint)days);
    return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date), g_date_get_month(date),
                           g_date_get_day(date));
}

/* Reads a place such as AB12, counting from 0, and returns what follows it. */
static const char *read_place(const char *text, gint64 *row, gint64 *column)
{
    enum { LETTERS = 26, LONGEST = 3 };
    *column = -1;
    for (int i = 0; i < LONGEST && g_ascii_isupper(*text); i++)
        *column = (*column + 1) * LETTERS + (*text++ - 'A');
    char *end = NULL;
    const guint64 number = g_ascii_strtoull(text, &end, 10);
    *row = (gint64)MIN(number, G_MAXINT) - 1;
    return end;
}

static char *saved_value(const XlsxReader *reader, const xmlNode *cell, const char *saved)
{
    const char *type = package_attribute(cell, "t");
    const guint style = (guint)package_number(cell, "s", 0);
    int index = 0;
    if (g_str_equal(type, "b"))
        return g_strdup(*saved == '1' ? "yes" : "no");
    if (!*type || g_str_equal(type, "n"))
        return number_of(saved, style < reader->styles->len
                                    ? g_array_index(reader->styles, NumberKind, style)
                                    : NUMBER_PLAIN);
    if (!g_str_equal(type, "s"))
        return g_strdup(saved);
    if (text_to_number(saved, &index) && (guint)index < reader->strings->len)
        return g_strdup(reader->strings->pdata[index]);
    package_report_damage(reader->book->package);
    return NULL;
}

/* NULL if it is empty. */
static char *cell_text(const XlsxReader *reader, xmlNode *cell)
{
    bool formula = false;
    FOR_EACH_ELEMENT (child, cell) {
        formula |= xml_is(child, "f");
        if (xml_is(child, "is"))
            return string_of(child);
        if (xml_is(child, "v") && child->children && child->children->content)
            return saved_value(reader, cell, (const char *)child->children->content);
    }
    return formula && !g_str_equal(package_attribute(cell, "t"), "str") ? g_strdup(UNSAVED_VALUE)
                                                                        : NULL;
}

static void on_row_or_merge(void *context, xmlNode *element)
{
    XlsxReader *reader = context;
    gint64 row = 0;
    gint64 column = -1;
    if (xml_is(element, "mergeCell")) {
        gint64 last_row = 0;
        gint64 last_column = 0;
        const char *rest = read_place(package_attribute(element, "ref"), &row, &column);
        read_place(rest + (*rest == ':'), &last_row, &last_column);
        workbook_merge_down(reader->book, row, column, (int)MIN(last_row - row + 1, G_MAXINT));
        return;
    }
    const int number = package_number(element, "r", 0);
    reader->row = number > 0 ? number - 1 : reader->row + 1;
    FOR_EACH_ELEMENT (cell, element) {
        column++;
        if (*package_attribute(cell, "r"))
            read_place(package_attribute(cell, "r"), &row, &column);
        g_autofree char *text = cell_text(reader, cell);
        if (text && *text && !workbook_set(reader->book, reader->row, column, text))
            return;
    }
}

/* A hidden sheet is not what the player means to give. */
static void on_sheet(void *context, xmlNode *element)
{
    XlsxReader *reader = context;
    const char *part = g_hash_table_lookup(reader->parts, package_attribute(element, "id"));
    if (text_index(package_attribute(element, "state"), NAMES("hidden", "veryHidden")) >= 0)
        return;
    workbook_add_sheet(reader->book, package_attribute(element, "name"));
    reader->row = -1;
    package_visit(reader->book->package, part ? part : "", NAMES("row", "mergeCell"), NULL,
                  on_row_or_merge, reader);
}

bool xlsx_read(Workbook *book)
{
    Package *package = book->package;
    if (!package_has(package, BOOK_PART))
        return false;
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) strings = strings_new();
    g_autoptr(GHashTable) formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) styles = g_array_new(FALSE, FALSE, sizeof(NumberKind));
    XlsxReader reader = {book, parts, strings, formats, styles, 0};
    package_visit(package, "xl/_rels/workbook.xml.rels", NAMES("Relationship"), NULL,
                  on_relationship, &reader);
    if (package_has(package, "xl/sharedStrings.xml"))
        package_visit(package, "xl/sharedStrings.xml", NAMES("si"), NULL, on_string, &reader);
    if (package_has(package, "xl/styles.xml"))
        package_visit(package, "xl/styles.xml", NAMES("numFmts", "cellXfs"), NULL, on_styles,
                      &reader);
    package_visit(package, BOOK_PART, NAMES("sheet"), NULL, on_sheet, &reader);
    return true;
}
