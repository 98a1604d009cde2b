/* opportunity, fire and barrage. */
#include "game/entries.h"

#include "battle/fire.h"
#include "battle/opportunity.h"
#include "game/asking.h"
#include "game/naming.h"
#include "game/verdicts.h"

void entry_opportunity(Entry *entry)
{
    Throw die = throws_read(entry, entry_next(entry), D6);
    if (!entry_ready_in_battle(entry) || !throws_need(entry, &die, D6, NULL, "opportunity fire"))
        return;
    throws_store(entry, " ", die);
    opportunity_roll(entry->state, die.face);
}

static void apply_fire(Entry *entry, bool barrage)
{
    const char *const roles[] = {barrage ? "a battery" : "a unit that fires", "a target"};
    static const Suffixes suffixes[] = {SUFFIX_NONE, SUFFIX_MODIFIER};
    Mention pair[2];
    const bool paired = naming_pair(entry, roles, suffixes, pair);
    verdicts_add(entry, entry_next(entry), D100);
    if (!entry_ready_in_battle(entry) || !paired)
        return;
    naming_store(entry, pair[0]);
    naming_store(entry, pair[1]);
    const Fire fire = {pair[0].unit, pair[1].unit, pair[1].modifier, barrage};
    asking_add_move(entry, (Move){MOVE_FIRE, .fire = fire}, 1);
    fire_resolve(&entry->umpire, fire);
}

void entry_fire(Entry *entry)
{
    apply_fire(entry, false);
}

void entry_barrage(Entry *entry)
{
    apply_fire(entry, true);
}
