/* All that follows from the end of a half-bound, and of a battle. */
#pragma once

#include "rules/common/umpire.h"

/* admin_finish, and then the arrivals and the score. `untested` (Unit) may be NULL. */
void closing_half_bound(Umpire *umpire, const GPtrArray *untested);

/* lifecycle_end_battle, with the last arrivals before it and the aftermath on the map after it. */
void closing_battle(Umpire *umpire, Result result, int winner, bool severe);
