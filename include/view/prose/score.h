/* How a battle stands, in words. */
#pragma once

#include "model/event.h"

/* "losses French 12%, British 25%; objectives 1 to 4; night falls after bound 12". `half` is the
 * half-bounds completed. */
char *score_text(const Battle *battle, Score score, int half);

/* "French victory, for British has lost 41%". The score must have a verdict. */
char *score_verdict_text(const Battle *battle, Score score);

/* "French 1st Division (Morand)". */
char *score_division_name(const Side *side, const Formation *formation);
