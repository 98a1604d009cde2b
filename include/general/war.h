/* When the generals of a campaign act. */
#pragma once

#include "general/clerk.h"
#include "rules/turn/turn_play.h"

/* Whatever has fallen due to them: their answers to the enemy, their dice for the turn, and the
 * phase of one who moves first. */
void war_act(Clerk *clerk);

typedef struct {
    TurnGenerals generals;
    Clerk *clerk;
} War;

/* Readies `war` for turn_play. It must not be moved afterwards. Two generals settle their own
 * contacts if they may `roll`. */
void war_begin(War *war, Clerk *clerk, bool roll);
