#include "base/text.h"
#include "entry/battle/battle_location.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/parse_units.h"
#include "entry/setup/setup_entries.h"
#include "rules/setup/sectors.h"

/* Naming a side or formation means only its survivors in the sector of the last battle. */
static bool is_on_the_field(const State *state, const Unit *unit)
{
    const Battle *battle = state_latest_battle(state);
    return unit_survives(state, unit) &&
           (!battle || !battle->sector || unit->sector == battle->sector);
}

static void apply_retreat(Entry *entry)
{
    if (entry->state->campaign) {
        entry_retreat_on_map(entry);
        return;
    }
    const Word *who = entry_need(entry, "a unit, formation or side");
    g_autoptr(GPtrArray) units =
        parse_members(entry, who, is_on_the_field, "on the field of the last battle");
    const Word *where = who ? entry_need(entry, "a sector") : NULL;
    const int sector =
        where ? battle_location_sector(entry, (Value){"the sector", where->text, where->at}) : 0;
    if (!entry_ready(entry) || !sector)
        return;
    sectors_retreat(&entry->umpire, units, sector);
    entry_store_units(entry, " ", units);
    entry_store(entry, " %d", sector);
}

const EntryKind ENTRY_RETREAT = {
    .word = "retreat",
    .apply = apply_retreat,
    .notes_changes = true,
    .keys = NAMES("via"),
    .usage = "retreat WHO SECTOR, or retreat FORCE|SIDE [WHERE]",
    .summary = "Fall back after a battle",
    .details =
        "All who fought end in the battle's sector. A side or formation means those of its\n"
        "units that are there. set WHO sector=N moves anyone anywhere.\n"
        "On a map the loser retreats, toward home unless you say where. One with nowhere to\n"
        "go surrenders, which is stored with none as the place.",
    .example = "retreat Carthage 3",
};
