/* Writing down an army that has been read: into a scenario, or as entries for the journal. */
#pragma once

#include "army/army.h"
#include "text/xml.h"

/* Adds to `edits` (XmlEdit) what puts the army into the scenario that `roster` was mustered from.
 * Their text is interned. Returns the sides that are new, for the end of the scenario. */
char *transcribe_into(const Xml *scenario, const Roster *roster, const Army *army, GArray *edits);

/* An `add` line for each unit. */
char *transcribe_entries(const Army *army);
