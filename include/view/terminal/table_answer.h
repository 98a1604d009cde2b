/* What a general's units are to do on the table, in words that need only a tape measure. */
#pragma once

#include "model/state.h"

/* Tells an EVENT_POSITIONS. */
void table_answer_positions(GString *out, const Event *event);

/* His shots and charges, and what his units do if they are charged. Nothing if there are none. */
void table_answer_intentions(GString *out, const State *state);

/* Whether the events from this one on may have changed those. */
bool table_answer_is_news(const State *state, guint from);
