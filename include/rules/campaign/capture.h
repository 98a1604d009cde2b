/* The capture of a leader whose loss ends the war. */
#pragma once

#include "rules/common/umpire.h"

/* The name of the camp's leader in the hex whose capture would end the war; or NULL. */
const char *capture_prize(const State *state, Hex hex, int camp);

/* To be called when the camp is beaten in this hex: puts its prize leader, if there, at risk. */
void capture_risk(State *state, Hex hex, int camp);

/* Rolls for the leader at risk, who must exist. The roll's result is 1 if he is taken. */
void capture_roll(Umpire *umpire);

/* A prize leader who is with the force is taken with it, with no die. */
void capture_with(State *state, const Force *force);
