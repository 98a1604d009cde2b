/* Which of a spreadsheet's rows are units, and which are titles, headings or totals. */
#include "load/spreadsheet/army_reader.h"

#include "base/text.h"

#include <string.h>

/* How many of these fields the row fills. */
static int count_filled(const ArmyReader *sheet, const GArray *row, int first, int end)
{
    int filled = 0;
    for (int field = first; field < end; field++)
        filled += *army_cell(sheet, row, field).text != '\0';
    return filled;
}

/* Whether the row's men or stands are the sum of two or more of the rows just above. */
static bool sums_those_above(const ArmyReader *sheet, const GArray *row, Attribute attribute)
{
    int left = 0;
    if (!csv_number(army_cell(sheet, row, (int)attribute).text, true, &left))
        return false;
    for (guint i = sheet->army->rows->len; left > 0 && i-- > sheet->first_row;) {
        const Unit *unit = ((const ArmyRow *)sheet->army->rows->pdata[i])->unit;
        left -= MAX(attribute == ATTRIBUTE_MEN ? unit->men : unit->stands, 0);
        if (left == 0)
            return i + 1 < sheet->army->rows->len;
    }
    return false;
}

typedef enum { TOTAL_NO, TOTAL_IN_NAME_ONLY, TOTAL_YES } Total;

/* "Total French" is a total, and "Total War Brigade" is a unit. */
static Total total_of(const ArmyReader *sheet, const GArray *row)
{
    const char *name = army_cell(sheet, row, ATTRIBUTE_NAME).text;
    guint first = 0;
    while (first < row->len && !*csv_cell(row, first).text)
        first++;
    g_autofree char *label = g_ascii_strdown(*name ? name : csv_cell(row, first).text, -1);
    if ((*name && *army_cell(sheet, row, ATTRIBUTE_ID).text) ||
        !(strstr(label, "total") || strstr(label, "sum")))
        return TOTAL_NO;
    if (text_matches("\\b(sub-?)?totals?:?$|^sum:?$", label))
        return TOTAL_YES;
    if (!text_matches("^(sub-?)?totals?\\b", label))
        return TOTAL_NO;
    bool total =
        !*name || sums_those_above(sheet, row, ATTRIBUTE_MEN) ||
        sums_those_above(sheet, row, ATTRIBUTE_STANDS) ||
        text_matches(
            "totals?\\s*([:(,–-]|(for|of|men|units|stands|bases|strength|points|army|forces?|"
            "infantry|cavalry|artillery|guns|division|brigade|corps|\\d+\\w*|[ivx]+)\\b)",
            label);
    for (int field = FIELD_SIDE; field <= FIELD_FORMATION; field++) {
        g_autofree char *group = g_ascii_strdown(sheet->above[field], -1);
        total |= *group && g_str_has_suffix(label, group);
    }
    return total ? TOTAL_YES : TOTAL_IN_NAME_ONLY;
}

static bool is_headings(const ArmyReader *sheet, const GArray *row)
{
    for (guint i = 0; i < sheet->headings->len; i++)
        if (g_ascii_strcasecmp(csv_cell(row, i).text, csv_cell(sheet->headings, i).text) != 0)
            return false;
    return true;
}

/* A second army may stand under the same headings in another order, or with some added. */
static bool take_new_headings(ArmyReader *sheet, const GArray *row)
{
    int familiar = 0;
    int filled = 0;
    for (guint i = 0; i < row->len; i++) {
        const char *text = csv_cell(row, i).text;
        filled += *text != '\0';
        for (guint j = 0; *text && j < sheet->headings->len; j++)
            familiar += text_is(text, csv_cell(sheet->headings, j).text);
    }
    if (familiar < 2)
        return false;
    SpreadsheetColumns columns = sheet->columns;
    spreadsheet_columns_read(row, sheet->mapping, &columns);
    const int names = columns.of[ATTRIBUTE_NAME];
    if (names == NO_COLUMN || columns.twice ||
        !(columns.known == filled ||
          text_is(csv_cell(row, (guint)names).text, army_heading(sheet, ATTRIBUTE_NAME))))
        return false;
    sheet->columns = columns;
    sheet->headings = row;
    return true;
}

/* As under the head of a Markdown table. */
static bool is_ruled_line(const GArray *row)
{
    bool dashes = false;
    for (guint i = 0; i < row->len; i++) {
        const char *text = csv_cell(row, i).text;
        if (text[strspn(text, "-=:+_ ")])
            return false;
        dashes |= strlen(text) > 1;
    }
    return dashes;
}

