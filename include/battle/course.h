/* The beginning and end of a battle, and the rest that units get between two. */
#pragma once

#include "battle/umpire.h"

/* Takes the battle, whose camps must be filled in, and brings `units` into it. */
void course_open(Umpire *umpire, Battle *battle, const GPtrArray *units);

/* `winner` is a camp if the result is RESULT_WON. */
void course_end(Umpire *umpire, Result result, int winner, bool severe);
