/* After a battle: each unit's fragility factor goes up by one, goes down by one, or stays. */
#pragma once

#include "rules/common/umpire.h"

typedef enum { REVIEW_DOWN = -1, REVIEW_KEEP, REVIEW_UP } ReviewStep;

/* NULL-terminated, from REVIEW_DOWN on. */
extern const char *const REVIEW_WORDS[];
const char *review_word(ReviewStep step);

/* The survivors of the battle just ended that are yet to be reviewed, as Participants. */
GPtrArray *review_due(const State *state);

ReviewStep review_proposal(const Rulebook *rules, const Participant *part);

/* The grounds for the proposal: "won 2 melees and lost 1; ended on 16 hits". */
char *review_reason(const Rulebook *rules, const Participant *part);

/* Where that step would take the unit. */
FragilityChange review_change(const Rulebook *rules, const Unit *unit, ReviewStep step);

void review_unit(Umpire *umpire, Unit *unit, ReviewStep step);
