/* supply, share and recruits: handing over food and men. */
#include "base/each.h"
#include "entry/campaign/campaign_entries.h"
#include "entry/common/parse_places.h"
#include "rules/campaign/food.h"
#include "rules/campaign/reinforcements.h"
#include "rules/map/forces.h"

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
        return parse_force(entry, word);
    FOR_EACH (Force, force, there)
        if (force->garrison)
            return force;
    return there->pdata[0];
}

static bool read_town_and_force(Entry *entry, Place **town, Force **force)
{
    const Word *first = entry_need(entry, "a town and a force");
    *town = parse_town(entry, first);
    const Word *second = first ? entry_need(entry, "a force") : NULL;
    *force = find_force(entry, second);
    return second != NULL;
}

static void store_town_and_force(Entry *entry, const Place *town, const Force *force)
{
    entry_store_name(entry, " ", town->name);
    entry_store(entry, " %s", force->id);
}

static void apply_supply(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.food.on, "food"))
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

const EntryKind ENTRY_SUPPLY = {
    .word = "supply",
    .apply = apply_supply,
    .notes_changes = true,
    .usage = "supply TOWN FORCE N",
    .summary = "Give a force food to carry",
    .details = "From the stock of a town in its zone; or back to it, if N is negative.",
    .example = "supply Gonzales T5 4",
};

static void apply_share(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.food.on, "food"))
        return;
    const Word *giver = entry_need(entry, "two forces");
    const Word *taker = giver ? entry_need(entry, "the force that gets the food") : NULL;
    const Word *word = taker ? entry_need(entry, "an amount of food") : NULL;
    Force *from = find_force(entry, giver);
    Force *to = find_force(entry, taker);
    int amount = 0;
    if (word)
        value_number((Value){"the food", word->text, word->at}, 1, FOOD_MOST, &amount,
                     entry->faults);
    if (!entry_ready(entry) || !from || !to)
        return;
    if (from == to) {
        entry_mismatch(entry, entry_tail(entry), "name two forces", "%s cannot share with itself",
                       from->id);
        return;
    }
    food_share(&entry->umpire, from, to, amount);
    entry_store(entry, " %s %s %d", from->id, to->id, amount);
}

const EntryKind ENTRY_SHARE = {
    .word = "share",
    .apply = apply_share,
    .usage = "share FROM TO N",
    .summary = "Pass food from one force to another",
    .details = "They must be in one hex.",
    .example = "share M3 M1 5",
};

static void apply_recruits(Entry *entry)
{
    if (!entry_needs_map(entry, entry->state->rules.reinforcements.on, "reinforcements"))
        return;
    Place *town = NULL;
    Force *force = NULL;
    read_town_and_force(entry, &town, &force);
    if (!entry_ready(entry) || !town || !force)
        return;
    reinforcements_send_recruits(&entry->umpire, town, force);
    store_town_and_force(entry, town, force);
}

const EntryKind ENTRY_RECRUITS = {
    .word = "recruits",
    .apply = apply_recruits,
    .notes_changes = true,
    .usage = "recruits TOWN FORCE",
    .summary = "Say where a town's recruits go",
    .details =
        "To a force in its zone, or in another town; otherwise they join the town's garrison.",
    .example = "recruits Gonzales T5",
};
