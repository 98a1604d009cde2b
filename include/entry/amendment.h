/* Amending a part of a stored line, and keeping the rest: amend 7 F5 33 gives one unit's test. The
 * words dice, roll and anyway mend the line's warnings. */
#pragma once

#include "model/state.h"

/* Whether these words, given to amend, are such an amendment rather than a whole entry. */
bool amendment_is_partial(const State *state, Position words);

/* As entries_apply, for the `stored` line with those changes. `state` is the game just before it.
 */
char *amendment_apply(State *state, Position stored, Position words, Faults *faults);
