/* When the generals of a campaign act. */
#pragma once

#include "general/steps/view.h"
#include "rules/turn/turn_play.h"

/* How a general weighs his operations: deliberation_run, or NULL in a war that one is imagining. */
typedef GArray *Deliberation(const View *view);

/* Whatever has fallen due to them: their answers to the enemy, their dice for the turn, and the
 * phase of one who moves first. */
void turns_act(Actor *actor, Deliberation *deliberate);

typedef struct {
    TurnGenerals generals;
    Actor *actor;
    Deliberation *deliberate;
} Turns;

/* Readies `turns` for turn_play. It must not be moved afterwards. Two generals settle their own
 * contacts if they may `roll`. */
void turns_begin(Turns *turns, Actor *actor, Deliberation *deliberate, bool roll);
