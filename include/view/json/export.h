/* The game as tables for a spreadsheet. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* Each is {"columns": [...], "rows": [[...]]}. */
json_t *export_units(const State *state);

/* These two have the rows for a range of events, so that a long history can be taken in parts. */
json_t *export_hits(const State *state, guint from, guint to);
json_t *export_events(const State *state, guint from, guint to);

/* A row, or the list of columns, as a line of CSV. */
void export_append_row(GString *out, const json_t *row);
