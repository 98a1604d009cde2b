/* What a general does where his forces are in contact with the enemy. */
#pragma once

#include "general/clerk.h"

/* Each general falls back where he is beaten, and refuses or breaks off where he is outmatched. */
void contacts_answer(Clerk *clerk);
/* He will not be shut in by a force that he could beat: he orders a sortie, which is fought on the
 * table. */
void contacts_sally(Clerk *clerk, int camp);
/* Each rolls for the sieges that it is time for him to press. One that has begun only in this turn
 * is left unless `new_too`, so that the player may first refuse it or fight it on the table. */
void contacts_storm(Clerk *clerk, bool new_too);
/* Between two generals: settles every contact, on paper where the rules allow and otherwise on the
 * table, with the captures and politics that follow. */
void contacts_settle(Clerk *clerk);

void contacts_fight_on_paper(Clerk *clerk, Hex hex);
