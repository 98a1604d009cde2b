/* Runs of like events, each told in one sentence. */
#pragma once

#include "view/prose/campaign_events.h"

/* A sentence for the event at `*index`, and for any after it, up to `to`, that it speaks for; the
 * index is moved past them. NULL if there is nothing to say. */
char *campaign_event_run_text(const State *state, guint *index, guint to);
