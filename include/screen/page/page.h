/* One view of the game, as the parts of the page. See View in forms/screen/screen.js. */
#pragma once

#include "cli/invocation.h"
#include "print/marks/layout_context.h"
#include "screen/page/visit.h"

/* What came of a tap, for the view that follows it. */
typedef struct {
    const char *line;
    const char *answer; /* NULL unless it was taken */
    bool changed;       /* the journal; if not, the answer is a listing */
    bool refused;       /* for what it says, and not for coming from a page that was out of date */
    const Faults *faults; /* NULL if it only lacks a die */
} Outcome;

/* `outcome` is NULL if the player only looks. */
json_t *page_view(Invocation *invocation, Visit visit, FontMetrics metrics, const Outcome *outcome);
