/* Excel's workbooks, which Google Sheets and LibreOffice write too. */
#include "formats/workbook/workbook.h"

#include "base/text.h"
#include "formats/workbook/number_format.h"
#include "formats/xml.h"

#include <math.h>
#include <string.h>

/* The parts that one part refers to. */
typedef struct {
    const char *from;
    GHashTable *by_id, *by_type; /* a type is known by its last word, such as "styles" */
} Relationships;

typedef struct {
    Workbook *book;
    const Relationships *parts;
    GPtrArray *strings;  /* that cells share */
    GHashTable *formats; /* a number format's id -> its code */
    GArray *styles;      /* int: a number format's id */
    bool from_1904;
    gint64 row;
} XlsxReader;

static void on_relationship(void *context, xmlNode *element)
{
    const Relationships *parts = context;
    const char *type = strrchr(package_attribute(element, "Type"), '/');
    g_autofree char *target = g_uri_unescape_string(package_attribute(element, "Target"), NULL);
    g_autofree char *folder = g_path_get_dirname(parts->from);
    g_autofree char *base = g_strconcat("/", folder, NULL);
    g_autofree char *path =
        g_canonicalize_filename(target ? g_strdelimit(target, "\\", '/') : "", base);
    g_hash_table_insert(parts->by_id, g_strdup(package_attribute(element, "Id")),
                        g_strdup(path + 1));
    g_hash_table_insert(parts->by_type, g_strdup(type ? type + 1 : ""), g_strdup(path + 1));
}

/* `part` is "" for the package itself. */
static Relationships relationships_read(Package *package, const char *part)
{
    Relationships parts = {part, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    const char *name = strrchr(part, '/') ? strrchr(part, '/') + 1 : part;
    g_autofree char *list = g_strdup_printf("%.*s_rels/%s.rels", (int)(name - part), part, name);
    if (package_has(package, list))
        package_visit(package, list, NAMES("Relationship"), NULL, on_relationship, &parts);
    return parts;
}

/* Some small programs write a workbook that does not list its parts. */
static const char *part_of_type(const Relationships *parts, const char *type, const char *usual)
{
    const char *part = g_hash_table_lookup(parts->by_type, type);
    return part ? part : usual;
}

static void relationships_clear(Relationships *parts)
{
    g_hash_table_unref(parts->by_id);
    g_hash_table_unref(parts->by_type);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Relationships, relationships_clear)

/* The UTF-16 unit that is written here as _x000D_; or 0. */
static gunichar2 escape_at(const char *text)
{
    enum { DIGITS = 4, HEXADECIMAL = 16 };
    return text[0] == '_' && text[1] == 'x' &&
                   strspn(text + 2, G_CSET_DIGITS "abcdefABCDEF") == DIGITS &&
                   text[2 + DIGITS] == '_'
               ? (gunichar2)g_ascii_strtoull(text + 2, NULL, HEXADECIMAL)
               : 0;
}

static char *unescaped(const char *text)
{
    const size_t length = strlen("_x000D_");
    GString *plain = g_string_new(NULL);
    while (*text) {
        const gunichar2 units[] = {escape_at(text), escape_at(text) ? escape_at(text + length) : 0};
        glong read = 0;
        g_autofree char *letter =
            units[0] ? g_utf16_to_utf8(units, 1 + (g_unichar_type(units[0]) == G_UNICODE_SURROGATE),
                                       &read, NULL, NULL)
                     : NULL;
        if (letter && read > 0)
            g_string_append(plain, letter);
        else
            g_string_append_c(plain, *text);
        text += letter && read > 0 ? (size_t)read * length : 1;
    }
    return g_string_free(plain, FALSE);
}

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
    g_autoptr(GString) text = g_string_new(NULL);
    append_runs(text, element);
    return unescaped(text->str);
}

static void on_string(void *context, xmlNode *element)
{
    g_ptr_array_add(((XlsxReader *)context)->strings, string_of(element));
}

static void on_styles(void *context, xmlNode *element)
{
    const XlsxReader *reader = context;
    FOR_EACH_ELEMENT (child, element) {
        const int format = package_number(child, "numFmtId", 0);
        if (xml_is(child, "xf"))
            g_array_append_val(reader->styles, format);
        else
            g_hash_table_insert(reader->formats, GINT_TO_POINTER(format),
                                unescaped(package_attribute(child, "formatCode")));
    }
}

