/* A campaign's map from spreadsheets and web maps. */
#pragma once

#include "formats/workbook/worksheets.h"
#include "load/spreadsheet/army.h"
#include "load/spreadsheet/map_draft.h"

/* Gathering a campaign's map from the files that the player names. `maps` are the NULL-terminated
 * words of --map, or NULL; the armies' workbooks may have sheets of the map too. The draft is
 * fitted, as by map_fit. NULL if there is no map, or after an error. */
MapDraft *map_files_read(const char *const *maps, ArmyFiles armies, int kilometres, Faults *faults);

/* Sheets of places, and of roads and rivers. */

/* Whether its headings are those of places or lines, and not of units. */
bool map_sheet_is_one(const Worksheet *sheet);

/* It is an error if it has no such headings. */
void map_sheet_read(const Worksheet *sheet, MapDraft *draft, Faults *faults);

/* The points, lines and areas of a web map, saved as KML or KMZ. */

/* Whether the file's name is that of one. */
bool map_kml_is_one(const char *path);

void map_kml_read(const char *path, MapDraft *draft, Faults *faults);

/* Laying hexes over the places of a draft. Gives the draft its scale, and its lines their points.
 * With `kilometres` 0, the size of a hex is chosen too. False after an error. */
bool map_fit(MapDraft *draft, int kilometres, Faults *faults);

/* Writing a fitted draft into a scenario. The <map> and the conditions of victory. It adds to the
 * army's notes what it has drawn. A town with no holder goes to the side that has a force there.
 * NULL after an error. */
char *map_writer_scenario(const MapDraft *draft, const Roster *roster, Army *army, Faults *faults);
