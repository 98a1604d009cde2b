/* What `simulate` has found, for the terminal. */
#pragma once

#include "view/common/tree.h"

/* From what simulation_json gives. */
void simulation_rows_append(GString *out, json_t *simulation);
