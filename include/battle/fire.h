/* Phases b, c and f: one unit fires, and its target tests. */
#pragma once

#include "battle/umpire.h"

typedef struct {
    Unit *firer;
    Unit *target;
    int modifier; /* free, to the target's test */
    bool barrage; /* phase f */
} Fire;

/* What this unit's fire in phases b and c does to its target's level. */
int fire_effect(const Unit *firer, const Rulebook *rules);

void fire_resolve(Umpire *umpire, Fire fire);

/* Objects if the unit has no round to spend. */
void fire_spend_round(Umpire *umpire, Unit *battery);
