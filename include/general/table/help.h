/* A general's calls on his piles, and his marches to the guns. */
#pragma once

#include "general/steps/actor.h"

/* Makes each that is due in the open battle. */
void help_call(Actor *actor);
