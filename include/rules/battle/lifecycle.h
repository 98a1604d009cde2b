/* The beginning and end of a battle, and the rest that units get between two. */
#pragma once

#include "rules/common/umpire.h"

/* As a new battle's scale, to have one chosen. */
enum { SUITABLE_SCALE = -1 };

/* Takes the battle, whose camps must be filled in, and brings `units` into it. */
void lifecycle_open_battle(Umpire *umpire, Battle *battle, const GPtrArray *units);

/* `winner` is a camp if the result is RESULT_WON. */
void lifecycle_end_battle(Umpire *umpire, Result result, int winner, bool severe);
