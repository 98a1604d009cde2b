/* Seeing to the contacts of a campaign that has generals. */
#pragma once

#include "general/steps/actor.h"

/* Each general falls back where he is beaten, and refuses or breaks off where he is outmatched. */
void contacts_answer(Actor *actor);
/* Each rolls for the sieges that it is time for him to press. One that has begun only in this turn
 * is left unless `new_too`, so that the player may first refuse it or fight it on the table. */
void contacts_storm(Actor *actor, bool new_too);
/* Between two generals: settles every contact, on paper where the rules allow and otherwise on the
 * table, with the captures and politics that follow. */
void contacts_settle(Actor *actor);

void contacts_fight_on_paper(Actor *actor, Hex hex);
