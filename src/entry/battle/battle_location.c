#include "entry/battle/battle_location.h"

#include "base/each.h"
#include "entry/common/parse_camps.h"
#include "entry/common/parse_places.h"
#include "rules/contact_battle.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"

enum { LONGEST_WARNING = 999 };

int battle_location_sector(Entry *entry, Value value)
{
    int sector = 0;
    if (!value_number(value, 1, GRID_MOST_SECTORS, &sector, entry->faults))
        return 0;
    if (entry->state->grid)
        return grid_check_sector(entry->state->grid, sector, value.at,
                                 entry_mismatch_severity(entry), entry->faults)
                   ? sector
                   : 0;
    entry_mismatch(entry, value.at,
                   "put one into scenario.xml, as in <grid columns=\"6\" rows=\"3\"/>",
                   "this game has no grid of sectors");
    return 0;
}

static Hex only_contact(Entry *entry)
{
    g_autoptr(GArray) contacts = contact_hexes(entry->state);
    if (contacts->len != 1)
        entry_mismatch(entry, entry_tail(entry),
                       "add at= and the place; or units=, for a battle that is off the map", "%s",
                       contacts->len ? "there is more than one contact"
                                     : "no forces are in contact");
    return contacts->len == 1 ? hexes_at(contacts, 0) : NO_HEX;
}

static void read_hex(Entry *entry, Battle *battle, bool named)
{
    const State *state = entry->state;
    const Word *at = entry_option(entry, "at");
    if (at && entry_needs_map(entry, true, NULL))
        battle->hex = parse_hex(entry, at);
    else if (state->campaign && !named && entry->mode == ENTRY_LIVE)
        battle->hex = only_contact(entry);
    if (state->campaign)
        contact_battle_locate(&entry->umpire, battle, battle->hex);
}

GridWords battle_location_read(Entry *entry, Battle *battle, bool named)
{
    read_hex(entry, battle, named);
    const GridWords grid_words = {entry_option(entry, "sector"), entry_option(entry, "from"),
                                  entry_option(entry, "warning")};
    const Word *stray = grid_words.from ? grid_words.from : grid_words.warning;
    if (grid_words.sector) {
        battle->sector = battle_location_sector(entry, entry_value(grid_words.sector));
    } else if (stray) {
        faults_error(entry->faults, stray->at, "%s= is for a battle on the grid", stray->key);
        faults_help(entry->faults, "say where it is fought, as in sector=9 from=15");
    }
    if (grid_words.from && battle->sector)
        battle->from = battle_location_sector(entry, entry_value(grid_words.from));
    return grid_words;
}

static bool is_in(const State *state, const Battle *battle, int camp, int sector)
{
    FOR_EACH (const Unit, unit, state->roster->units)
        if (unit->sector == sector && battle_camp(battle, unit->side) == camp &&
            !unit_is_destroyed(unit, &state->rules))
            return true;
    return false;
}

int battle_location_holder(const State *state, const Battle *battle, int otherwise)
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
    battle->pile_calls[camp].has_piles = true;
    value_number(days, 0, LONGEST_WARNING, &battle->pile_calls[camp].warning, entry->faults);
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
        give_warning(entry, battle, parse_camp(entry, &side, battle, NO_CAMP),
                     (Value){option->key, parts[i + 1], option->at});
    }
}

void battle_location_settle(Entry *entry, GridWords grid_words, Battle *battle)
{
    if (!battle->sector)
        return;
    battle->pile_calls[battle->defender].has_piles = true;
    if (grid_words.warning)
        read_warning(entry, grid_words.warning, battle);
    if (!grid_words.from && !is_in(entry->state, battle, !battle->defender, battle->sector))
        entry_mismatch(entry, entry_tail(entry),
                       "add from= and the sector that the attacker comes from",
                       "the attacker has no unit in sector %d", battle->sector);
    if (battle->from && !is_in(entry->state, battle, !battle->defender, battle->from))
        umpire_object(&entry->umpire, NULL, "check from=; set WHO sector=N says where units are",
                      "the attacker has no unit in sector %d", battle->from);
    battle->from = battle->from ? battle->from : battle->sector;
}

void battle_location_store(Entry *entry, const Battle *battle)
{
    if (battle->hex != NO_HEX)
        store_hex(entry, " at=", battle->hex);
    if (!battle->sector)
        return;
    entry_store(entry, " sector=%d from=%d warning=", battle->sector, battle->from);
    if (!battle->pile_calls[!battle->defender].has_piles) {
        entry_store(entry, "%d", battle->pile_calls[battle->defender].warning);
        return;
    }
    for (int camp = 0; camp < CAMPS; camp++) {
        store_camp(entry, camp == 0 ? "" : ",", battle, camp);
        entry_store(entry, ":%d", battle->pile_calls[camp].warning);
    }
}
