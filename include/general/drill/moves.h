/* One unit's move among the others: how far it gets, and where there is room for it. */
#pragma once

#include "general/drill/board.h"

/* Units pass through friends, but never through enemies, and never halt on either. */
typedef struct {
    Spot goal;
    int inches;
    int halts_at;  /* it halts once it is so many inches from the goal */
    int keeps_off; /* and comes no nearer than this to an enemy brigade, centre to centre */
    Spot by;       /* the far end of a crossing that it is to take; or NO_SPOT */
    bool straight; /* it stops at water, rather than look for a way round */
} March;

/* Where the march would end. `filed` counts, by crossing, the units that have used it in this move,
 * and is added to; with NULL none is used. */
Spot moves_march(const Board *board, const Piece *piece, March march, int *filed);

/* Where it would stand in contact with the target after a move of so many inches; or NO_SPOT. */
Spot moves_to_contact(const Board *board, const Piece *piece, const Piece *target, int inches);

/* Whether two enemies could cross bayonets: they touch, or have only a bridge or ford between. */
bool moves_in_contact(const Board *board, const Piece *a, const Piece *b);

/* Whether the piece could stand there, clear of the others by this gap if they are enemies. */
bool moves_has_room(const Board *board, const Piece *piece, Spot spot, int gap);

/* The same, but of its own camp only those marked in `friends`, by piece, count; all if NULL. */
bool moves_has_room_among(const Board *board, const Piece *piece, Spot spot, int gap,
                          const bool *friends);
