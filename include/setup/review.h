/* After a battle: each unit goes one step up or down the ladder, or stays. */
#pragma once

#include "battle/umpire.h"

typedef enum { STEP_DOWN = -1, STEP_KEEP, STEP_UP } ReviewStep;

/* NULL-terminated, from STEP_DOWN on. */
extern const char *const REVIEW_WORDS[];
const char *review_word(ReviewStep step);

/* The survivors of the battle just ended that are yet to be reviewed, as Participants. */
GPtrArray *review_due(const State *state);

ReviewStep review_proposal(const Rulebook *rules, const Participant *part);

/* Its grounds: "won 2 melees and lost 1; ended on 16 hits". */
char *review_reason(const Rulebook *rules, const Participant *part);

/* Where that step would take the unit. */
Rung review_rung(const Rulebook *rules, const Unit *unit, ReviewStep step);

void review_unit(Umpire *umpire, Unit *unit, ReviewStep step);
