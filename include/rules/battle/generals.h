/* Which camps the program's general commands, and what he has settled. */
#pragma once

#include "rules/common/umpire.h"

/* Gives him a side and its allies from now on; or, if he is not `appointed`, takes them back. */
void generals_appoint(State *state, Side *side, General general);

/* Gives him a camp of the open battle, for that battle alone. */
void generals_stand_in(State *state, int camp, General general);

/* The camp's general, who is not `appointed` if it has none. */
General generals_of(const Battle *battle, int camp);

/* Rolls for a temper, face down. */
General generals_roll(Umpire *umpire, const Side *side);

/* Whether either camp has one. */
bool generals_command_in(const Battle *battle);

/* He has looked over his orders in this half-bound. `plan` is NULL unless he has just made it. */
void generals_consider(State *state, int camp, const Appreciation *plan);

/* What he has said of this charge in this half-bound; or NULL. */
const ChargeAnswer *generals_answer(const Battle *battle, const char *question);

/* `chance` is in percent, or UNSTATED. */
void generals_give_answer(State *state, const Unit *charger, const Unit *target,
                          const char *question, ChargeVerdict verdict, int chance);

/* As the open battle ends: shows their plans and, unless a campaign goes on, their tempers. */
void generals_turn_up(State *state);

/* Which of his best three choices this face of a d6 picks, from 0. */
int generals_pick(const Rulebook *rules, Temper temper, int face);
