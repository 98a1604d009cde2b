/* The course of a battle, bound by bound, and the rulings made in it. */
#pragma once

#include "model/state.h"
#include "view/common/tally.h"
#include "view/common/tree.h"

/* [{"when", "passages": [{"half", "text", "note"}]}] */
json_t *battle_course(const State *state, const Tally *tally);

/* [{"when", "text"}]: every `anyway` that was needed, and every `set` but of markers. */
json_t *battle_rulings(const State *state, const Tally *tally);

/* [{"when", "text"}]: how the rules at the start differ from the standard, and every `rule`. */
json_t *battle_changed_rules(const State *state, const Tally *tally, const Rulebook *standard,
                             const Rulebook *at_start);

/* What happened in one half-bound, as a paragraph that claims nothing that the journal does not. A
 * paragraph on a run of events within one half-bound; empty if nothing happened in it. `faltered`
 * says whether any unit has failed in admin yet, and is kept up to date. */
char *passage_text(const State *state, guint from, guint to, bool *faltered);
