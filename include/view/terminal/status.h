/* Where the game stands, for the terminal. */
#pragma once

#include "formats/source.h"
#include "model/state.h"
#include "view/common/tree.h"

/* The briefing, a table of the forces or the units, and what comes next. `picked` if the player
 * named the units. */
void status_append(GString *out, const State *state, const Source *journal, const GPtrArray *units,
                   bool picked);

/* Where a campaign stands, for the terminal. `units` (Unit) shows only the forces that hold those
 * units; NULL shows everything. */
void campaign_status_append(GString *out, const State *state, const GPtrArray *units);

/* What `status` opens with, for a player who is back after three weeks. Where the game stands, the
 * score, his last notes and entry, and what is due. */
void briefing_append(GString *out, const State *state, const Source *journal);
/* "food 12, eats 3; active; to Leipzig". `fields` are the force's in campaign_json. */
char *status_force_notes(const State *state, const Force *force, const json_t *fields);
