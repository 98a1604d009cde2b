/* Settling a question by a d6, with the same number of faces for each choice. */
#pragma once

#include "rules/common/roll.h"
#include "rules/common/umpire.h"

/* Asks for a roll among one to six choices. Its result is the choice, from 1; or 0 for a missing
 * die, or for one of the high faces that are left over and must be rolled again. */
Roll choice_roll(Umpire *umpire, RollKind kind, const char *whose, int choices);
