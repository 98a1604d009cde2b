/* Writing down an army that has been read: into a scenario, or as entries for the journal. */
#pragma once

#include "formats/xml.h"
#include "load/spreadsheet/army.h"

/* Adds to `edits` (XmlEdit) what puts the army into the scenario that `roster` was mustered from.
 * Their text lasts as long as the roster. Returns the sides that are new, for the end of the
 * scenario. `map` is NULL but for a campaign, whose sides must be complete. */
char *army_writer_scenario(const Xml *scenario, const Roster *roster, const Army *army,
                           const MapDraft *map, GArray *edits, Faults *faults);

/* An `add` line for each unit. */
char *army_writer_entries(const Army *army);
