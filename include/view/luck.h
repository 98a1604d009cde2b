/* How one battle's dice fell, against how they were due to. */
#pragma once

#include "view/tally.h"

/* Of the tests and melees whose chances are known: not those settled at the table unseen. */
typedef struct {
    int count;
    int got; /* passed or won */
    double due;
} Fortune;

typedef struct {
    Fortune tests[CAMPS], melees[CAMPS];
    const Event *rarest; /* the least likely result that the rules allow; or NULL */
    double chance;       /* of that */
} Luck;

Luck luck_of(const State *state, const Tally *tally);

/* A paragraph; NULL if no chance is known. */
char *luck_in_words(const State *state, const Tally *tally, const Luck *luck);
