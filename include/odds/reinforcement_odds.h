/* The odds that help comes: by a march to the guns, or from the piles. */
#pragma once

#include "odds/distribution.h"
#include "odds/odds_query.h"

typedef struct {
    Distribution *arrival;  /* the face of the arrival die, or 0 if it falls short */
    Distribution *strained; /* 1 if a given brigade drops a size */
} GunsOdds;

GunsOdds reinforcement_odds_guns(State *state, const OddsQuery *query);

/* Each holds a Distribution of the cards that come in time to fight. */
typedef struct {
    GPtrArray *piles;  /* one for each pile of piles_of, after the last attempt */
    GPtrArray *totals; /* all the piles together: one for a call, or one after each attempt */
} PileOdds;

/* False past a limit of odds_model.h. The caller frees both arrays in either case. */
bool reinforcement_odds_piles(State *state, const OddsQuery *query, PileOdds *odds);
