/* Where the player's units must be, to judge by what he has entered. */
#pragma once

#include "general/steps/actor.h"

/* Moves units so that the events from this one on could have happened: a firer into range, a
 * charger into contact and a loser back, the takers of an objective on to it, and any unit off
 * another that has been put where it stood. The general's own stay where he ordered them, unless
 * they charge or give way. */
void inference_follow(Actor *actor, guint first_event);
