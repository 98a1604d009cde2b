#include "game/entries.h"

#include "game/naming.h"
#include "game/venue.h"
#include "setup/sectors.h"

/* Of a side or formation, only those on the field of the last battle. */
static bool is_on_the_field(const State *state, const Unit *unit)
{
    const Battle *battle = state_latest_battle(state);
    return naming_survives(state, unit) &&
           (!battle || !battle->sector || unit->sector == battle->sector);
}

void entry_retreat(Entry *entry)
{
    if (entry->state->campaign) {
        entry_retreat_on_map(entry);
        return;
    }
    const Word *who = entry_need(entry, "a unit, formation or side");
    g_autoptr(GPtrArray) units =
        naming_members(entry, who, is_on_the_field, "on the field of the last battle");
    const Word *where = who ? entry_need(entry, "a sector") : NULL;
    const int sector =
        where ? venue_read_sector(entry, (Value){"the sector", where->text, where->at}) : 0;
    if (!entry_ready(entry) || !sector)
        return;
    sectors_retreat(&entry->umpire, units, sector);
    entry_store_units(entry, " ", units);
    entry_store(entry, " %d", sector);
}
