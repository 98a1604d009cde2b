#include "rules/closing.h"

#include "rules/battle/admin.h"
#include "rules/battle/brigades.h"
#include "rules/battle/ending.h"
#include "rules/battle/lifecycle.h"
#include "rules/campaign/combat.h"
#include "rules/setup/arrivals.h"

void closing_half_bound(Umpire *umpire, const GPtrArray *untested)
{
    admin_finish(umpire, untested);
    arrivals_bring(umpire->state);
    ending_record_score(umpire->state);
}

void closing_battle(Umpire *umpire, Result result, int winner, bool severe)
{
    const Battle *battle = state_open_battle(umpire->state);
    arrivals_at_the_end(umpire->state);
    lifecycle_end_battle(umpire, result, winner, severe);
    if (battle->hex != NO_HEX)
        aftermath_apply(umpire->state, battle);
    brigades_disband(umpire->state, battle);
    roster_note_everything(umpire->state->roster);
}
