/* The events of a campaign as the terminal tells them. */
#pragma once

#include "model/state.h"

/* A sentence; NULL if there is nothing to say. */
char *campaign_event_text(const State *state, const Event *event);
