#include "rules/campaign/food.h"

#include "base/each.h"
#include "rules/campaign/towns.h"
#include "rules/map/contact.h"
#include "rules/map/forces.h"
#include "rules/map/men.h"

int food_for_men(const Rulebook *rules, int men)
{
    return men > 0 ? (men + rules->food.rounding) / rules->food.men : 0;
}

int food_eaten_by(const State *state, const Force *force)
{
    return force_can_fight(force, &state->rules)
               ? food_for_men(&state->rules, force_men(force, &state->rules))
               : 0;
}

int food_of_camp(const State *state, int camp)
{
    const Side *side = state->campaign->camps[camp].side;
    gint64 food = 0;
    FOR_EACH (const Force, force, state->roster->forces)
        food += force->side == side ? force->food : 0;
    FOR_EACH (const Place, town, state->campaign->map->places)
        food += town->holder == side ? town->food : 0;
    return (int)MIN(food, G_MAXINT);
}

/* A working copy of all the food, so that a forecast can feed the forces without changing the
 * state. Its arrays are indexed like the map's places, or like the roster's forces. */
typedef struct {
    const State *state;
    int *stocks;
    bool *besieged;
    int *carried;
    int *unmet; /* the food that each force still needs in this turn */
    int made[CAMPS], eaten[CAMPS];
} FoodStores;

static FoodStores stores_of(const State *state)
{
    const GPtrArray *places = state->campaign->map->places;
    const GPtrArray *forces = state->roster->forces;
    const FoodStores stores = {state,
                               g_new0(int, places->len + 1),
                               g_new0(bool, places->len + 1),
                               g_new0(int, forces->len + 1),
                               g_new0(int, forces->len + 1),
                               {0},
                               {0}};
    FOR_EACH (const Place, town, places)
        stores.stocks[town_at] = town->food;
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; i < contacts->len; i++)
        if (contact_is_siege(state, hexes_at(contacts, i)))
            stores.besieged[hexmap_town(state->campaign->map, hexes_at(contacts, i))->number] =
                true;
    FOR_EACH (const Force, force, forces)
        stores.carried[force_at] = force->food;
    return stores;
}

static void stores_clear(FoodStores *stores)
{
    g_free(stores->stocks);
    g_free(stores->besieged);
    g_free(stores->carried);
    g_free(stores->unmet);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FoodStores, stores_clear)

static void eat(FoodStores *stores, const Force *force, guint index, int *store)
{
    const int amount = MIN(stores->unmet[index], *store);
    *store -= amount;
    stores->unmet[index] -= amount;
    if (amount > 0)
        stores->eaten[MAX(forces_camp(stores->state, force), 0)] += amount;
}

static void eat_in_its_town(FoodStores *stores, const Force *force, guint index)
{
    const Place *town = hexmap_town(stores->state->campaign->map, force->at);
    if (town && town->holder == force->side)
        eat(stores, force, index, &stores->stocks[town->number]);
}

static void eat_in_its_zone(FoodStores *stores, const Force *force, guint index)
{
    const HexMap *map = stores->state->campaign->map;
    const Place *here = hexmap_town(map, force->at);
    const MapFeature *zone = stores->unmet[index] > 0 ? hexmap_zone(map, force->at) : NULL;
    if (!zone || (here && here->holder == force->side && stores->besieged[here->number]))
        return;
    FOR_EACH (const Place, town, map->places)
        if (town->holder == force->side && town->zone == zone && !stores->besieged[town_at])
            eat(stores, force, index, &stores->stocks[town_at]);
}

/* Every town feeds those who are in it before it sends any out. */
static void feed_one_turn(FoodStores *stores)
{
    const State *state = stores->state;
    FOR_EACH (const Place, town, state->campaign->map->places) {
        const int camp = campaign_camp(state->campaign, town->holder);
        if (!town->town || camp == NO_CAMP || stores->besieged[town_at])
            continue;
        const int made = MIN(state->rules.food.yield, FOOD_MOST - stores->stocks[town_at]);
        stores->stocks[town_at] += made;
        stores->made[camp] += made;
    }
    FOR_EACH (const Force, force, state->roster->forces) {
        stores->unmet[force_at] = food_eaten_by(state, force);
        eat_in_its_town(stores, force, force_at);
    }
    FOR_EACH (const Force, force, state->roster->forces) {
        eat_in_its_zone(stores, force, force_at);
        eat(stores, force, force_at, &stores->carried[force_at]);
    }
}

