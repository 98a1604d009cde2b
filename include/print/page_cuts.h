/* Where a long flow is cut into pages. */
#pragma once

#include "print/marks/flow.h"

enum { MOST_HEADINGS = 4 };

typedef struct {
    double top;                      /* on the flow */
    double bottom;                   /* of the last thing on it */
    Heading headings[MOST_HEADINGS]; /* of the tables that it begins in, outermost first; the rest
                                        are empty */
    GArray *marks;                   /* guint: its marks' places in the flow */
} PageCut;

/* An array of PageCut, for pages that have this much room. */
GArray *page_cuts(Flow *flow, double room);

/* The pages that it takes if no wish for a new one is granted: 2.1 if the third is a tenth full. */
double page_cuts_needed(Flow *flow, double room);

/* How much of its page it fills. */
double page_cut_height(const PageCut *cut);

/* Copies one of the cuts to a page, from `top` down, under its repeated headings. */
void page_cut_copy(const Flow *flow, const GArray *cuts, guint index, Flow *page, double top);
