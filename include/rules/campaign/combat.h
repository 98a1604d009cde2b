/* Fighting a contact on paper, or refusing to. */
#pragma once

#include "rules/common/umpire.h"

/* A line of the combat table for close odds, or of that for long odds. */
typedef struct {
    int losses[CAMPS]; /* percent */
    int withdraws;     /* a camp */
} FightResult;

/* Asks for the die of a fight in the force's hex, and returns its face; 0 if it is missing. Between
 * equal strengths the side that marched in counts as the larger, or else this force's. */
int combat_roll(Umpire *umpire, const Force *force, FightResult *result);

/* Objects unless the hex has a contact that may be fought or refused on paper. */
void combat_check(Umpire *umpire, const Force *force);
void combat_check_open_ground(Umpire *umpire, Hex hex);

/* `to` is where the beaten withdraw; they stay if it is NO_HEX. `face` may be 0. */
void combat_fight(Umpire *umpire, Hex hex, FightResult result, int face, Hex to);

void combat_refuse(Umpire *umpire, Force *force, Hex to);
