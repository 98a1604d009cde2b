/* Carrying out the standing orders of a turn. */
#pragma once

#include "rules/common/umpire.h"
#include "rules/turn/turn_observer.h"
#include "rules/turn/watch.h"

/* False if the turn cannot end yet, because the marches have led to a contact, a siege or a
 * victory. `watch` may be NULL. */
bool marches_play(Umpire *umpire, Watch *watch, const TurnObserver *observer);

/* The same for one side alone. */
bool marches_play_phase(Umpire *umpire, int camp, Watch *watch, const TurnObserver *observer);
/* How many sieges it is time to roll for. */
int marches_sieges_on_offer(const State *state);
