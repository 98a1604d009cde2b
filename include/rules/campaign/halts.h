/* What keeps a force from setting out, and the words for that. */
#pragma once

#include "model/state.h"

/* Whether this reason keeps it from moving at all in this turn. */
bool halts_forbid(const State *state, const Force *force, HaltReason reason);

/* Whether anything forbids it to move in this turn. `reason` is set to the first such thing. */
bool halts_find(const State *state, const Force *force, HaltReason *reason);

/* Everything that forbids it to move in this turn, in words, as an array of strings. */
GPtrArray *halts_in_words(const State *state, const Force *force);

/* The reason, with the facts that its words need. */
Halt halt_for(const State *state, const Force *force, HaltReason reason);

/* "FR2 failed to activate". */
char *halt_text(const HexMap *map, const Force *force, Halt halt);
