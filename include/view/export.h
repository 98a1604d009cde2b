/* The game as tables for a spreadsheet, and what was made of a spreadsheet that was read. */
#pragma once

#include "army/army.h"
#include "view/tree.h"

/* Each is {"columns": [...], "rows": [[...]]}. */
json_t *export_units(const State *state);
json_t *export_hits(const State *state);
json_t *export_events(const State *state);

void export_append_csv(GString *out, const json_t *table);

json_t *export_accounts_json(const Army *army);
void export_append_accounts(GString *out, const Army *army);
