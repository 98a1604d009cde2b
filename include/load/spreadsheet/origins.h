/* Which cell each attribute of a new scenario came from. The scenario's own reader then judges the
 * cells, and its faults still point at the player's sheet. */
#pragma once

#include "formats/csv.h"

typedef GHashTable Origins;

Origins *origins_new(void);

/* Appends the attribute, unless the cell is blank. Each element must have a line to itself. */
void origins_append(Origins *origins, GString *out, const char *name, Cell cell);

/* Adds to `faults` the errors that were `found` in the scenario. */
void origins_report(Origins *origins, const Source *scenario, const Faults *found, Faults *faults);
