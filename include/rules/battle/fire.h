/* Phases b, c and f: one unit fires, and its target tests. */
#pragma once

#include "rules/common/umpire.h"

typedef struct {
    Unit *firer;
    Unit *target;
    int modifier; /* the player's own, added to the target's level */
    bool barrage; /* phase f */
} Fire;

/* What this unit's fire in phases b and c does to its target's level. */
int fire_effect(const Unit *firer, const Rulebook *rules);

void fire_resolve(Umpire *umpire, Fire fire);

/* Objects if the unit has no round to spend. */
void fire_spend_round(Umpire *umpire, Unit *battery);
