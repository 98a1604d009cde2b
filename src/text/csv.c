#include "text/csv.h"

#include "text/files.h"
#include "text/plain.h"

#include <csv.h>
#include <math.h>
#include <string.h>

enum { STRING_BLOCK = 4096, MOST_COLUMNS = 1000 };

#define CURLY_OPEN "“"
#define CURLY_CLOSE "”"
#define FORMULA_SIGNS "=+-@"
#define FORMULA_GUARD '\''

typedef struct {
    const Source *source;
    Csv *csv;
    GArray *row;
    gsize start;  /* of the cell being read */
    gsize offset; /* of the byte being read */
    gsize curly;  /* of the curly quote that closes it, or 0 */
    bool in_cell;
} Reading;

Source *csv_open(const char *path, Faults *faults)
{
    static const char *const workbooks[] = {"PK\3\4", "\xD0\xCF\x11\xE0"};
    g_autoptr(GBytes) bytes = files_read(path, faults);
    gsize size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    bool workbook = g_regex_match_simple("\\.(xlsx|xlsm|f?ods|numbers)$", path,
                                         G_REGEX_CASELESS | G_REGEX_RAW, 0);
    for (size_t i = 0; data && i < G_N_ELEMENTS(workbooks); i++)
        workbook |=
            size >= strlen(workbooks[i]) && memcmp(data, workbooks[i], strlen(workbooks[i])) == 0;
    if (bytes && workbook) {
        faults_error(faults, IN_FILE(path),
                     "this is a workbook, which only a spreadsheet can read");
        faults_help(faults, "open it there, choose Save As, and save it as CSV");
    }
    return bytes && !workbook ? source_from_bytes(path, bytes) : NULL;
}

void csv_drop(Csv *csv)
{
    g_ptr_array_unref(csv->rows);
    g_string_chunk_free(csv->strings);
    g_free(csv);
}

Cell csv_cell(const GArray *row, guint column)
{
    return column < row->len ? g_array_index(row, Cell, column)
                             : (Cell){"", g_array_index(row, Cell, row->len - 1).at};
}

/* Whether it begins with a formula's sign, behind any number of guards. */
static bool needs_guard(const char *text)
{
    while (*text == FORMULA_GUARD)
        text++;
    return *text && strchr(FORMULA_SIGNS, *text);
}

static void on_cell(void *bytes, size_t size, void *context)
{
    Reading *reading = context;
    reading->in_cell = false;
    if (size == 0 && reading->row->len >= MOST_COLUMNS)
        return;
    g_autoptr(GString) raw = g_string_new_len(bytes, (gssize)size);
    g_string_replace(raw, "␀", "", 0); /* the NULs that pad a fixed-width export */
    g_autofree char *text = plain_squeeze(raw->str);
    const bool guarded = *text == FORMULA_GUARD && needs_guard(text);
    const Cell cell = {
        g_string_chunk_insert_const(reading->csv->strings, text + guarded),
        source_at(reading->source, reading->start, reading->offset - reading->start)};
    g_array_append_val(reading->row, cell);
}

static void on_row(G_GNUC_UNUSED int ending, void *context)
{
    Reading *reading = context;
    GArray *row = reading->row;
    while (row->len > 0 && !*g_array_index(row, Cell, row->len - 1).text)
        g_array_set_size(row, row->len - 1);
    if (row->len == 0)
        return;
    g_ptr_array_add(reading->csv->rows, row);
    reading->row = g_array_new(FALSE, FALSE, sizeof(Cell));
}

typedef enum { QUOTING_NONE, QUOTING_SOUND, QUOTING_OPEN } Quoting;

/* Left to itself, libcsv either refuses 6" or lets "Old" Guard swallow the rows after it. So each
 * cell is looked at first, and quotes are switched off for one that they do not enclose. */
static Quoting quoting_of(const char *cell, char delimiter)
{
    if (*cell != '"')
        return QUOTING_NONE;
    const char *close = strchr(cell + 1, '"');
    while (close && close[1] == '"')
        close = strchr(close + 2, '"');
    if (!close)
        return QUOTING_OPEN;
    const char ends[] = {delimiter, '\r', '\n', '\0'};
    if (strchr(ends, close[1 + strspn(close + 1, " ")]))
        return QUOTING_SOUND;
    return cell + strcspn(cell, ends) > close ? QUOTING_NONE : QUOTING_OPEN;
}

