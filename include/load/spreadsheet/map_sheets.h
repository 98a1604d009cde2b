/* Sheets of places, and of roads and rivers. */
#pragma once

#include "formats/workbook/worksheets.h"
#include "load/spreadsheet/map_draft.h"

/* Whether its headings are those of places or lines, and not of units. */
bool map_sheet_is_one(const Worksheet *sheet);

/* It is an error if it has no such headings. */
void map_sheet_read(const Worksheet *sheet, MapDraft *draft, Faults *faults);
