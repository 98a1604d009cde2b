/* Phase g: markers become hits, and the half-bound ends. */
#pragma once

#include "rules/common/umpire.h"

typedef struct {
    Unit *unit;
    int markers;  /* in all, as counted on the table; or UNSTATED */
    int modifier; /* the player's own, added to the level */
    bool by_die;  /* rather than a bare result */
} AdminTest;

/* Whether a unit must test before the half-bound ends; and all that must, as an array of Unit. */
bool admin_is_due(const State *state, const Unit *unit);
GPtrArray *admin_due(const State *state);

/* Those of them that have markers. */
GPtrArray *admin_marked(const State *state);

void admin_test(Umpire *umpire, AdminTest admin);

/* Objects to any `untested` units, removes all markers, and begins the next half-bound. */
void admin_finish(Umpire *umpire, const GPtrArray *untested);
