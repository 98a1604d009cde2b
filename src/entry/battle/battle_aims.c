#include "entry/battle/battle_aims.h"

#include "base/text.h"
#include "rules/battle/ending.h"

enum { MOST_BOUNDS = 999 };

static void read_objectives(Entry *entry, const Word *option, Battle *battle)
{
    g_auto(GStrv) names = g_strsplit(option->value, ",", MOST_OBJECTIVES + 1);
    battle->own_objectives = true;
    if (g_strv_length(names) > MOST_OBJECTIVES) {
        faults_error(entry->faults, option->at, "over the limit of %d objectives", MOST_OBJECTIVES);
        faults_help(entry->faults, "name only the places that decide the battle");
        return;
    }
    for (int i = 0; names[i] && !text_same(option->value, "none"); i++) {
        g_autofree char *name = text_squeeze(names[i]);
        if (ending_objective(battle, name))
            entry_mismatch(entry, option->at, "give each objective its own name",
                           "%s is named twice", name);
        else if (*name)
            ending_add_objective(battle, state_keep(entry->state, name));
    }
}

void battle_aims_read(Entry *entry, AimWords words, Battle *battle)
{
    if (!words.bounds && !words.objectives)
        return;
    ending_check_on(&entry->umpire);
    battle->bounds = entry_number(entry, words.bounds, 1, MOST_BOUNDS, 0);
    if (words.objectives)
        read_objectives(entry, words.objectives, battle);
}

void battle_aims_store(Entry *entry, const Battle *battle)
{
    if (battle->bounds)
        entry_store(entry, " bounds=%d", battle->bounds);
    if (!battle->own_objectives)
        return;
    entry_store(entry, "%s", battle->objectives->len == 0 ? " objectives=none" : "");
    for (guint i = 0; i < battle->objectives->len; i++)
        entry_store_name(entry, i == 0 ? " objectives=" : ",",
                         g_array_index(battle->objectives, Objective, i).name);
}