/* Whether the row would fill the headings if it were split at something else. */
static bool has_other_separator(const ArmyReader *sheet, const GArray *row)
{
    const Position at = csv_cell(row, 0).at;
    for (const char *other = spreadsheet_delimiters(sheet->worksheet);
         *other && row->len < sheet->headings->len; other++) {
        guint cells = 1;
        bool quoted = false;
        for (const char *byte = at.text; *byte && !strchr("\r\n", *byte); byte++) {
            quoted ^= *byte == '"';
            cells += !quoted && *byte == *other && byte > at.text &&
                     !strchr("\t,;|\r\n", byte[1]) && !strchr("\t,;|", byte[-1]);
        }
        /* A name may well have a comma or two, but hardly a tab. */
        const guint enough =
            *other == '\t' ? row->len + 1 : MAX(sheet->headings->len, *other == ',' ? 3 : 2);
        if (*other != sheet->columns.delimiter && cells >= enough &&
            (*other != ',' || row->len == 1))
            return true;
    }
    return false;
}

static void refuse_row(ArmyReader *sheet, Position at, const char *message, const char *help)
{
    if (sheet->misread[ATTRIBUTE_NAME]++ >= FAULTS_A_COLUMN)
        return;
    faults_error(sheet->faults, at, "%s", message);
    faults_help(sheet->faults, "%s", help);
}

/* A row that has no unit. It may begin a force, or give one another leader. */
static void read_group_row(ArmyReader *sheet, const GArray *row)
{
    if (count_filled(sheet, row, FIELD_SIDE, FIELD_COUNT) == 0) {
        army_note_row(sheet, NOTE_TITLE, row);
        return;
    }
    const bool of_a_force = count_filled(sheet, row, FIELD_FORCE, FIELD_COUNT) > 0;
    sheet->grouped |= !of_a_force || count_filled(sheet, row, FIELD_DIVISION, FIELD_FORCE) > 0;
    army_read_groups(sheet, row);
    if (of_a_force && *sheet->above[FIELD_FORCE] && *sheet->above[FIELD_LOCATION])
        army_force(sheet, row, army_side(sheet));
    else
        army_note_row(sheet, NOTE_GROUP, row);
}

void army_read_row(ArmyReader *sheet, const GArray *row)
{
    const int attributes = count_filled(sheet, row, 0, FIELD_SIDE);
    const bool alone = row->len == 1 && sheet->headings->len > 1;
    const Total total = total_of(sheet, row);
    if (total == TOTAL_IN_NAME_ONLY)
        army_note_row(sheet, NOTE_NO_TOTAL, row);
    if ((alone && *csv_cell(row, 0).text == '#' && !cell_has_failed(csv_cell(row, 0).text)) ||
        is_ruled_line(row)) {
        army_note_row(sheet, NOTE_TITLE, row);
    } else if (is_headings(sheet, row)) {
        army_note_row(sheet, NOTE_HEADINGS, row);
    } else if (take_new_headings(sheet, row)) {
        army_note_row(sheet, NOTE_NEW_HEADINGS, row);
    } else if (has_other_separator(sheet, row)) {
        refuse_row(sheet, csv_cell(row, 0).at,
                   "this row has another separator between its cells than the headings have",
                   "use the same one, such as a comma or a tab, in every row");
    } else if (total == TOTAL_YES) {
        army_note_row(sheet, NOTE_TOTAL, row);
    } else if (row->len > sheet->headings->len) {
        refuse_row(sheet, csv_cell(row, row->len - 1).at, "this cell has no heading above it",
                   "give its column a heading; or, if a name in this row has a comma, put the name "
                   "in double quotes");
    } else if (army_read_outline_row(sheet, row)) {
        army_note_row(sheet, NOTE_OUTLINE, row);
    } else if (*army_cell(sheet, row, ATTRIBUTE_NAME).text) {
        if (alone)
            army_note_row(sheet, NOTE_BARE, row);
        army_read_unit(sheet, row);
    } else if (attributes == 0) {
        read_group_row(sheet, row);
    } else {
        refuse_row(sheet, army_cell(sheet, row, ATTRIBUTE_NAME).at, "this row has no name",
                   "name the unit or delete the row; --column name=\"HEADING\" takes the names "
                   "from another column");
    }
}