/* A word processor curls the quotes round a cell. Returns the one that closes it, or NULL. */
static const char *curly_close(const char *cell, char delimiter)
{
    if (strncmp(cell, CURLY_OPEN, strlen(CURLY_OPEN)) != 0)
        return NULL;
    const char *close = g_strstr_len(cell, (gssize)strcspn(cell, "\"\r\n"), CURLY_CLOSE);
    const char *after = close ? close + strlen(CURLY_CLOSE) : NULL;
    const char ends[] = {delimiter, '\r', '\n', '\0'};
    return after && strchr(ends, after[strspn(after, " ")]) ? close : NULL;
}

static int is_space(unsigned char byte)
{
    return byte == ' ';
}

/* False if the cell that begins here has a quote left open. */
static bool begin_cell(Reading *reading, struct csv_parser *parser, Faults *faults)
{
    const char *text = reading->source->text->str;
    const char delimiter = (char)csv_get_delim(parser);
    const char *curly = curly_close(text + reading->offset, delimiter);
    const Quoting quoting = curly ? QUOTING_SOUND : quoting_of(text + reading->offset, delimiter);
    reading->curly = curly ? (gsize)(curly - text) : 0;
    reading->start = reading->offset;
    reading->in_cell = true;
    csv_set_quote(parser, quoting == QUOTING_SOUND ? '"' : '\0');
    if (quoting == QUOTING_OPEN) {
        faults_error(faults, source_at(reading->source, reading->offset, 1),
                     "this quotation mark is never closed");
        faults_help(
            faults,
            "end the cell with \", or take the mark out; inside quotes, write \"\" for one");
    }
    return quoting != QUOTING_OPEN;
}

Csv *csv_split(const Source *source, char delimiter, guint most, Faults *faults)
{
    g_autoptr(Csv) csv = g_new0(Csv, 1);
    *csv = (Csv){g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                 g_string_chunk_new(STRING_BLOCK)};
    Reading reading = {source, csv, g_array_new(FALSE, FALSE, sizeof(Cell)), 0, 0, 0, false};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_space_func(&parser, is_space);

    bool sound = true;
    for (; sound && csv->rows->len < most && reading.offset < source->text->len; reading.offset++) {
        const char *byte = source->text->str + reading.offset;
        if (!reading.in_cell && !strchr(" \r\n", *byte))
            sound = begin_cell(&reading, &parser, faults);
        if (reading.curly && (reading.offset == reading.start || reading.offset == reading.curly)) {
            byte = "\"";
            reading.offset += strlen(CURLY_OPEN) - 1;
        }
        csv_parse(&parser, byte, 1, on_cell, on_row, &reading);
        if (sound && reading.row->len > MOST_COLUMNS) {
            faults_error(faults, source_at(source, reading.start, 1),
                         "over the limit of %d columns", MOST_COLUMNS);
            faults_help(faults, "put each unit in a row of its own");
            sound = false;
        }
    }
    csv_fini(&parser, on_cell, on_row, &reading);
    csv_free(&parser);
    g_array_unref(reading.row);
    return sound ? g_steal_pointer(&csv) : NULL;
}

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

bool csv_number(const char *text, bool grouped, int *number)
{
    if (plain_number(text, number))
        return true;
    g_autoptr(GString) digits = g_string_new(NULL);
    if (grouped &&
        matches("^[1-9][0-9]{0,2}([,. '’])[0-9]{3}(\\1[0-9]{3})*((?!\\1)[.,]0+)?$", text)) {
        const char separator = text[strspn(text, G_CSET_DIGITS)];
        for (const char *at = text; *at && (*at == separator || !strchr(".,", *at)); at++)
            if (g_ascii_isdigit(*at))
                g_string_append_c(digits, *at);
        return plain_number(digits->str, number);
    }
    if (!matches("^[-+]?[0-9]+([.,][0-9]*)?(e[-+]?[0-9]+)?$", text))
        return false;
    const double value =
        g_ascii_strtod(g_strdelimit(g_string_assign(digits, text)->str, ",", '.'), NULL);
    const bool whole = fabs(value) < G_MAXINT && value == round(value);
    *number = whole ? (int)value : *number;
    return whole;
}

void csv_append(GString *out, const char *text)
{
    g_autofree char *cell =
        needs_guard(text) ? g_strdup_printf("%c%s", FORMULA_GUARD, text) : g_strdup(text);
    if (!strpbrk(cell, ",;\"") && !g_str_has_prefix(cell, CURLY_OPEN)) {
        g_string_append(out, cell);
        return;
    }
    const gsize start = out->len;
    g_string_set_size(out, start + csv_write(NULL, 0, cell, strlen(cell)));
    csv_write(out->str + start, out->len - start, cell, strlen(cell));
}
