/* When the generals of a campaign act. */
#pragma once

#include "general/steps/actor.h"
#include "rules/turn/turn_play.h"

/* Whatever has fallen due to them: their answers to the enemy, their dice for the turn, and the
 * phase of one who moves first. */
void turns_act(Actor *actor);

typedef struct {
    TurnGenerals generals;
    Actor *actor;
} Turns;

/* Readies `turns` for turn_play. It must not be moved afterwards. Two generals settle their own
 * contacts if they may `roll`. */
void turns_begin(Turns *turns, Actor *actor, bool roll);
