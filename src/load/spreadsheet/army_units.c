/* From a spreadsheet's row to a unit. */
#include "load/spreadsheet/army_reader.h"

#include "base/suggest.h"
#include "base/text.h"
#include "load/spreadsheet/cells.h"
#include "model/stats.h"
#include <string.h>

static void help_with_column(const ArmyReader *sheet, Attribute attribute, const char *text)
{
    g_autofree char *usual = g_strdup(sheet->faults->latest ? sheet->faults->latest->help : "");
    const char *name = ATTRIBUTE_NAMES[attribute];
    const char *heading = army_heading(sheet, (int)attribute);
    int number = 0;
    if (!attribute_is_number(attribute) && attribute != ATTRIBUTE_ID &&
        csv_number(text, true, &number))
        faults_help(sheet->faults,
                    "if %s counts something, add --column %s= --column %s=\"%s\"; the first alone "
                    "ignores the column",
                    heading, name, attribute == ATTRIBUTE_CLASS ? "fragility" : "men", heading);
    else if (attribute == ATTRIBUTE_ID)
        faults_help(sheet->faults, "%s; or add --column id= to have ids made up", usual);
    else
        faults_help(
            sheet->faults,
            "%s; or say what it means with --column \"%s:%s=...\", or ignore %s with --column %s=",
            usual, name, text, heading, name);
}

/* Adds the word of --column that would have the value read, with a guess at what it means. A
 * column of figures is not what its heading suggests, so the word is one that ignores it. */
static void offer_mend(const ArmyReader *sheet, Attribute attribute, const char *text)
{
    const Rulebook *rules = &sheet->state->rules;
    const char *const *choices = attribute == ATTRIBUTE_ARM    ? ARM_NAMES
                                 : attribute == ATTRIBUTE_SIZE ? SIZE_NAMES
                                                               : rules->classes.names.at;
    const char *usual = attribute == ATTRIBUTE_ARM ? ARM_NAMES[ARM_INFANTRY]
                        : attribute == ATTRIBUTE_SIZE
                            ? SIZE_NAMES[SIZE_STANDARD]
                            : fragility_change(rules, 0, rules->classes.unstated).class_after;
    const char *nearest = suggest_nearest(text, choices);
    const bool figure = !text[strspn(text, G_CSET_DIGITS "+-.,%/d ")];
    g_autofree char *mend = figure ? g_strconcat(ATTRIBUTE_NAMES[attribute], "=", NULL)
                                   : g_strdup_printf("%s:%s=%s", ATTRIBUTE_NAMES[attribute], text,
                                                     nearest ? nearest : usual);
    g_ptr_array_add(sheet->unknown, g_strdup(text));
    if (text_index(mend, strings_items(sheet->mends)) < 0)
        g_ptr_array_add(sheet->mends, g_steal_pointer(&mend));
}

/* A bad text is reported once however many rows have it, and in full for only a few a column. */
static AttributeValue read_cell(ArmyReader *sheet, Cell cell, Attribute attribute)
{
    enum { MOST_OFFERED = 60 };
    sheet->blanks[attribute] += !*cell.text;
    g_autofree char *key =
        *cell.text ? g_strjoin(":", ATTRIBUTE_NAMES[attribute], cell.text, NULL) : NULL;
    if (!key || g_hash_table_contains(sheet->told, key))
        return (AttributeValue){0};
    g_autoptr(Faults) unshown = sheet->misread[attribute] < FAULTS_A_COLUMN ? NULL : faults_new();
    g_autofree char *text = cell_translate(attribute, cell.text, &sheet->state->rules);
    AttributeValue setting;
    if (!cell_report_if_failed(cell, unshown ? unshown : sheet->faults)) {
        if (attribute_read(attribute, (Value){army_heading(sheet, (int)attribute), text, cell.at},
                           sheet->state, SEVERITY_ERROR, &setting,
                           unshown ? unshown : sheet->faults))
            return setting;
        if (!unshown)
            help_with_column(sheet, attribute, cell.text);
        if ((attribute == ATTRIBUTE_ARM || attribute == ATTRIBUTE_CLASS ||
             attribute == ATTRIBUTE_SIZE) &&
            sheet->unknown->len < MOST_OFFERED)
            offer_mend(sheet, attribute, cell.text);
    }
    g_hash_table_add(sheet->told, g_steal_pointer(&key));
    sheet->misread[attribute]++;
    return (AttributeValue){0};
}

