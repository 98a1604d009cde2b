/* The odds that help comes: by a march to the guns, or from the piles. */
#pragma once

#include "odds/question.h"
#include "odds/spread.h"

typedef struct {
    Spread *arrival;  /* the face of the arrival die, or 0 if it falls short */
    Spread *strained; /* 1 if a given brigade drops a size */
} GunsOdds;

GunsOdds help_from_guns(const State *state, const Question *question);

/* Each holds a Spread of the cards that come in time to fight. */
typedef struct {
    GPtrArray *piles;  /* by the piles of piles_of, in the end */
    GPtrArray *totals; /* of all the piles: by the call, or by each attempt in turn */
} PileOdds;

/* False past a cap of world.h. The caller frees both arrays in either case. */
bool help_from_piles(const State *state, const Question *question, PileOdds *odds);
