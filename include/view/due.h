/* What is due: "where was I?" */
#pragma once

#include "model/state.h"
#include "view/tree.h"

/* The reminders, in the order they should be seen to, as an array of strings. */
json_t *due_json(const State *state);

/* What comes next, as one line without its newline. */
char *due_next(const State *state);

/* A "Due:" line for each reminder, unless it is among those just `told` (which may be NULL), and
 * then the "Next:" line. */
void due_append(GString *out, const State *state, const json_t *told);

/* Where the game stands, in a few words for a prompt: "bound 3 British". */
char *due_moment(const State *state);
