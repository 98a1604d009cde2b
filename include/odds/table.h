/* The odds of a run of fire, melee and admin. */
#pragma once

#include "odds/question.h"
#include "odds/spread.h"

typedef struct {
    const Unit *attacker, *defender;
    Spread *winner; /* 0, 1, or TIE where it is not fought */
} MeleeOdds;

typedef struct {
    const Unit *unit;
    int hits_before;
    Spread *hits, *markers; /* in all, at the end */
    Spread *destroyed;      /* 1 or 0 */
} UnitOdds;

typedef struct {
    GPtrArray *melees; /* MeleeOdds, of the first round */
    GPtrArray *units;  /* UnitOdds, of all that are named or must test */
} TableOdds;

/* NULL past a cap of world.h. The state is spoilt. */
TableOdds *table_odds(State *state, const Question *question);
void table_odds_free(TableOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TableOdds, table_odds_free)
