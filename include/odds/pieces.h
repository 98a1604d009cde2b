/* A unit as variables of a world: the marks on it that dice can change. */
#pragma once

#include "model/state.h"
#include "odds/world.h"

/* In the order that they are put on the unit. */
typedef enum {
    MARK_GONE, /* apart from its hits, for a firer's hits matter in no other way */
    MARK_SPENT,
    MARK_FIRED, /* a battery, in this half-bound */
    MARK_HITS,
    MARK_MARKERS,
    MARK_TODAY, /* the change to its fragility factor */
    MARKS
} Mark;

typedef struct {
    Unit *unit;
    int hits_before;
    guint variables[MARKS];
    guint last_shared; /* the last move in which it has to do with another unit, from 1 */
    int tested_in;     /* the half-bound in which `admin` listed it, or -1 */
} Piece;

/* A face-down fragility factor becomes every one that it might be. */
Piece *pieces_new(World *world, State *state, Unit *unit);

int pieces_read(const State *state, const Unit *unit, Mark mark);
void pieces_write(State *state, Unit *unit, Mark mark, int value);
