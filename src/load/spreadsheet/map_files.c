#include "load/spreadsheet/maps.h"

#include "base/each.h"

/* Of a workbook, only the sheets that have the headings of a map. */
static void read_sheets(const char *path, const char *encoding, MapDraft *draft, Faults *faults)
{
    g_autoptr(GPtrArray) sheets = worksheets_read(path, encoding, faults);
    if (sheets)
        FOR_EACH (const Worksheet, sheet, sheets)
            if (!sheet->name || map_sheet_is_one(sheet))
                map_sheet_read(sheet, draft, faults);
}

MapDraft *map_files_read(const char *const *maps, ArmyFiles armies, int kilometres, Faults *faults)
{
    const int errors = faults->errors;
    g_autoptr(MapDraft) draft = map_draft_new();
    for (int i = 0; maps && maps[i]; i++) {
        if (map_kml_is_one(maps[i]))
            map_kml_read(maps[i], draft, faults);
        else
            read_sheets(maps[i], armies.encoding, draft, faults);
    }
    for (int i = 0; armies.files && armies.files[i]; i++)
        if (worksheets_is_workbook(armies.files[i]) &&
            !(maps && g_strv_contains(maps, armies.files[i])))
            read_sheets(armies.files[i], armies.encoding, draft, faults);
    const bool wanted = maps || draft->places->len > 0;
    return wanted && faults->errors == errors && map_fit(draft, kilometres, faults)
               ? g_steal_pointer(&draft)
               : NULL;
}
