/* Odds for the terminal: percentages and small bar charts. */
#pragma once

#include "view/common/tree.h"

/* `odds` is what odds_json gives. */
void odds_charts_append(GString *out, const json_t *odds);
