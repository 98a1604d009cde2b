#include "entry/common/parse_camps.h"

#include "base/each.h"
#include "entry/common/parse_units.h"

void parse_camps(Entry *entry, const Word *option, Battle *battle)
{
    g_autoptr(GArray) list = parse_name_list(entry, option, ",+", WHO_SIDE);
    int camp = 0;
    for (guint i = 0; i < list->len && camp < CAMPS; i++) {
        const ListedName *listed = &g_array_index(list, ListedName, i);
        const Side *side = listed->who.side;
        if (!side) {
            g_ptr_array_add(battle->unknown_sides[camp], (char *)listed->name);
        } else if (battle_camp(battle, side) == NO_CAMP) {
            g_ptr_array_add(battle->camps[camp], (Side *)side);
        } else {
            entry_mismatch(entry, listed->at, "a side fights in one camp", "%s is named twice",
                           side->name);
        }
        camp += listed->separator == ',' && i + 1 < list->len;
    }
    if (camp != CAMPS - 1) {
        entry_mismatch(entry, option->at,
                       "put a comma between them and + between allies: sides=A+B,C",
                       "a battle has two camps");
    }
}

/* The sides of these units that have no camp, in the scenario's order, as an array of Side. */
static GPtrArray *find_campless(const Roster *roster, const GPtrArray *units, const Battle *battle)
{
    g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Unit, unit, units)
        g_hash_table_add(present, (Side *)unit->side);
    GPtrArray *sides = g_ptr_array_new();
    FOR_EACH (Side, side, roster->sides)
        if ((roster->sides->len == CAMPS || g_hash_table_contains(present, side)) &&
            battle_camp(battle, side) == NO_CAMP)
            g_ptr_array_add(sides, side);
    return sides;
}

static void report_unclear(Entry *entry)
{
    const Position at = entry_position_of(entry, NULL);
    if (entry->state->roster->sides->len < CAMPS) {
        entry_mismatch(entry, at, "add a <side> with its units to scenario.xml",
                       "a battle needs two sides");
    } else {
        entry_mismatch(entry, at, "say so with sides=A,B, or with sides=A+B,C if there are allies",
                       "it is not clear which sides fight");
    }
}

bool settle_camps(Entry *entry, const GPtrArray *units, Battle *battle)
{
    g_autoptr(GPtrArray) campless = find_campless(entry->state->roster, units, battle);
    guint next = 0;

    /* A side that has been renamed takes the place of the name that is no longer known. */
    for (int camp = 0; camp < CAMPS; camp++)
        for (guint i = 0; i < battle->unknown_sides[camp]->len && next < campless->len; i++)
            g_ptr_array_add(battle->camps[camp], campless->pdata[next++]);
    if (battle->camps[0]->len > 0 && battle->camps[1]->len > 0)
        return true;

    for (int camp = 0; camp < CAMPS && next < campless->len; camp++)
        if (battle->camps[camp]->len == 0)
            g_ptr_array_add(battle->camps[camp], campless->pdata[next++]);
    if (next < campless->len || battle->camps[0]->len == 0 || battle->camps[1]->len == 0)
        report_unclear(entry);
    while (next < campless->len)
        g_ptr_array_add(battle->camps[1], campless->pdata[next++]);
    return !entry_failed(entry);
}

static int camp_of(const Battle *battle, const ListedName *listed)
{
    if (listed->who.side)
        return battle_camp(battle, listed->who.side);
    for (int camp = 0; camp < CAMPS; camp++)
        if (g_ptr_array_find_with_equal_func(battle->unknown_sides[camp], listed->name, g_str_equal,
                                             NULL))
            return camp;
    return NO_CAMP;
}

int parse_camp(Entry *entry, const Word *option, const Battle *battle, int otherwise)
{
    if (!option)
        return otherwise;
    g_autoptr(GArray) list = parse_name_list(entry, option, "+", WHO_SIDE);
    int camp = NO_CAMP;
    bool reported = false;
    for (guint i = 0; i < list->len; i++) {
        const ListedName *listed = &g_array_index(list, ListedName, i);
        const int its = camp_of(battle, listed);
        camp = i == 0 || its == camp ? its : NO_CAMP;
        reported |= !listed->who.side;
    }
    if (camp == NO_CAMP && !reported) {
        g_autofree char *one = battle_camp_name(battle, 0, "+");
        g_autofree char *other = battle_camp_name(battle, 1, "+");
        faults_add(entry->faults, entry_mismatch_severity(entry), option->at,
                   option->key ? "%s= must name a side in this battle"
                               : "%s is not a side in this battle",
                   option->key ? option->key : option->text);
        faults_help(entry->faults, "use %s or %s", one, other);
    }
    return camp == NO_CAMP ? otherwise : camp;
}

void store_camps(Entry *entry, const Battle *battle)
{
    for (int camp = 0; camp < CAMPS; camp++) {
        const char *before = camp == 0 ? " sides=" : ",";
        FOR_EACH (const Side, side, battle->camps[camp]) {
            entry_store_name(entry, before, side->name);
            before = "+";
        }
    }
}

void store_camp(Entry *entry, const char *before, const Battle *battle, int camp)
{
    if (battle->camps[camp]->len > 0)
        entry_store_name(entry, before, ((const Side *)battle->camps[camp]->pdata[0])->name);
}

char *camp_word(const Battle *battle, int camp)
{
    GString *word = g_string_new(NULL);
    words_append(word, battle->camps[camp]->len > 0
                           ? ((const Side *)battle->camps[camp]->pdata[0])->name
                           : "SIDE");
    return g_string_free(word, FALSE);
}
