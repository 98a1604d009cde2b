/* Phase g: markers become hits, and the half-bound ends. */
#pragma once

#include "battle/umpire.h"

typedef struct {
    Unit *unit;
    int markers;  /* in all, as counted on the table; or UNSTATED */
    int modifier; /* free */
    bool by_die;  /* rather than a bare result */
} AdminTest;

/* Whether the unit must test before the half-bound can end; and all such, as an array of Unit. */
bool admin_is_due(const State *state, const Unit *unit);
GPtrArray *admin_due(const State *state);

void admin_test(Umpire *umpire, AdminTest admin);

/* Objects to any `untested` units, removes all markers, and begins the next half-bound. */
void admin_finish(Umpire *umpire, const GPtrArray *untested);
