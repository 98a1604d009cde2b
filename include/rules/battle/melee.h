/* Phase e: two units test, then each multiplies a d10, and the higher product wins. */
#pragma once

#include "rules/common/umpire.h"

typedef struct {
    Unit *units[2];     /* the attacker first */
    int modifiers[2];   /* the player's own, added to each level */
    bool caught;        /* out of square */
    GPtrArray *support; /* Unit, of either side; or NULL */
} Melee;

void melee_resolve(Umpire *umpire, Melee melee);

int melee_product(const Contest *contest, int which);

/* Who wins by the contest's faces: 0, 1 or TIE. */
int melee_judge(const Contest *contest);

typedef struct {
    int wins[2];
    int ties;
} ContestWays;

/* Counts the pairs of d10 that show the contest's faces, where a face of 0 stands for any. */
ContestWays melee_ways(Contest contest);

/* Records a melee that was settled at the table. It adds no markers. */
void melee_record_win(Umpire *umpire, Unit *winner, Unit *loser);
