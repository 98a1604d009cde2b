/* Entries that are read for `odds`. Each is applied with made-up dice, so that what play would
 * refuse is refused here in the same words, and adds what it asks to the entry's query. */
#pragma once

#include "entry/common/entry.h"

/* Starts rehearsing an entry that has odds. Reports an error if it cannot join the query so far. */
void rehearsal_begin(Entry *entry);

/* Add to the query, and do nothing for an entry that is being played. rehearsal_add_step moves up
 * to `dice` of the entry's queued dice into the step. */
void rehearsal_add_step(Entry *entry, OddsStep step, guint dice);
void rehearsal_add_face(Entry *entry, int face);

/* Save the units before a rehearsal, and restore them after it. */
GArray *rehearsal_save(const State *state);
void rehearsal_restore(State *state, const GArray *saved);
