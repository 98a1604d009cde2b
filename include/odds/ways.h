/* In how many ways the dice of one test or one contest can fall. */
#pragma once

#include "model/event.h"

/* The faces of a d100 that pass. */
int ways_to_pass(int level, const Rulebook *rules);

typedef struct {
    int wins[2];
    int ties;
} ContestWays;

/* Of the pairs of d10 that show the contest's faces, where a face of 0 stands for any. */
ContestWays ways_to_win(Contest contest);