static NumberFormat format_of(const XlsxReader *reader, const xmlNode *cell)
{
    const guint style = (guint)package_number(cell, "s", 0);
    const int id = style < reader->styles->len ? g_array_index(reader->styles, int, style) : 0;
    const char *code = g_hash_table_lookup(reader->formats, GINT_TO_POINTER(id));
    return (NumberFormat){code ? code : number_format_built_in(id), reader->from_1904};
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

/* A date is mostly saved as a count of days, but may be saved in words. */
static bool read_number(const XlsxReader *reader, const char *type, const char *saved,
                        double *number)
{
    enum { SECONDS_A_DAY = 86400, FROM_1900 = 25569, FROM_1904 = 24107 }; /* days to 1970 */
    char *end = NULL;
    *number = g_ascii_strtod(saved, &end);
    if (!g_str_equal(type, "d"))
        return (!*type || g_str_equal(type, "n")) && end > saved && !*end && isfinite(*number);
    g_autofree char *text = g_strconcat(saved, strchr(saved, 'T') ? "" : "T00:00:00", NULL);
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(text, utc);
    if (time)
        *number = (double)g_date_time_to_unix(time) / SECONDS_A_DAY +
                  (reader->from_1904 ? FROM_1904 : FROM_1900);
    return time != NULL;
}

static char *saved_value(const XlsxReader *reader, const xmlNode *cell, const char *saved,
                         char **exact)
{
    const char *type = package_attribute(cell, "t");
    double number = 0;
    int index = 0;
    if (g_str_equal(type, "b"))
        return g_strdup(*saved == '1' ? "yes" : "no");
    if (g_str_equal(type, "e"))
        return g_strdup(UNSAVED_VALUE);
    if (read_number(reader, type, saved, &number)) {
        *exact = number_format_exact(format_of(reader, cell), number);
        return number_format_show(format_of(reader, cell), number);
    }
    if (!g_str_equal(type, "s"))
        return unescaped(saved);
    if (text_to_number(saved, &index) && (guint)index < reader->strings->len)
        return number_format_show_text(format_of(reader, cell), reader->strings->pdata[index]);
    package_report_damage(reader->book->package);
    return NULL;
}

/* NULL if it is empty. */
static char *cell_text(const XlsxReader *reader, xmlNode *cell, char **exact)
{
    bool formula = false;
    FOR_EACH_ELEMENT (child, cell) {
        formula |= xml_is(child, "f");
        g_autofree char *own = xml_is(child, "is") ? string_of(child) : NULL;
        if (own)
            return number_format_show_text(format_of(reader, cell), own);
        if (xml_is(child, "v") && child->children && child->children->content)
            return saved_value(reader, cell, (const char *)child->children->content, exact);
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
        g_autofree char *exact = NULL;
        g_autofree char *text = cell_text(reader, cell, &exact);
        if (!text || !*text)
            continue;
        if (!workbook_set(reader->book, reader->row, column, text))
            return;
        workbook_set_exact(reader->book, reader->row, column, g_steal_pointer(&exact));
    }
}

/* A hidden sheet is not what the player means to give. */
static void on_sheet_or_dates(void *context, xmlNode *element)
{
    XlsxReader *reader = context;
    if (xml_is(element, "workbookPr")) {
        reader->from_1904 |=
            text_index(package_attribute(element, "date1904"), NAMES("1", "true")) >= 0;
        return;
    }
    const char *part = g_hash_table_lookup(reader->parts->by_id, package_attribute(element, "id"));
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
    g_auto(Relationships) top = relationships_read(package, "");
    const char *main_part = part_of_type(&top, "officeDocument", "xl/workbook.xml");
    if (!package_has(package, main_part) || !g_str_has_suffix(main_part, ".xml"))
        return false;
    g_auto(Relationships) parts = relationships_read(package, main_part);
    g_autoptr(GPtrArray) strings = strings_new();
    g_autoptr(GHashTable) formats = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GArray) styles = g_array_new(FALSE, FALSE, sizeof(int));
    XlsxReader reader = {book, &parts, strings, formats, styles, false, 0};
    const char *shared = part_of_type(&parts, "sharedStrings", "xl/sharedStrings.xml");
    const char *looks = part_of_type(&parts, "styles", "xl/styles.xml");
    if (package_has(package, shared))
        package_visit(package, shared, NAMES("si"), NULL, on_string, &reader);
    if (package_has(package, looks))
        package_visit(package, looks, NAMES("numFmts", "cellXfs"), NULL, on_styles, &reader);
    package_visit(package, main_part, NAMES("workbookPr", "sheet"), NULL, on_sheet_or_dates,
                  &reader);
    return book->sheets->len > 0;
}
