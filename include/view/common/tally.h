/* The figures of one battle, counted from its events. */
#pragma once

#include "model/state.h"

typedef struct {
    int units;
    int stands;
    int hits_before; /* already on the sheets */
    int hits;
    int destroyed;
    int melees_won;
    int rounds;
    int tests;
    int passed;
} CampTally;

/* The hits that a unit took in one half-bound; negative if some were set back. */
typedef struct {
    int half;
    int hits;
    bool failed; /* it failed its test in admin */
} HitsTaken;

typedef struct {
    const Battle *battle;
    guint from, to; /* its events, by index, with those since the last battle and before the next */
    int halves;     /* fought, counting the present one if anything has happened in it */
    CampTally camps[CAMPS];
    int *hits[CAMPS];       /* by half-bound */
    GHashTable *hits_taken; /* Unit -> GArray of HitsTaken, in order */
} Tally;

Tally *tally_new(const State *state, const Battle *battle);
void tally_free(Tally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tally, tally_free)

/* Whether the event happened while this battle was open. */
bool tally_includes(const Tally *tally, const Event *event);

/* Whether the event is fighting or its cost, rather than words or bookkeeping. */
bool tally_is_action(const Event *event);

int tally_unit_hits(const Tally *tally, const Unit *unit);

/* A camp's losses in percent, at the start and after each half-bound. */
double *tally_losses(const State *state, const Tally *tally, int camp);

/* The bound in which the unit was destroyed; or 0. */
int tally_destroyed_in(const Tally *tally, const Participant *part);
