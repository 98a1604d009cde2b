/* The JSON of answers other than the status and the events. */
#pragma once

#include "general/play/simulation.h"
#include "model/state.h"
#include "odds/odds_query.h"
#include "view/common/tree.h"

/* What the player must mark on his cards, or change on his table, after the game has changed. */

/* What every card shows now, to compare with later. */
json_t *card_marks(const State *state);

/* Each mark that differs from `before`, as {"id", "key", "was", "now"}. */
json_t *card_changes(const json_t *before, const State *state);

/* What we propose for each unit that is waiting for its review, with the player's own notes. */
json_t *proposals_json(const State *state);

/* The answer to `odds`. NULL if the query exceeds a limit in odds/odds_model.h. The state is
 * spoilt. */
json_t *odds_json(State *state, const OddsQuery *query);

/* What `simulate` has found, as JSON. `battle` is the one that was played. */
json_t *simulation_json(const State *state, const Simulation *simulation);

/* Their counts, and each with its place and remedy. */
json_t *faults_json(const Faults *faults);
