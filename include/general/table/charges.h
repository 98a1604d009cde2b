/* Charges: those of a half-bound that the program fights, and those that the player asks about. */
#pragma once

#include "general/ground/lineup.h"
#include "general/table/firefight.h"

typedef struct {
    Brigade *units[2]; /* the charger first */
    int modifiers[2];
    bool caught;
} Charge;

/* Adds the camp's charges to `charges` (Charge): those of the active side by commands that are
 * attacking and in contact, and those of the other by any cavalry within its move. */
void charges_declare(Fighting *fighting, int camp, GArray *charges);

/* Phase e. A command falls back by the share of its brigades that have lost. */
void charges_fight(Fighting *fighting, const GArray *charges);

/* Whether a general's unit on a real table would charge another, with this chance of winning. */
ChargeVerdict charges_answer(const State *state, const Unit *charger, const Unit *target,
                             int chance);
