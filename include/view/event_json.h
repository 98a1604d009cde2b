/* Events for scripts. docs/json.md is the contract: keys may be added, never changed. */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* The events from index `from` up to, but not including, `to`. */
json_t *events_json(const State *state, guint from, guint to);