static void record_side(State *state, int camp, int change, Cause cause)
{
    if (change != 0)
        state_record_campaign(state, (CampaignEvent){CAMPAIGN_FOOD,
                                                     .side = state->campaign->camps[camp].side,
                                                     .food = {change, NO_HEX, cause}});
}

void food_record(State *state, const Force *force, int change, Cause cause)
{
    if (change != 0)
        state_record_campaign(
            state, (CampaignEvent){CAMPAIGN_FOOD, force, .food = {change, NO_HEX, cause}});
}

void food_end_turn(State *state)
{
    if (!state->rules.food.on)
        return;
    g_auto(FoodStores) stores = stores_of(state);
    feed_one_turn(&stores);
    for (int camp = 0; camp < CAMPS; camp++) {
        record_side(state, camp, stores.made[camp], CAUSE_HARVEST);
        record_side(state, camp, -stores.eaten[camp], CAUSE_MEAL);
    }
    FOR_EACH (Place, town, state->campaign->map->places)
        town->food = stores.stocks[town_at];
    FOR_EACH (Force, force, state->roster->forces) {
        force->food = stores.carried[force_at];
        if (stores.unmet[force_at] > 0)
            men_lose_from(state, force,
                          rulebook_share(force_men(force, &state->rules), state->rules.food.hunger),
                          CAUSE_HUNGER);
    }
}

int *food_forecast(const State *state, int most)
{
    int *turns = g_new0(int, state->roster->forces->len + 1);
    g_auto(FoodStores) stores = stores_of(state);
    for (int turn = 0; turn < most; turn++) {
        feed_one_turn(&stores);
        for (guint i = 0; i < state->roster->forces->len; i++)
            turns[i] += turns[i] == turn && stores.unmet[i] == 0;
    }
    return turns;
}

void food_supply(Umpire *umpire, Place *town, Force *force, int amount)
{
    State *state = umpire->state;
    const bool inside = force->at == town->hex;
    const int stock = amount < 0 ? force->food : town->food;
    forces_check_in_play(umpire, force);
    /* Its foragers find that the town has fallen, and come back with nothing. */
    if (towns_discover_loss(state, town, force->side))
        return;
    if (town->holder != force->side)
        umpire_object(umpire, NULL, "choose a town of its own side",
                      "the side of %s does not hold %s", force->id, town->name);
    if (!inside && (!town->zone || town->zone != hexmap_zone(state->campaign->map, force->at)))
        umpire_object(umpire, NULL, "choose a town in its zone", "%s is not in the zone of %s",
                      force->id, town->name);
    else if (!inside && (contact_is_siege(state, town->hex) ||
                         (contact_is_siege(state, force->at) &&
                          hexmap_town(state->campaign->map, force->at)->holder == force->side)))
        umpire_object(umpire, NULL, "the siege must be lifted first",
                      "no food passes the lines of a siege");
    if (ABS(amount) > stock && (amount < 0 || town->holder == force->side || !state->campaign->fog))
        umpire_object(umpire, NULL, "give less (overruling gives all there is)",
                      "%s has only %d food", amount < 0 ? force->id : town->name, stock);
    amount = CLAMP(amount, -force->food, town->food);
    town->food -= amount;
    force->food += amount;
    roster_note_hex(state->roster, town->hex);
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_SUPPLY, force,
                               .supply = {town->hex, force->food - amount, force->food}});
}

void food_share(Umpire *umpire, Force *from, Force *to, int amount)
{
    const HexMap *map = umpire->state->campaign->map;
    forces_check_in_play(umpire, from);
    if (from->side != to->side)
        umpire_object(umpire, NULL, "name two forces of one side", "%s is an enemy of %s", to->id,
                      from->id);
    if (from->at != to->at)
        umpire_object(umpire, NULL, "bring them to one hex first", "%s is at %s, and %s at %s",
                      from->id, hexmap_name(map, from->at), to->id, hexmap_name(map, to->at));
    if (amount > from->food)
        umpire_object(umpire, NULL, "give less (overruling gives all there is)",
                      "%s has only %d food", from->id, from->food);
    amount = MIN(MIN(amount, from->food), FOOD_MOST - to->food);
    from->food -= amount;
    to->food += amount;
    state_record_campaign(umpire->state,
                          (CampaignEvent){CAMPAIGN_SHARE, from, .share = {to, amount}});
}
