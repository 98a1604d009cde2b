/* The answer to `odds`. */
#pragma once

#include "odds/odds_query.h"
#include "view/common/tree.h"

/* NULL if the query exceeds a limit in odds/odds_model.h. The state is spoilt. */
json_t *odds_json(State *state, const OddsQuery *query);
