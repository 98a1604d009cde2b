/* The odds of a run of fire, melee and admin. */
#pragma once

#include "odds/distribution.h"
#include "odds/odds_query.h"

typedef struct {
    const Unit *attacker, *defender;
    Distribution *winner; /* 0, 1, or TIE where it is not fought */
} MeleeOdds;

typedef struct {
    const Unit *unit;
    int hits_before;
    Distribution *hits, *markers; /* in all, at the end */
    Distribution *destroyed;      /* 1 or 0 */
} UnitOdds;

typedef struct {
    GPtrArray *melees; /* MeleeOdds, of the first round */
    GPtrArray *units;  /* UnitOdds, of all that are named or must test */
} TableOdds;

/* NULL past a limit of odds_model.h. The state is spoilt. */
TableOdds *table_odds(State *state, const OddsQuery *query);
void table_odds_free(TableOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TableOdds, table_odds_free)
