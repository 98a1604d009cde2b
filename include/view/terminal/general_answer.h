/* The general's events, in words for the terminal. */
#pragma once

#include "model/state.h"

/* For an EVENT_GENERAL, DEPLOY, CONSIDERED, ORDERS, ASK or PLAN. Returns how many events it has
 * told, up to `to`. */
guint general_answer_event(GString *rows, const State *state, guint index, guint to);

/* The orders that are in force in the open battle. */
void general_answer_in_force(GString *out, const State *state);
