#include "entry/battle/shots.h"

#include "entry/common/rehearsal.h"

void shots_make(Entry *entry, const Shot *shots, guint count)
{
    entry_store_afresh(entry);
    for (guint i = 0; i < count && !entry_failed(entry); i++) {
        const Shot shot = shots[i];
        entry_store_next(entry, shot.barrage ? "barrage" : "fire");
        store_unit(entry, shot.firer);
        store_unit(entry, shot.target);
        const Fire fire = {shot.firer.unit, shot.target.unit, shot.target.modifier, shot.barrage};
        rehearsal_add_step(entry, (OddsStep){ODDS_STEP_FIRE, .fire = fire}, 1);
        fire_resolve(&entry->umpire, fire);
    }
}
