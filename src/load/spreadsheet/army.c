#include "load/spreadsheet/army.h"

#include "base/each.h"
#include "base/text.h"
#include "load/spreadsheet/army_ids.h"
#include "load/spreadsheet/army_reader.h"
#include "load/spreadsheet/map_sheets.h"

#include <string.h>

void army_free(Army *army)
{
    g_ptr_array_unref(army->rows);
    g_ptr_array_unref(army->summaries);
    g_ptr_array_unref(army->forces);
    g_ptr_array_unref(army->notes);
    g_free(army);
}

static void force_free(gpointer force)
{
    g_array_unref(((ArmyForce *)force)->leaders);
    g_free(force);
}

static const char *side_from_name(State *state, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    g_autofree char *clean = text_squeeze(name);
    return state_keep(state, *clean ? clean : "Army");
}

static void report_too_many(Position at, Faults *faults)
{
    faults_error(faults, at, "over the limit of 20,000 units");
    faults_help(faults, "split the armies between several games");
}

static void read_rows(ArmyReader *sheet, const Csv *csv)
{
    const guint forces = sheet->army->forces->len;
    army_find_outline(sheet, csv);
    FOR_EACH (const GArray, row, csv->rows) {
        if (row_at < sheet->columns.row) {
            army_note_row(sheet, NOTE_TITLE, row);
        } else if (row_at > sheet->columns.row &&
                   sheet->state->roster->units->len >= ROSTER_MOST_UNITS) {
            report_too_many(csv_cell(row, 0).at, sheet->faults);
            return;
        } else if (row_at > sheet->columns.row) {
            army_read_row(sheet, row);
        }
    }
    if (sheet->army->rows->len == sheet->first_row && sheet->army->forces->len == forces &&
        sheet->misread[ATTRIBUTE_NAME] == 0) {
        faults_error(sheet->faults, csv_cell(sheet->headings, 0).at,
                     "there is no unit under these headings");
        faults_help(sheet->faults, "give each unit a row");
    }
    army_warn_of_outline(sheet);
}

/* Rating is a class in some lists, and a figure for other rules in the rest. */
static bool is_other_rating(const ArmyReader *sheet, const Csv *csv)
{
    if (sheet->mapping->headings[ATTRIBUTE_CLASS] ||
        !text_is(army_heading(sheet, ATTRIBUTE_CLASS), "rating"))
        return false;
    const Rulebook *rules = &sheet->state->rules;
    FOR_EACH (const GArray, row, csv->rows) {
        g_autofree char *class =
            cell_translate(ATTRIBUTE_CLASS, army_cell(sheet, row, ATTRIBUTE_CLASS).text, rules);
        if (text_index(class, rules->classes.names.at) >= 0 ||
            text_index(class, rules->classes.usual_names.at) >= 0)
            return false;
    }
    return true;
}

/* A leader's Rating is a number, in a row that names him. Any other is the units' own. */
static bool rates_leaders(const ArmyReader *sheet, const Csv *csv, int column)
{
    int numbers = 0;
    int others = 0;
    for (guint i = sheet->columns.row + 1; i < csv->rows->len; i++) {
        const GArray *row = csv->rows->pdata[i];
        const char *text = csv_cell(row, (guint)column).text;
        g_autofree char *rating = cell_in_form(CELL_NUMBER, text, text);
        if (*rating && !*army_cell(sheet, row, FIELD_LEADER).text)
            return false;
        *(text_to_number(rating, &(int){0}) ? &numbers : &others) += *rating != '\0';
    }
    return numbers >= others;
}

