/* The terminal's forms of those answers that are JSON trees first. */
#pragma once

#include "load/spreadsheet/army.h"
#include "model/rulebook.h"
#include "model/state.h"
#include "view/common/tree.h"

/* What was made of each spreadsheet that was read. */
json_t *army_summary_json(const Army *army);

void army_summary_append(GString *out, const Army *army);

/* The lines that tell the player what to mark on his cards, or to change on his table. */

/* "Pencil: ...". Nothing if no mark differs, or the player keeps no paper. */
void pencil_lines_append(GString *out, const Rulebook *rules, const json_t *changes);

/* That, and the markers and units to move on the table; or that nothing changes. */
void pencil_lines_after_correction(GString *out, const Rulebook *rules, const json_t *changes);

/* The proposals for a review, with the player's own notes, for the terminal. */
void proposal_rows_append(GString *out, const State *state);

/* Odds for the terminal: percentages and small bar charts. `odds` is what odds_json gives. */
void odds_charts_append(GString *out, const json_t *odds);

/* What `simulate` has found, for the terminal. From what simulation_json gives. */
void simulation_rows_append(GString *out, json_t *simulation);
