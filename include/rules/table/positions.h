/* Where the units of a battle stand, and the cover that they have there. */
#pragma once

#include "model/state.h"

typedef struct {
    Participant *part;
    Stance stance;
} Placing;

/* Whether the unit is on the table, at a known spot, and is not destroyed. `part` may be NULL. */
bool positions_has(const Rulebook *rules, const Participant *part);

/* In inches. Stands are taken to be smaller where there are too many for one table. */
int positions_frontage(const Rulebook *rules, const Battle *battle, const Unit *unit);

/* Those of all the units of the open battle that have a position, as an array of Footprint. */
GArray *positions_footprints(const State *state);

/* Whether any unit has been given one. */
bool positions_are_kept(const Battle *battle);

/* The mean of those of its units; NO_SPOT if none has one. */
Spot positions_of_command(const Rulebook *rules, const Battle *battle, int command);

/* While the table is being set up, a general's first move is ordered but not yet made. */
Stance positions_shown(const Battle *battle, const Participant *part);

/* Puts units of the open battle there. */
void positions_set(State *state, const Placing *placings, int count, PlacingCause cause);

/* Gives a unit cover that no move changes; or, with UNSTATED_COVER, that of its ground again. */
enum { UNSTATED_COVER = G_MININT };
void positions_set_cover(State *state, Participant *part, int cover);

/* After the plan has changed: any that it leaves in water or off the table are to be placed again.
 */
void positions_fit_ground(State *state);
