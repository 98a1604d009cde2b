/* Laying hexes over the places of a draft. */
#pragma once

#include "load/spreadsheet/map_draft.h"

/* Gives the draft its scale, and its lines their points. With `kilometres` 0, the size of a hex is
 * chosen too. False after an error. */
bool map_fit(MapDraft *draft, int kilometres, Faults *faults);
