/* Losses: the share of the boxes of some units that is crossed off, leaving out batteries unless
 * there is nothing else. */
#pragma once

#include "model/state.h"

/* Begins as all zero. Each array is for other units, and then for batteries. */
typedef struct {
    int boxes[2];
    int hits[2];
    int overstated[2]; /* thousandths of a box */
} LossCount;

void loss_count_add(LossCount *count, bool battery, int hits, int boxes);

/* Adds a unit as it stands. One that is destroyed has all its boxes crossed off. */
void loss_count_add_unit(LossCount *count, const Unit *unit, const Rulebook *rules);

typedef struct {
    int hits, boxes;
    int overstated;
} Losses;

Losses losses_of(LossCount count);

/* Rounded down, so that it shows a limit only once that is reached. 0 with no units. */
int losses_percent(Losses losses);

/* The hits in all at which they reach this percentage. */
int losses_hits_at(Losses losses, int percent);

/* Of each camp and, unless it is NULL, of each of the battle's divisions; as the battle ended, if
 * it has. */
void losses_in_battle(const State *state, const Battle *battle, Losses camps[CAMPS],
                      Losses *divisions);
