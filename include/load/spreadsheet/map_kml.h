/* The points, lines and areas of a web map, saved as KML or KMZ. */
#pragma once

#include "load/spreadsheet/map_draft.h"

/* Whether the file's name is that of one. */
bool map_kml_is_one(const char *path);

void map_kml_read(const char *path, MapDraft *draft, Faults *faults);
