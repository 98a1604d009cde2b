/* Making up the ids that a spreadsheet does not give. */
#pragma once

#include "load/spreadsheet/army.h"

/* Of the army's units and forces. `unnamed` (Side) are those that go by the name of a file or
 * sheet. Such names often begin alike, so each gets a letter of its own. */
void army_ids_make_up(const Army *army, Roster *roster, const GPtrArray *unnamed);
