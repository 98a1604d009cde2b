/* How a battle stood after each bound, and which bounds moved its result. */
#pragma once

#include "view/common/tally.h"

typedef struct {
    int losses[CAMPS]; /* percent, as in the score */
    int objectives[CAMPS];
    double lead; /* of the camp that ended ahead */
} Standing;

typedef struct {
    int bounds;
    Standing *after;    /* by bound; the first is the start */
    int ahead;          /* the winner, or else the camp that ended the better off */
    VerdictCause cause; /* VERDICT_NONE if the player or a general ended it */
    bool by_objectives; /* they count in the lead */
    GArray *points;     /* int: up to four bounds, in order */
    int decisive;       /* the one of those that did most for the winner; or 0 */
} TurningPoints;

TurningPoints turning_points_find(const State *state, const Tally *tally);
void turning_points_clear(TurningPoints *turns);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TurningPoints, turning_points_clear)

/* The camp that a bound favoured. */
int turning_points_gainer(const TurningPoints *turns, int bound);

/* As the bound ended, or for 0 at the start. NO_CAMP if nobody held it. */
int turning_points_holder(const State *state, const Tally *tally, const Objective *objective,
                          int bound);
