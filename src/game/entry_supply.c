/* supply and recruits: what a town has to give. */
#include "game/entries.h"

#include "campaign/food.h"
#include "campaign/forces.h"
#include "campaign/reinforcements.h"
#include "game/atlas.h"
#include "text/each.h"

/* A place stands for its garrison, or else for the first force there. */
static Force *find_force(Entry *entry, const Word *word)
{
    const State *state = entry->state;
    const Place *place = word && !roster_force(state->roster, word->text)
                             ? hexmap_named(state->campaign->map, word->text)
                             : NULL;
    g_autoptr(GPtrArray) there =
        place ? forces_at(state, place->hex, campaign_camp(state->campaign, place->holder)) : NULL;
    if (!there || there->len == 0)
        return atlas_force(entry, word);
    FOR_EACH (Force, force, there)
        if (force->garrison)
            return force;
    return there->pdata[0];
}

static bool read_town_and_force(Entry *entry, Place **town, Force **force)
{
    const Word *first = entry_need(entry, "a town and a force");
    *town = atlas_town(entry, first);
    const Word *second = first ? entry_need(entry, "a force") : NULL;
    *force = find_force(entry, second);
    return second != NULL;
}

static void store_town_and_force(Entry *entry, const Place *town, const Force *force)
{
    entry_store_name(entry, " ", town->name);
    entry_store(entry, " %s", force->id);
}

void entry_supply(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.food.on, "food"))
        return;
    Place *town = NULL;
    Force *force = NULL;
    const Word *word =
        read_town_and_force(entry, &town, &force) ? entry_need(entry, "an amount of food") : NULL;
    int amount = 0;
    if (word)
        value_number((Value){"the food", word->text, word->at}, -FOOD_MOST, FOOD_MOST, &amount,
                     entry->faults);
    if (!entry_ready(entry) || !town || !force)
        return;
    food_supply(&entry->umpire, town, force, amount);
    store_town_and_force(entry, town, force);
    entry_store(entry, " %d", amount);
}

void entry_recruits(Entry *entry)
{
    if (!atlas_open(entry, entry->state->rules.reinforcements.on, "reinforcements"))
        return;
    Place *town = NULL;
    Force *force = NULL;
    read_town_and_force(entry, &town, &force);
    if (!entry_ready(entry) || !town || !force)
        return;
    reinforcements_send_recruits(&entry->umpire, town, force);
    store_town_and_force(entry, town, force);
}
