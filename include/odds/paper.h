/* The odds of combat on paper. */
#pragma once

#include "odds/question.h"
#include "odds/spread.h"

typedef struct {
    Spread *withdraws;     /* a camp */
    Spread *losses[CAMPS]; /* men */
    Spread *captured;      /* the camp whose prize is taken, or NO_CAMP */
} FightOdds;

FightOdds paper_fight(const State *state, const Question *question);

typedef enum { SIEGE_PRESSED, SIEGE_STALLED, SIEGE_WON } SiegeStanding;

/* As things stand after one turn's roll. */
typedef struct {
    int turn;
    Spread *standing;      /* SiegeStanding */
    Spread *losses[CAMPS]; /* men, since now */
} SiegeOdds;

/* Turn by turn, for as long as there may be a roll, if nobody starves or is reinforced; as an array
 * of SiegeOdds. NULL past a cap of world.h. */
GPtrArray *paper_siege(const State *state, const Question *question);
