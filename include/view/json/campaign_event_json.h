/* A campaign's events for scripts. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* The keys that all campaign events have in format 1 and, if `named`, those of its own kind. */
json_t *campaign_event_json(const State *state, const Event *event, bool named);
