/* A campaign's map from spreadsheets and web maps. */
#pragma once

#include "formats/workbook/worksheets.h"
#include "load/spreadsheet/army.h"
#include "load/spreadsheet/map_draft.h"

/* In hexes: how far a river that is given by its towns runs from them. */
#define RIVER_BESIDE 0.22

/* Gathers a campaign from the files that the player names. `maps` are the NULL-terminated words of
 * --map, or NULL; the armies' workbooks may have such sheets too. The draft is fitted, as by
 * map_fit. NULL if there is no map, or after an error. */
MapDraft *map_files_read(const char *const *maps, ArmyFiles armies, double kilometres,
                         Faults *faults);

/* Whether the file's name is that of a web map, saved as KML or KMZ. */
bool map_kml_is_one(const char *path);
void map_kml_read(const char *path, MapDraft *draft, Faults *faults);

/* Lays hexes over the places of a draft: gives it its scale, and its lines their points. With
 * `kilometres` 0, the size of a hex is the settings', or is chosen. False after an error. */
bool map_fit(MapDraft *draft, double kilometres, Faults *faults);

/* The side that holds it: the one that is given, or else one that has a force there; or NULL. */
const Side *map_writer_holder(const DraftPlace *place, const Roster *roster, const Army *army);

/* Appends the <map> of a fitted draft, and adds to the army's notes what it has drawn. */
void map_writer_append(GString *out, const MapDraft *draft, const Roster *roster, Army *army,
                       Faults *faults);
