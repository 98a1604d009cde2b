/* OpenDocument spreadsheets, as LibreOffice saves them. */
#include "formats/workbook/workbook.h"

#include "base/text.h"
#include "formats/xml.h"

#include <string.h>

#define CONTENT_PART "content.xml"

typedef struct {
    Workbook *book;
    GHashTable *hidden; /* the names of the styles that hide a sheet */
    bool in_hidden_sheet;
    gint64 row;
} OdsReader;

/* Comments and drawings also hold paragraphs, and are passed over. */
static void append_text(GString *text, const xmlNode *parent)
{
    for (const xmlNode *child = parent->children; child; child = child->next) {
        const char *name = child->type == XML_ELEMENT_NODE ? xml_name(child) : "";
        if (child->type == XML_TEXT_NODE)
            g_string_append(text, (const char *)child->content);
        if (text_index(name, NAMES("p", "s", "tab", "line-break")) >= 0)
            g_string_append_c(text, ' ');
        if (text_index(name, NAMES("p", "span", "a")) >= 0)
            append_text(text, child);
    }
}

/* A time is saved as PT50H30M00S. NULL if the cell has no number. */
static char *cell_exact(const xmlNode *cell)
{
    const char *type = package_attribute(cell, "value-type");
    const char *date = package_attribute(cell, "date-value");
    const char *time = package_attribute(cell, "time-value");
    if (*date)
        return g_strndup(date, strcspn(date, "T"));
    if (strchr(time, 'T')) {
        g_autofree char *clock =
            g_strndup(strchr(time, 'T') + 1, strcspn(strchr(time, 'T') + 1, "S"));
        return g_strconcat(*time == '-' ? "-" : "", g_strdelimit(clock, "HM", ':'), NULL);
    }
    return (text_is(type, "float") || text_is(type, "currency")) &&
                   *package_attribute(cell, "value")
               ? g_strdup(package_attribute(cell, "value"))
               : NULL;
}

/* The file holds what each cell shows, beside its number. */
static char *cell_text(const xmlNode *cell)
{
    if (*package_attribute(cell, "boolean-value"))
        return g_strdup(text_is(package_attribute(cell, "boolean-value"), "true") ? "yes" : "no");
    g_autoptr(GString) text = g_string_new(NULL);
    append_text(text, cell);
    if (text->len > 0)
        return text_squeeze(text->str);
    return !*package_attribute(cell, "value-type") && *package_attribute(cell, "formula")
               ? g_strdup(UNSAVED_VALUE)
               : cell_exact(cell);
}

static void read_row(OdsReader *reader, xmlNode *element)
{
    const int rows = package_number(element, "number-rows-repeated", 1);
    gint64 column = 0;
    FOR_EACH_ELEMENT (cell, element) {
        const int columns = package_number(cell, "number-columns-repeated", 1);
        g_autofree char *text = xml_is(cell, "table-cell") ? cell_text(cell) : NULL;
        for (gint64 i = 0; text && *text && i < (gint64)rows * columns; i++) {
            if (!workbook_set(reader->book, reader->row + i / columns, column + i % columns, text))
                return;
            g_autofree char *exact = cell_exact(cell);
            workbook_set_exact(
                reader->book, reader->row + i / columns, column + i % columns,
                exact && strlen(exact) < G_ASCII_DTOSTR_BUF_SIZE ? g_steal_pointer(&exact) : NULL);
        }
        workbook_merge_down(reader->book, reader->row, column,
                            package_number(cell, "number-rows-spanned", 1));
        column += columns;
    }
    reader->row += rows;
}

static void on_element(void *context, xmlNode *element)
{
    OdsReader *reader = context;
    if (xml_is(element, "style")) {
        FOR_EACH_ELEMENT (properties, element)
            if (text_is(package_attribute(properties, "display"), "false"))
                g_hash_table_add(reader->hidden, g_strdup(package_attribute(element, "name")));
    } else if (xml_is(element, "table")) {
        reader->in_hidden_sheet =
            g_hash_table_contains(reader->hidden, package_attribute(element, "style-name"));
        reader->row = 0;
        if (!reader->in_hidden_sheet)
            workbook_add_sheet(reader->book, package_attribute(element, "name"));
    } else if (!reader->in_hidden_sheet) {
        read_row(reader, element);
    }
}

bool ods_read(Workbook *book)
{
    if (!package_has(book->package, CONTENT_PART))
        return false;
    g_autoptr(GHashTable) hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    OdsReader reader = {book, hidden, false, 0};
    package_visit(book->package, CONTENT_PART, NAMES("style", "table-row"), "table", on_element,
                  &reader);
    return true;
}
