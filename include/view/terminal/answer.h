/* Events in words for the terminal, with their arithmetic. */
#pragma once

#include "model/state.h"

/* The events from index `from` up to, but not including, `to`. */
void answer_append(GString *out, const State *state, guint from, guint to, const char *indent);

/* The turning points alone, for a battle that the program has fought. */
void answer_append_in_brief(GString *out, const State *state, guint from, guint to);

/* The same for turns that two generals have played: their fights, and the towns that fell. */
void answer_append_war_in_brief(GString *out, const State *state, guint from, guint to);

/* The general's events, in words for the terminal. */

/* For an EVENT_GENERAL, DEPLOY, CONSIDERED, ORDERS, ASK or PLAN. Returns how many events it has
 * told, up to `to`. */
guint general_answer_event(GString *rows, const State *state, guint index, guint to);

/* The orders that are in force in the open battle. */
void general_answer_in_force(GString *out, const State *state);

/* Whether a side would fight as a novice for want of a stated skill, if the program fought by
 * itself. */
bool general_answer_has_novices(const State *state);
