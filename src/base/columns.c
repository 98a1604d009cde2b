#include "base/columns.h"

#include "base/text.h"

#include <string.h>

enum { MOST_COLUMNS = 16, GUTTER = 2, LINE_WIDTH = 80, WIDEST_LINE = 100 };

void columns_append(GString *out, const char *lines, const char *indent)
{
    g_auto(GStrv) rows = g_strsplit(lines, "\n", -1);
    int widths[MOST_COLUMNS] = {0};
    for (int row = 0; rows[row]; row++) {
        g_auto(GStrv) cells = g_strsplit(rows[row], "\t", MOST_COLUMNS);
        for (int i = 0; cells[i] && cells[i + 1]; i++)
            widths[i] = MAX(widths[i], text_width(cells[i]));
    }
    for (int row = 0; rows[row] && (rows[row + 1] || *rows[row]); row++) {
        g_auto(GStrv) cells = g_strsplit(rows[row], "\t", MOST_COLUMNS);
        g_autoptr(GString) line = g_string_new(indent);
        for (int i = 0; cells[i]; i++) {
            const int padding =
                widths[i] > 0 && cells[i + 1] ? widths[i] + GUTTER - text_width(cells[i]) : 0;
            g_string_append_printf(line, "%s%*s", cells[i], padding, "");
        }
        g_string_append_c(g_string_append(out, g_strchomp(line->str)), '\n');
    }
}

void columns_append_list(GString *out, const char *heading, const char *const *items)
{
    int column = 0;
    for (int i = 0; items[i]; i++) {
        const int width = text_width(items[i]) + 2;
        g_string_append(out, i == 0 ? heading : ";");
        if (i > 0 && column + width > LINE_WIDTH) {
            g_string_append_printf(out, "\n%*s", text_width(heading), "");
            column = 0;
        }
        column = MAX(column, text_width(heading)) + width;
        g_string_append_printf(out, " %s", items[i]);
    }
    g_string_append(out, items[0] ? ".\n" : "");
}

/* Up to where a line may break: after a space, or a comma that is not within a point. */
static gsize unbroken_length(const char *text)
{
    gsize length = strcspn(text, " ,");
    if (text[length] == ',' && g_ascii_isdigit(*text) && g_ascii_isdigit(text[length + 1]))
        length += 1 + strcspn(text + length + 1, " ,");
    return length + strspn(text + length, " ,");
}

void columns_append_wrapped(GString *out, const char *heading, const char *text)
{
    const int indent = text_width(heading);
    g_string_append(out, heading);
    for (int column = indent; *text;) {
        const gsize length = unbroken_length(text);
        g_autofree char *piece = g_strndup(text, length);
        if (column > indent && column + text_width(piece) > WIDEST_LINE) {
            g_string_truncate(out, out->len - (out->str[out->len - 1] == ' '));
            g_string_append_printf(out, "\n%*s", column = indent, "");
        }
        column += text_width(piece);
        g_string_append(out, piece);
        text += length;
    }
    g_string_append_c(out, '\n');
}
