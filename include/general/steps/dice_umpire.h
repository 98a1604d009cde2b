/* An umpire with dice of his own, to whom no rule is ever broken. */
#pragma once

#include "rules/common/umpire.h"

typedef struct {
    Umpire umpire; /* first, so that the rules' calls can find the dice */
    guint64 dice;
} DiceUmpire;

/* Each game of a seed has dice that are unrelated to the others'. */
DiceUmpire dice_umpire_begin(State *state, guint32 seed, int game);
