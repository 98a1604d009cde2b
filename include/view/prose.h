/* Sentences about a battle, made from its events. They claim nothing that the journal does not. */
#pragma once

#include "view/tally.h"

/* "French victory after five bounds". */
char *prose_headline(const Tally *tally);

/* A paragraph on the whole battle. */
char *prose_summary(const State *state, const Tally *tally);

/* A paragraph on a run of events within one half-bound; empty if nothing happened in it. `faltered`
 * says whether any unit has failed in admin yet, and is kept up to date. */
char *prose_passage(const State *state, guint from, guint to, bool *faltered);
