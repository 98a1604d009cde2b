/* The course of a battle, bound by bound, and the rulings made in it. */
#pragma once

#include "view/common/tally.h"
#include "view/common/tree.h"

/* [{"when", "passages": [{"half", "text", "note"}]}] */
json_t *battle_course(const State *state, const Tally *tally);

/* [{"when", "text"}]: every `anyway` that was needed, and every `set`. */
json_t *battle_rulings(const State *state, const Tally *tally);

/* [{"when", "text"}]: how the rules at the start differ from the standard, and every `rule`. */
json_t *battle_changed_rules(const State *state, const Tally *tally, const Rulebook *standard,
                             const Rulebook *at_start);
