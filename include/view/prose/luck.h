/* How one battle's dice fell, against what was to be expected. */
#pragma once

#include "view/common/tally.h"

/* Counts only the tests and melees whose chances are known, and so none that the player settled at
 * the table without giving the markers. */
typedef struct {
    int count;
    int got;    /* passed or won */
    double due; /* the number expected */
} DiceRecord;

typedef struct {
    DiceRecord tests[CAMPS], melees[CAMPS];
    int uncounted;
    const Event *rarest; /* the least likely result that the rules allow; or NULL */
    double chance;       /* of the rarest result */
} Luck;

Luck luck_of(const State *state, const Tally *tally);

/* A paragraph; NULL if no chance is known. */
char *luck_in_words(const State *state, const Tally *tally, const Luck *luck);