/* Under the player's own rules, every column that has no other use. */
static const char *stats_of(const ArmyReader *sheet, const GArray *row)
{
    g_autoptr(GString) stats = g_string_new(army_cell(sheet, row, ATTRIBUTE_STATS).text);
    for (guint column = 0; sheet->mapping->own_rules && column < row->len; column++) {
        const char *heading = csv_cell(sheet->headings, column).text;
        const Cell cell = csv_cell(row, column);
        if (*heading && *cell.text &&
            spreadsheet_field_of(&sheet->columns, column) == FIELD_COUNT &&
            !cell_report_if_failed(cell, sheet->faults))
            stats_append(stats, heading, cell.text);
        const char *exact = worksheet_exact(sheet->worksheet, row, column);
        if (sheet->worksheet->name &&
            spreadsheet_field_of(&sheet->columns, column) == FIELD_COUNT &&
            g_ascii_isdigit(*exact) && g_regex_match_simple("^\\d{4}-\\d\\d-\\d\\d", exact, 0, 0)) {
            faults_warn(sheet->faults, cell.at, "the workbook has this %s as a date", heading);
            faults_help(sheet->faults,
                        "if you typed something like 3-2-1, type it again after an apostrophe");
        }
    }
    return stats->len > 0 ? state_keep(sheet->state, stats->str) : "";
}

static void give_id(ArmyReader *sheet, const GArray *row, Unit *unit, const char *id)
{
    const char *holder = roster_id_holder(sheet->state->roster, id);
    if (!holder) {
        roster_give_id(sheet->state->roster, unit, id);
    } else if (sheet->misread[ATTRIBUTE_ID]++ < FAULTS_A_COLUMN) {
        faults_error(sheet->faults, army_cell(sheet, row, ATTRIBUTE_ID).at,
                     "the id %s is used twice", id);
        faults_help(
            sheet->faults,
            "%s has it already: give this unit another, or add --column id= to have ids made up",
            holder);
    }
}

static void set_attributes(ArmyReader *sheet, const GArray *row, ArmyRow *army_row)
{
    const Rulebook *rules = &sheet->state->rules;
    AttributeValue *settings = army_row->settings;
    for (int i = 0; i < FIELD_SIDE; i++) {
        Cell cell = army_cell(sheet, row, i);
        const char *exact = worksheet_exact(sheet->worksheet, row, (guint)sheet->columns.of[i]);
        if (attribute_is_number((Attribute)i) && *cell.text && text_to_number(exact, &(int){0}) &&
            !column_choices_value(sheet->mapping, (SpreadsheetField)i, exact))
            cell.text = exact;
        if (i == ATTRIBUTE_NATION || i == ATTRIBUTE_STATS)
            cell.text = i == ATTRIBUTE_NATION ? sheet->above[i] : stats_of(sheet, row);
        settings[i] = read_cell(sheet, cell, (Attribute)i);
        if (settings[i].text && i != ATTRIBUTE_ID)
            attribute_set_initial(army_row->unit, settings[i], rules);
    }
    if (settings[ATTRIBUTE_ID].text)
        give_id(sheet, row, army_row->unit, settings[ATTRIBUTE_ID].text);
    if (settings[ATTRIBUTE_SECTOR].text && sheet->state->grid)
        grid_check_sector(sheet->state->grid, army_row->unit->sector,
                          army_cell(sheet, row, ATTRIBUTE_SECTOR).at, SEVERITY_ERROR,
                          sheet->faults);
    if (settings[ATTRIBUTE_CLASS].text && settings[ATTRIBUTE_FRAGILITY].text) {
        const Cell class = army_cell(sheet, row, ATTRIBUTE_CLASS);
        attribute_check_class(army_row->unit, settings[ATTRIBUTE_CLASS].number,
                              (Value){"class", class.text, class.at}, rules, SEVERITY_ERROR,
                              sheet->faults);
        settings[ATTRIBUTE_CLASS].text = NULL;
    }
}

void army_read_unit(ArmyReader *sheet, const GArray *row)
{
    Roster *roster = sheet->state->roster;
    for (int field = FIELD_SIDE; field < FIELD_COUNT; field++)
        cell_report_if_failed(army_cell(sheet, row, field), sheet->faults);
    if (army_read_groups(sheet, row))
        army_note_row(sheet, NOTE_FILLED, row);
    ArmyRow *army_row = g_new0(ArmyRow, 1);
    g_ptr_array_add(sheet->army->rows, army_row);
    const Position at = army_cell(sheet, row, ATTRIBUTE_NAME).at;
    g_array_append_val(sheet->places, at);
    army_row->new_side = !roster_side(roster, sheet->above[FIELD_SIDE]);
    const Side *side = army_side(sheet);
    army_row->force = sheet->map ? army_force(sheet, row, side) : NULL;
    army_row->unit =
        roster_add_unit(roster, side, army_formation(sheet, row, side), &sheet->state->rules);
    set_attributes(sheet, row, army_row);
}
