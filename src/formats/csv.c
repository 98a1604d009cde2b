#include "formats/csv.h"

#include "base/text.h"

#include <csv.h>
#include <math.h>
#include <string.h>

enum { STRING_BLOCK = 4096 };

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

void csv_close(Csv *csv)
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

/* Whether the text begins with one of FORMULA_SIGNS, after any number of apostrophes. */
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
    if (size == 0 && reading->row->len >= CSV_MOST_COLUMNS)
        return;
    g_autoptr(GString) raw = g_string_new_len(bytes, (gssize)size);
    g_string_replace(raw, "␀", "", 0); /* the NULs that pad a fixed-width export */
    g_autofree char *text = text_squeeze(raw->str);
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

typedef enum { QUOTING_NONE, QUOTING_SOUND, QUOTING_OPEN, QUOTING_DITTO } Quoting;

static bool begins_cell(const char *quote, const char *ends)
{
    while (quote[-1] == ' ')
        quote--;
    return strchr(ends, quote[-1]);
}

/* libcsv either refuses the cell 6" or runs the cell "Old" Guard on into the rows after it. So each
 * cell is looked at first, and quoting is switched off unless quotes enclose all of it. */
static Quoting quoting_of(const char *cell, char delimiter)
{
    if (*cell != '"')
        return QUOTING_NONE;
    const char *close = strchr(cell + 1, '"');
    while (close && close[1] == '"')
        close = strchr(close + 2, '"');
    const char ends[] = {delimiter, '\r', '\n', '\0'};
    if (strchr(ends, cell[1 + strspn(cell + 1, " ")]) && (!close || begins_cell(close, ends)))
        return QUOTING_DITTO;
    if (!close)
        return QUOTING_OPEN;
    if (strchr(ends, close[1 + strspn(close + 1, " ")]))
        return QUOTING_SOUND;
    return cell + strcspn(cell, ends) > close ? QUOTING_NONE : QUOTING_OPEN;
}

/* A word processor curls the quotes round a cell. Returns the closing curly quote, or NULL. */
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
    } else if (quoting == QUOTING_DITTO) {
        faults_error(faults, source_at(reading->source, reading->offset, 1),
                     "a ditto mark cannot be told from a quotation mark that is never closed");
        faults_help(faults, "write the word ditto, or the value itself");
    }
    return quoting != QUOTING_OPEN && quoting != QUOTING_DITTO;
}

/* The length of a row of empty cells, of which Excel may write a million; 0 for any other. */
static gsize empty_row_length(const char *row, char delimiter)
{
    gsize length = 0;
    while (row[length] == delimiter)
        length++;
    return row[length] == '\r' || row[length] == '\n' ? length : 0;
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
        if (!reading.in_cell && reading.row->len == 0)
            reading.offset += empty_row_length(source->text->str + reading.offset, delimiter);
        const char *byte = source->text->str + reading.offset;
        if (!reading.in_cell && !strchr(" \r\n", *byte))
            sound = begin_cell(&reading, &parser, faults);
        if (reading.curly && (reading.offset == reading.start || reading.offset == reading.curly)) {
            byte = "\"";
            reading.offset += strlen(CURLY_OPEN) - 1;
        }
        csv_parse(&parser, byte, 1, on_cell, on_row, &reading);
        if (sound && reading.row->len > CSV_MOST_COLUMNS) {
            faults_error(faults, source_at(source, reading.start, 1),
                         "over the limit of %d columns", CSV_MOST_COLUMNS);
            faults_help(faults, "put each unit in a row of its own");
            sound = false;
        }
    }
    csv_fini(&parser, on_cell, on_row, &reading);
    csv_free(&parser);
    g_array_unref(reading.row);
    return sound ? g_steal_pointer(&csv) : NULL;
}

bool csv_number(const char *text, bool grouped, int *number)
{
    if (text_to_number(text, number))
        return true;
    g_autoptr(GString) digits = g_string_new(NULL);
    if (grouped &&
        text_matches("^[1-9][0-9]{0,2}([,. '’])[0-9]{3}(\\1[0-9]{3})*((?!\\1)[.,]0+)?$", text)) {
        const char separator = text[strspn(text, G_CSET_DIGITS)];
        for (const char *at = text; *at && (*at == separator || !strchr(".,", *at)); at++)
            if (g_ascii_isdigit(*at))
                g_string_append_c(digits, *at);
        return text_to_number(digits->str, number);
    }
    if (!text_matches("^[-+]?[0-9]+([.,][0-9]*)?(e[-+]?[0-9]+)?$", text))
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
