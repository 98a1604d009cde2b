/* A campaign's sheets of places, of lines, and of records. */
#pragma once

#include "load/spreadsheet/headings.h"
#include "load/spreadsheet/map_draft.h"

/* Whether its headings are those of such a sheet, and not of units. */
bool map_sheet_is_one(const Worksheet *sheet);

/* It is an error if it has no such headings. `names` is the heading that the player has given for
 * the towns' names; or NULL. The sheet must last as long as the draft. */
void map_sheet_read(const Worksheet *sheet, const char *names, MapDraft *draft, Faults *faults);
