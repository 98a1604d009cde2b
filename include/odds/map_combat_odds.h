/* The odds of combat on paper. */
#pragma once

#include "odds/distribution.h"
#include "odds/odds_query.h"

typedef struct {
    Distribution *withdraws;     /* a camp */
    Distribution *losses[CAMPS]; /* men */
    Distribution *captured;      /* the camp whose prize is taken, or NO_CAMP */
} FightOdds;

/* This and map_combat_odds_siege both spoil the state. */
FightOdds map_combat_odds_fight(State *state, const OddsQuery *query);

typedef enum { SIEGE_PRESSED, SIEGE_STALLED, SIEGE_WON } SiegeStanding;

/* As things stand after one turn's roll. */
typedef struct {
    int turn;
    Distribution *standing;      /* SiegeStanding */
    Distribution *losses[CAMPS]; /* men, since now */
} SiegeOdds;

/* Turn by turn, for as long as there may be a roll, if nobody starves or is reinforced; as an array
 * of SiegeOdds. NULL past a limit of odds_model.h. */
GPtrArray *map_combat_odds_siege(State *state, const OddsQuery *query);
