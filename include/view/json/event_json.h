/* Events for scripts. docs/json.md is the contract: keys may be added, never changed. */
#pragma once

#include "formats/source.h"
#include "model/state.h"
#include "view/common/journal_walk.h"
#include "view/common/tree.h"

json_t *event_json(const State *state, const Event *event);

/* The events from index `from` up to, but not including, `to`. */
json_t *events_json(const State *state, guint from, guint to);

/* The entry that the walk has reached, with its events. */
json_t *log_entry_json(const State *state, const Source *journal, const JournalWalk *walk);
