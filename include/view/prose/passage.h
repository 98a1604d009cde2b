/* What happened in one half-bound, as a paragraph that claims nothing that the journal does not. */
#pragma once

#include "model/state.h"

/* A paragraph on a run of events within one half-bound; empty if nothing happened in it. `faltered`
 * says whether any unit has failed in admin yet, and is kept up to date. */
char *passage_text(const State *state, guint from, guint to, bool *faltered);
