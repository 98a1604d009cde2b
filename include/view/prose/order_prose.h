/* What the terminal says of the marches to come: the way of a new order, and why `wait` stops. */
#pragma once

#include "model/state.h"

char *order_prose_way(const State *state, const CampaignEvent *event);
char *order_prose_alert(const State *state, const CampaignEvent *event);
