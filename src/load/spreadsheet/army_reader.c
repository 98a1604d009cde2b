#include "load/spreadsheet/army_reader.h"

#include "load/spreadsheet/cells.h"

Cell army_cell(const ArmyReader *sheet, const GArray *row, int field)
{
    Cell cell = csv_cell(
        row, sheet->columns.of[field] == NO_COLUMN ? G_MAXUINT : (guint)sheet->columns.of[field]);
    const char *means = column_choices_value(sheet->mapping, (SpreadsheetField)field, cell.text);
    cell.text = means ? means : cell.text;
    if (field != ATTRIBUTE_NAME && cell_is_blank(cell.text))
        cell.text = "";
    return cell;
}

static const char *exact_of(const ArmyReader *sheet, const GArray *row, int field)
{
    return worksheet_exact(sheet->worksheet, row, (guint)sheet->columns.of[field]);
}

Cell army_cell_in_form(const ArmyReader *sheet, const GArray *row, int field, CellForm form)
{
    const Cell cell = army_cell(sheet, row, field);
    const bool as_read =
        g_str_equal(cell.text, csv_cell(row, (guint)sheet->columns.of[field]).text);
    g_autofree char *text =
        *cell.text
            ? cell_in_form(form, cell.text, as_read ? exact_of(sheet, row, field) : cell.text)
            : NULL;
    return (Cell){state_keep(sheet->state, text), cell.at};
}

const char *army_heading(const ArmyReader *sheet, int field)
{
    return csv_cell(sheet->headings, (guint)sheet->columns.of[field]).text;
}

void army_note_row(ArmyReader *sheet, RowNote note, const GArray *row)
{
    g_array_append_val(sheet->notes[note], g_array_index(row, Cell, 0).at.line);
}
