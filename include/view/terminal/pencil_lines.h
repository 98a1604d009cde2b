/* The lines that tell the player what to mark on his cards, or to change on his table. */
#pragma once

#include "model/rulebook.h"
#include "view/common/tree.h"

/* "Pencil: ...". Nothing if no mark differs, or the player keeps no paper. */
void pencil_lines_append(GString *out, const Rulebook *rules, const json_t *changes);

/* That, and the markers and units to move on the table; or that nothing changes. */
void pencil_lines_after_correction(GString *out, const Rulebook *rules, const json_t *changes);
