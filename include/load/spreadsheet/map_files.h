/* Gathering a campaign's map from the files that the player names. */
#pragma once

#include "load/spreadsheet/army.h"

/* `maps` are the NULL-terminated words of --map, or NULL; the armies' workbooks may have sheets of
 * the map too. The draft is fitted, as by map_fit. NULL if there is no map, or after an error. */
MapDraft *map_files_read(const char *const *maps, ArmyFiles armies, int kilometres, Faults *faults);