static void settle_rating(ArmyReader *sheet, const Csv *csv)
{
    int *of = sheet->columns.of;
    int *rating = &of[FIELD_LEADER + LEADER_RATING];
    const bool is_free = !sheet->mapping->headings[FIELD_LEADER + LEADER_RATING];
    if (is_other_rating(sheet, csv)) {
        *rating = *rating == NO_COLUMN && sheet->map && is_free ? of[ATTRIBUTE_CLASS] : *rating;
        of[ATTRIBUTE_CLASS] = NO_COLUMN;
    }
    if (is_free && text_is(csv_cell(sheet->headings, (guint)*rating).text, "rating") &&
        !rates_leaders(sheet, csv, *rating))
        *rating = NO_COLUMN;
}

/* `sheet` has its worksheet and columns. Returns the side, if it is named after the sheet or file.
 */
static const Side *read_sheet(ArmyReader sheet, const char *path)
{
    const Source *source = sheet.worksheet->source;
    g_autoptr(Csv) csv =
        csv_split(source, sheet.columns.delimiter, 2 * ROSTER_MOST_UNITS, sheet.faults);
    if (csv && csv->rows->len == 2 * ROSTER_MOST_UNITS)
        report_too_many(IN_FILE(source->path), sheet.faults);
    if (!csv || csv->rows->len == 2 * ROSTER_MOST_UNITS)
        return NULL;
    const char *tab = sheet.worksheet->name;
    const bool named =
        tab && *tab && !text_matches("^(sheet|tabelle|feuille?|hoja|foglio|blad|arkusz) ?1$", tab);
    for (int field = 0; field < FIELD_COUNT; field++)
        sheet.above[field] = "";
    const char *side = sheet.above[FIELD_SIDE] = named ? tab : side_from_name(sheet.state, path);
    sheet.corps_above = "";
    sheet.headings = csv->rows->pdata[sheet.columns.row];
    sheet.first_row = sheet.army->rows->len;
    G_GNUC_UNUSED g_autoptr(GHashTable) firsts = sheet.firsts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    G_GNUC_UNUSED g_autoptr(GArray) places = sheet.places =
        g_array_new(FALSE, FALSE, sizeof(Position));
    for (int note = 0; note < ROW_NOTES; note++)
        sheet.notes[note] = g_array_new(FALSE, FALSE, sizeof(int));
    cells_fill_dittos(csv, sheet.columns.row, sheet.columns.of[ATTRIBUTE_NAME],
                      sheet.notes[NOTE_DITTO]);
    settle_rating(&sheet, csv);
    read_rows(&sheet, csv);
    g_ptr_array_add(sheet.army->summaries, file_summary_new(&sheet, named ? "sheet" : "file"));
    for (int note = 0; note < ROW_NOTES; note++)
        g_array_unref(sheet.notes[note]);
    return sheet.columns.of[FIELD_SIDE] == NO_COLUMN ? roster_side(sheet.state->roster, side)
                                                     : NULL;
}

/* One of several sheets may be notes or tables, with a stray word that is also a heading. */
static bool has_units(const Worksheet *worksheet, ColumnChoices mapping)
{
    g_autoptr(Faults) ignored = faults_new();
    g_autoptr(Csv) csv = csv_split(worksheet->source, ',', ROWS_SEARCHED + 1, ignored);
    SpreadsheetColumns columns;
    const bool named = spreadsheet_columns_find(worksheet, &mapping, &columns, ignored);
    return !csv || (columns.row + 1 < csv->rows->len && columns.known >= (!named            ? 3
                                                                          : columns.guessed ? 2
                                                                                            : 1));
}

