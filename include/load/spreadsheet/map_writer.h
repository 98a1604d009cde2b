/* Writing a fitted draft into a scenario. */
#pragma once

#include "load/spreadsheet/army.h"

/* The <map> and the conditions of victory. It adds to the army's notes what it has drawn. A town
 * with no holder goes to the side that has a force there. NULL after an error. */
char *map_writer_scenario(const MapDraft *draft, const Roster *roster, Army *army, Faults *faults);
