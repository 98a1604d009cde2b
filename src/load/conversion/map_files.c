#include "load/conversion/maps.h"

#include "base/each.h"
#include "load/spreadsheet/map_sheets.h"

/* Of a workbook, only the sheets that have the headings of a map. */
static void read_sheets(const char *path, ArmyFiles armies, MapDraft *draft, Faults *faults)
{
    g_autoptr(Faults) told_later = faults_new();
    g_auto(ColumnChoices) choices = column_choices_read(armies.columns, told_later);
    GPtrArray *sheets = worksheets_read(path, armies.encoding, faults);
    if (!sheets)
        return;
    pool_keep(draft->pool, sheets, (GDestroyNotify)g_ptr_array_unref);
    FOR_EACH (const Worksheet, sheet, sheets)
        if (!sheet->name || map_sheet_is_one(sheet))
            map_sheet_read(sheet, choices.headings[FIELD_TOWN], draft, faults);
}

MapDraft *map_files_read(const char *const *maps, ArmyFiles armies, double kilometres,
                         Faults *faults)
{
    const int errors = faults->errors;
    g_autoptr(MapDraft) draft = map_draft_new();
    for (int i = 0; maps && maps[i]; i++) {
        if (map_kml_is_one(maps[i]))
            map_kml_read(maps[i], draft, faults);
        else
            read_sheets(maps[i], armies, draft, faults);
    }
    for (int i = 0; armies.files && armies.files[i]; i++)
        if (worksheets_is_workbook(armies.files[i]) &&
            !(maps && g_strv_contains(maps, armies.files[i])))
            read_sheets(armies.files[i], armies, draft, faults);
    const bool wanted =
        maps || draft->places->len > 0 || records_setting(draft->records, "Columns").text;
    return wanted && faults->errors == errors && map_fit(draft, kilometres, faults)
               ? g_steal_pointer(&draft)
               : NULL;
}
