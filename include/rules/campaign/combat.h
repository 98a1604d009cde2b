/* Fighting a contact on paper, or refusing to. */
#pragma once

#include "model/state.h"
#include "rules/common/umpire.h"

/* A line of the combat table for close odds, or of that for long odds. */
typedef struct {
    int losses[CAMPS]; /* percent */
    int withdraws;     /* a camp */
} FightResult;

/* Asks for the die of a fight in the force's hex, and returns its face; 0 if it is missing. Between
 * equal strengths the side that marched in counts as the larger, or else this force's. */
int combat_roll(Umpire *umpire, const Force *force, FightResult *result);

/* Whether the contact may be fought or refused on paper. */
bool combat_is_possible(const State *state, Hex hex);

/* Objects unless the hex has a contact that may be fought or refused on paper. */
void combat_check(Umpire *umpire, const Force *force);
void combat_check_open_ground(Umpire *umpire, Hex hex);

/* In place of a hex to withdraw to, for those who have none. */
enum { SURRENDERS = NO_HEX - 1 };

/* `to` is where the beaten withdraw, or SURRENDERS; they stay if it is NO_HEX. `face` may be 0. */
void combat_fight(Umpire *umpire, Hex hex, FightResult result, int face, Hex to);

void combat_refuse(Umpire *umpire, Force *force, Hex to);

/* Objects if it has no enemy in its hex, or could fall back so many hexes instead. */
void combat_surrender(Umpire *umpire, Force *force, int hexes);

/* Objects if one side in the hex is too weak for there to be a battle. */
void combat_check_battle(Umpire *umpire, Hex hex);

/* From the table back to the map. */

/* For a battle on the map that has just ended: attrition, the retreat that is due, and politics. */
void aftermath_apply(State *state, const Battle *battle);

/* A unit of a force that has taken so many hits of Simon's may drop a size for good. */
void aftermath_wear(State *state, Unit *unit, int hits);

/* Those of the other camp in the hex must retreat, and any prize leader of theirs is at risk. */
void aftermath_give_victory(State *state, Hex hex, int winner);
