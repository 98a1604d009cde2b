/* What is due and what comes next, in words. */
#pragma once

#include "model/state.h"
#include "rules/common/due.h"
#include "view/common/tree.h"

/* The reminders, in the order they should be seen to, as an array of strings. */
json_t *reminders_json(const State *state);

/* What comes next, as one line without its newline. */
char *reminders_next(const State *state);

/* A "Due:" line for each reminder; the "Next:" line; and both. */
void reminders_append_due(GString *out, const State *state);
void reminders_append_next(GString *out, const State *state);
void reminders_append(GString *out, const State *state);

/* The same after an entry. It leaves out the lines that were just `told` (which may be NULL), and
 * mere advice that was due `before` (Due). */
void reminders_append_new(GString *out, const State *state, const json_t *told,
                          const GArray *before);

/* Where the game stands, in a few words for a prompt: "bound 3 British". */
char *reminders_moment(const State *state);
/* "the defeat at Lützen", for the oldest that waits. */
char *reminders_political_event(const State *state);

/* "T3 runs out of food in 2 weeks", for a DUE_HUNGER. */
char *reminders_hunger(const Rulebook *rules, Due due);
