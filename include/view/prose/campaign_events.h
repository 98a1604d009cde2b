/* The events of a campaign as the terminal tells them. */
#pragma once

#include "model/state.h"

/* A sentence; NULL if there is nothing to say. */
char *campaign_event_text(const State *state, const Event *event);

/* Runs of like events, each told in one sentence. A sentence for the event at `*index`, and for any
 * after it, up to `to`, that it speaks for; the index is moved past them. NULL if there is nothing
 * to say. */
char *campaign_event_run_text(const State *state, guint *index, guint to);

/* What the terminal says of the marches to come: the way of a new order, and why `wait` stops. */
char *order_prose_way(const State *state, const CampaignEvent *event);
char *order_prose_alert(const State *state, const CampaignEvent *event);
