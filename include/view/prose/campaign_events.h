/* The events of a campaign as the terminal tells them. */
#pragma once

#include "model/state.h"

/* A sentence; NULL if there is nothing to say. */
char *campaign_event_text(const State *state, const Event *event);

/* Words that the JSON of these events has too. NULL for an ordinary change to a gauge. */
const char *campaign_event_gauge_cause(GaugeCause cause);
const char *campaign_event_stop_reason(StopReason reason);
char *campaign_event_unrolled_siege(const HexMap *map, Hex town);
