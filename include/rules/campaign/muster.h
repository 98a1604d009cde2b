/* An army under a plan: it gathers, sets out, and stops. */
#pragma once

#include "rules/common/umpire.h"

/* Sees to each of those as it falls due. `general` is the camp's headquarters, or NULL. */
void muster_settle(State *state, int camp, const Force *general);

/* The player's word on when an army that need not wait for latecomers is to leave. */
void muster_give_word(Umpire *umpire, int camp, const Force *general, Departure departure);

/* The army leaves its plan. */
void muster_stop(State *state, int camp, StopReason reason);
