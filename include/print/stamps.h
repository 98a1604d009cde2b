/* Finding the fixed parts of cards, so that each is drawn once and stamped from then on. No form
 * says which they are: they are the marks that keep recurring at the same place in a frame. */
#pragma once

#include "print/flow.h"

typedef struct Stamps Stamps;

Stamps *stamps_new(void);
void stamps_free(Stamps *stamps);

/* Marks that follow one another. */
typedef struct {
    guint from, to;
    guint64 stamp; /* the same for all stretches that look the same; 0 if it is not worth one */
    Point corner;  /* of its frame */
} Stretch;

/* All of a page's marks in order, as an array of Stretch. */
GArray *stamps_divide(Stamps *stamps, const Flow *page);
