/* The headline and the opening paragraph of a report. */
#pragma once

#include "view/common/tally.h"

/* "French victory after five bounds". */
char *summary_headline(const Tally *tally);

/* A paragraph on the whole battle. */
char *summary_paragraph(const State *state, const Tally *tally);
