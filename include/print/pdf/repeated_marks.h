/* Finding the marks that every card has, so that the PDF holds them once, as a form XObject. No
 * form says which they are: they are the marks that keep recurring at the same place in a frame. */
#pragma once

#include "print/marks/flow.h"

typedef struct RepeatedMarks RepeatedMarks;

RepeatedMarks *repeated_marks_new(void);
void repeated_marks_free(RepeatedMarks *repeated);

/* Marks that follow one another. */
typedef struct {
    guint from, to;
    guint64 hash; /* a hash, equal for runs that look the same; 0 if not worth sharing */
    Point corner; /* of its frame */
} MarkRun;

/* All of a page's marks in order, as an array of MarkRun. */
GArray *repeated_marks_divide(RepeatedMarks *repeated, const Flow *page);
