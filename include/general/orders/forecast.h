/* What an attack would cost each side, if every die fell at its average. */
#pragma once

#include "general/ground/lineup.h"

/* Brigades taken together. */
typedef struct {
    int foot, horse;
    int boxes; /* as their bodies' `worth` */
    int rounds;
    int cover;
} Troops;

void troops_add(Troops *troops, const Body *body);

/* So many percent of them. */
Troops troops_share(Troops troops, int percent);

typedef struct {
    Troops attacker, defender;
    int room;     /* the brigades of a side that can fight at once */
    int defile;   /* and of the attacker in the first bound; or 0 if he has no river to cross */
    int flankers; /* the defender's foot on the next wings, if nobody faces them */
} Assault;

enum { EVEN_ODDS = 100, BEST_ODDS = 999 };

/* The hits that the attacker would give, as a percentage of those that he would take. */
int forecast_odds(const Rulebook *rules, Assault assault);

/* The hits, in hundredths, that a unit can expect as the half-bound ends, with this `level` for its
 * test before its markers. Those are in hundredths too. */
int forecast_hits(const Rulebook *rules, int level, int markers);
