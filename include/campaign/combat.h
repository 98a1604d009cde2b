/* Combat on paper: fights, refusing them, and the capture of a leader. */
#pragma once

#include "battle/umpire.h"

/* A camp's strength in a hex, in hundredths of a man. */
gint64 combat_strength(const State *state, Hex hex, int camp);

/* The same, if it had so many men. */
gint64 combat_strength_with(const State *state, Hex hex, int camp, int men);

/* A line of one of the two tables. */
typedef struct {
    int losses[CAMPS]; /* percent */
    int withdraws;     /* a camp */
} FightResult;

/* `named` is the camp that counts as the mover if none has marched in, as after `set`. */
FightResult combat_result(const State *state, Hex hex, int named, int face);

/* The men that a camp loses by it. */
int combat_loss(const State *state, Hex hex, FightResult result, int camp);

/* Objects unless the hex has a contact that may be fought or refused on paper. */
void combat_check(Umpire *umpire, const Force *force);
void combat_check_open_ground(Umpire *umpire, Hex hex);

/* `to` is where the beaten withdraw; they stay if it is NO_HEX. `face` may be 0. */
void combat_fight(Umpire *umpire, Hex hex, FightResult result, int face, Hex to);

void combat_refuse(Umpire *umpire, Force *force, Hex to);

/* The name of the camp's leader in the hex whose capture would end the war; or NULL. */
const char *combat_prize(const State *state, Hex hex, int camp);

/* The camp has been beaten in this hex, so that any prize among its leaders may be taken. */
void combat_risk_capture(State *state, Hex hex, int camp);

bool combat_captures(const Rulebook *rules, int face);
void combat_capture(Umpire *umpire, bool taken, int face);