static void read_file(ArmyReader sheet, const char *path, const char *encoding, GPtrArray *unnamed)
{
    g_autoptr(GPtrArray) worksheets = worksheets_read(path, encoding, sheet.faults);
    if (!worksheets)
        return;
    if (sheet.map) /* a force's cells are judged later */
        pool_keep(sheet.map->pool, g_ptr_array_ref(worksheets), (GDestroyNotify)g_ptr_array_unref);
    bool any = false;
    FOR_EACH (const Worksheet, worksheet, worksheets) {
        const bool of_the_map = worksheet->name && map_sheet_is_one(worksheet);
        if (of_the_map || (worksheets->len > 1 && !has_units(worksheet, *sheet.mapping))) {
            if (!of_the_map || !sheet.map)
                g_ptr_array_add(
                    sheet.army->notes,
                    g_strdup_printf(
                        "Skipped the sheet %s, which has no units under a heading such as Unit.",
                        worksheet->name));
            continue;
        }
        any = true;
        sheet.worksheet = worksheet;
        const Side *side =
            spreadsheet_columns_find(worksheet, sheet.mapping, &sheet.columns, sheet.faults)
                ? read_sheet(sheet, path)
                : NULL;
        if (side)
            g_ptr_array_add(unnamed, (Side *)side);
    }
    if (!any) {
        faults_error(sheet.faults, IN_FILE(path), "no sheet of this workbook has units");
        faults_help(sheet.faults, "give one a row of headings, such as Side, Unit and Type, or say "
                                  "which holds the names with --column name=\"HEADING\"");
    }
}

/* One fault for all the values that were not understood, so that one more try is enough. */
static void report_unknown_values(const ArmyReader *reader, const char *command)
{
    g_autofree char *values = text_list(strings_items(reader->unknown), "and");
    g_autoptr(GString) remedy = g_string_new(command ? command : "");
    FOR_EACH (const char, mend, reader->mends) {
        g_autofree char *quoted =
            strpbrk(mend, "\"$`\\!") ? g_shell_quote(mend) : g_strdup_printf("\"%s\"", mend);
        g_string_append_printf(remedy, " --column %s", quoted);
    }
    faults_error(reader->faults, NOWHERE, "%u values are not understood: %s", reader->unknown->len,
                 values);
    faults_help(reader->faults,
                "this reads them all, once you have put right any guess after an = sign: %s",
                g_strchug(remedy->str));
}

static void check_columns_met(const ColumnChoices *mapping, Faults *faults)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        if (mapping->headings[field] && *mapping->headings[field] && !mapping->met[field]) {
            faults_error(faults, NOWHERE, "no column is headed %s", mapping->headings[field]);
            faults_help(faults,
                        "give --column %s= a heading as it stands in the file named by --army",
                        spreadsheet_field_name((SpreadsheetField)field));
            return;
        }
}

Army *army_read(ArmyFiles files, State *state, Faults *faults)
{
    const int errors = faults->errors;
    g_autoptr(Army) army = g_new0(Army, 1);
    *army = (Army){g_ptr_array_new_with_free_func(g_free),
                   g_ptr_array_new_with_free_func(file_summary_free),
                   g_ptr_array_new_with_free_func(force_free), strings_new()};
    g_auto(ColumnChoices) mapping = column_choices_read(files.columns, faults);
    mapping.own_rules = rulebook_is_own(&state->rules);
    mapping.forces = files.map != NULL;
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) unknown = strings_new();
    g_autoptr(GPtrArray) mends = strings_new();
    g_autoptr(GPtrArray) unnamed = g_ptr_array_new();
    const ArmyReader reader = {state,     army,    &mapping,
                               files.map, faults,  state->roster->sides->len,
                               told,      unknown, .mends = mends};
    const bool mapped = faults->errors == errors;
    for (int i = 0; mapped && files.files && files.files[i]; i++)
        read_file(reader, files.files[i], files.encoding, unnamed);
    if (unknown->len > 1)
        report_unknown_values(&reader, files.command);
    if (faults->errors == errors)
        check_columns_met(&mapping, faults);
    if (faults->errors > errors)
        return NULL;
    /* A side that the game had already keeps its letter. */
    for (guint i = 0; i < reader.sides_before; i++)
        while (g_ptr_array_remove(unnamed, state->roster->sides->pdata[i]))
            continue;
    army_ids_make_up(army, state->roster, unnamed);
    return g_steal_pointer(&army);
}
