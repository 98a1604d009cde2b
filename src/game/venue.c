#include "game/venue.h"

#include "campaign/contact.h"
#include "campaign/forces.h"
#include "game/atlas.h"
#include "game/camps.h"
#include "text/each.h"

enum { LONGEST_WARNING = 999 };

int venue_read_sector(Entry *entry, Value value)
{
    int sector = 0;
    if (!value_number(value, 1, GRID_MOST_SECTORS, &sector, entry->faults))
        return 0;
    if (entry->state->grid)
        return grid_check_sector(entry->state->grid, sector, value.at, entry_misfit(entry),
                                 entry->faults)
                   ? sector
                   : 0;
    entry_unfit(entry, value.at,
                "put one into scenario.xml, as in <grid columns=\"6\" rows=\"3\"/>",
                "this game has no grid of sectors");
    return 0;
}

static Hex only_contact(Entry *entry)
{
    g_autoptr(GArray) contacts = contact_hexes(entry->state);
    if (contacts->len != 1)
        entry_unfit(entry, entry_tail(entry),
                    "add at= and the place; or units=, for a battle that is off the map", "%s",
                    contacts->len ? "there is more than one contact" : "no forces are in contact");
    return contacts->len == 1 ? hexes_at(contacts, 0) : NO_HEX;
}

static void read_hex(Entry *entry, Battle *battle, bool named)
{
    const State *state = entry->state;
    const Word *at = entry_option(entry, "at");
    if (at && atlas_open(entry, true, NULL))
        battle->hex = atlas_hex(entry, at);
    else if (state->campaign && !named && entry->mode == ENTRY_LIVE)
        battle->hex = only_contact(entry);
    if (!state->campaign)
        return;
    battle->turn = state->campaign->turn;
    const bool has_camps = battle->camps[0]->len + battle->camps[1]->len > 0;
    for (int camp = 0; camp < CAMPS && !has_camps; camp++)
        g_ptr_array_add(battle->camps[camp], (Side *)state->campaign->camps[camp].side);
    if (battle->hex == NO_HEX)
        return;
    forces_check_war_goes_on(&entry->umpire);
    const int defender =
        battle_camp(battle, state->campaign->camps[contact_defender(state, battle->hex)].side);
    battle->defender = defender == NO_CAMP ? battle->defender : defender;
    battle->first = !battle->defender;
    battle->type = battle->type == BATTLE_UNTYPED ? contact_type(state, battle->hex) : battle->type;
}

Venue venue_read(Entry *entry, Battle *battle, bool named)
{
    read_hex(entry, battle, named);
    const Venue venue = {entry_option(entry, "sector"), entry_option(entry, "from"),
                         entry_option(entry, "warning")};
    const Word *stray = venue.from ? venue.from : venue.warning;
    if (venue.sector) {
        battle->sector = venue_read_sector(entry, entry_value(venue.sector));
    } else if (stray) {
        faults_error(entry->faults, stray->at, "%s= is for a battle on the grid", stray->key);
        faults_help(entry->faults, "say where it is fought, as in sector=9 from=15");
    }
    if (venue.from && battle->sector)
        battle->from = venue_read_sector(entry, entry_value(venue.from));
    return venue;
}

static bool is_in(const State *state, const Battle *battle, int camp, int sector)
{
    FOR_EACH (const Unit, unit, state->roster->units)
        if (unit->sector == sector && battle_camp(battle, unit->side) == camp &&
            !unit_is_destroyed(unit, &state->rules))
            return true;
    return false;
}

int venue_holder(const State *state, const Battle *battle, int otherwise)
{
    if (!battle->sector)
        return otherwise;
    return is_in(state, battle, !otherwise, battle->sector) &&
                   !is_in(state, battle, otherwise, battle->sector)
               ? !otherwise
               : otherwise;
}

static void give_warning(Entry *entry, Battle *battle, int camp, Value days)
{
    if (camp == NO_CAMP)
        return;
    battle->summons[camp].has_piles = true;
    value_number(days, 0, LONGEST_WARNING, &battle->summons[camp].warning, entry->faults);
}

/* Either DAYS, or SIDE:DAYS,SIDE:DAYS. A side's name may hold a comma or a colon. */
static void read_warning(Entry *entry, const Word *option, Battle *battle)
{
    g_auto(GStrv) parts = g_regex_split_simple(": *([-+]?[0-9]+) *(?:,|$)", option->value, 0, 0);
    const guint count = g_strv_length(parts);
    if (count < 2 || (count % 2 == 1 && *parts[count - 1])) {
        give_warning(entry, battle, battle->defender, entry_value(option));
        return;
    }
    for (guint i = 0; i + 1 < count; i += 2) {
        Word side = *option;
        side.value = parts[i];
        give_warning(entry, battle, camps_find(entry, &side, battle, NO_CAMP),
                     (Value){option->key, parts[i + 1], option->at});
    }
}

void venue_settle(Entry *entry, Venue venue, Battle *battle)
{
    if (!battle->sector)
        return;
    battle->summons[battle->defender].has_piles = true;
    if (venue.warning)
        read_warning(entry, venue.warning, battle);
    if (!venue.from && !is_in(entry->state, battle, !battle->defender, battle->sector))
        entry_unfit(entry, entry_tail(entry),
                    "add from= and the sector that the attacker comes from",
                    "the attacker has no unit in sector %d", battle->sector);
    if (battle->from && !is_in(entry->state, battle, !battle->defender, battle->from))
        umpire_object(&entry->umpire, NULL, "check from=; set WHO sector=N says where units are",
                      "the attacker has no unit in sector %d", battle->from);
    battle->from = battle->from ? battle->from : battle->sector;
}

void venue_store(Entry *entry, const Battle *battle)
{
    if (battle->hex != NO_HEX)
        atlas_store_hex(entry, " at=", battle->hex);
    if (!battle->sector)
        return;
    entry_store(entry, " sector=%d from=%d warning=", battle->sector, battle->from);
    if (!battle->summons[!battle->defender].has_piles) {
        entry_store(entry, "%d", battle->summons[battle->defender].warning);
        return;
    }
    for (int camp = 0; camp < CAMPS; camp++) {
        camps_store_one(entry, camp == 0 ? "" : ",", battle, camp);
        entry_store(entry, ":%d", battle->summons[camp].warning);
    }
}
