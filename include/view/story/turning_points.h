/* Which bounds decided a battle, from how the score moved. */
#pragma once

#include "view/common/tally.h"

/* A turning point, with the quieter bounds that led up to it. */
typedef struct {
    int first, last; /* bounds */
    guint from, to;  /* events */
} Episode;

/* Up to five, in order, as an array of Episode. Between them they cover all the fighting. */
GArray *turning_points(const State *state, const Tally *tally);
