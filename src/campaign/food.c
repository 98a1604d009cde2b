#include "campaign/food.h"

#include "campaign/contact.h"
#include "campaign/forces.h"
#include "campaign/men.h"
#include "text/each.h"

int food_eaten_by(const State *state, const Force *force)
{
    const int men = force_can_fight(force, &state->rules) ? force_men(force, &state->rules) : 0;
    return men > 0 ? (men + state->rules.food.rounding) / state->rules.food.men : 0;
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

/* The game's food apart from the game, so that the same meal can be served in a forecast. Its
 * arrays go by the map's places, and by the roster's forces. */
typedef struct {
    const State *state;
    int *stocks;
    bool *besieged;
    int *carried;
    int *wants; /* what is still to be found in this turn */
    int made[CAMPS], eaten[CAMPS];
} Larder;

static Larder larder_of(const State *state)
{
    const GPtrArray *places = state->campaign->map->places;
    const GPtrArray *forces = state->roster->forces;
    const Larder larder = {state,
                           g_new0(int, places->len + 1),
                           g_new0(bool, places->len + 1),
                           g_new0(int, forces->len + 1),
                           g_new0(int, forces->len + 1),
                           {0},
                           {0}};
    FOR_EACH (const Place, town, places)
        larder.stocks[town_at] = town->food;
    g_autoptr(GArray) contacts = contact_hexes(state);
    for (guint i = 0; i < contacts->len; i++)
        if (contact_is_siege(state, hexes_at(contacts, i)))
            larder.besieged[hexmap_town(state->campaign->map, hexes_at(contacts, i))->number] =
                true;
    FOR_EACH (const Force, force, forces)
        larder.carried[force_at] = force->food;
    return larder;
}

static void larder_clear(Larder *larder)
{
    g_free(larder->stocks);
    g_free(larder->besieged);
    g_free(larder->carried);
    g_free(larder->wants);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Larder, larder_clear)

static void eat(Larder *larder, const Force *force, guint index, int *store)
{
    const int bite = MIN(larder->wants[index], *store);
    *store -= bite;
    larder->wants[index] -= bite;
    if (bite > 0)
        larder->eaten[MAX(forces_camp(larder->state, force), 0)] += bite;
}

static void eat_in_its_town(Larder *larder, const Force *force, guint index)
{
    const Place *town = hexmap_town(larder->state->campaign->map, force->at);
    if (town && town->holder == force->side)
        eat(larder, force, index, &larder->stocks[town->number]);
}

static void eat_in_its_zone(Larder *larder, const Force *force, guint index)
{
    const HexMap *map = larder->state->campaign->map;
    const Place *here = hexmap_town(map, force->at);
    const Landmark *zone = larder->wants[index] > 0 ? hexmap_zone(map, force->at) : NULL;
    if (!zone || (here && here->holder == force->side && larder->besieged[here->number]))
        return;
    FOR_EACH (const Place, town, map->places)
        if (town->holder == force->side && town->zone == zone && !larder->besieged[town_at])
            eat(larder, force, index, &larder->stocks[town_at]);
}

/* Every town feeds those who are in it before it sends any out. */
static void serve(Larder *larder)
{
    const State *state = larder->state;
    FOR_EACH (const Place, town, state->campaign->map->places) {
        const int camp = campaign_camp(state->campaign, town->holder);
        if (!town->town || camp == NO_CAMP || larder->besieged[town_at])
            continue;
        const int made = MIN(state->rules.food.yield, FOOD_MOST - larder->stocks[town_at]);
        larder->stocks[town_at] += made;
        larder->made[camp] += made;
    }
    FOR_EACH (const Force, force, state->roster->forces) {
        larder->wants[force_at] = food_eaten_by(state, force);
        eat_in_its_town(larder, force, force_at);
    }
    FOR_EACH (const Force, force, state->roster->forces) {
        eat_in_its_zone(larder, force, force_at);
        eat(larder, force, force_at, &larder->carried[force_at]);
    }
}

static void report_side(State *state, int camp, int change, Cause cause)
{
    if (change == 0)
        return;
    Tiding *tiding = state_report(state, EVENT_FOOD, NULL);
    tiding->side = state->campaign->camps[camp].side;
    tiding->after = change;
    tiding->cause = cause;
}

void food_report(State *state, const Force *force, int change, Cause cause)
{
    if (change == 0)
        return;
    Tiding *tiding = state_report(state, EVENT_FOOD, force);
    tiding->after = change;
    tiding->cause = cause;
}

void food_end_turn(State *state)
{
    if (!state->rules.food.on)
        return;
    g_auto(Larder) larder = larder_of(state);
    serve(&larder);
    for (int camp = 0; camp < CAMPS; camp++) {
        report_side(state, camp, larder.made[camp], CAUSE_HARVEST);
        report_side(state, camp, -larder.eaten[camp], CAUSE_MEAL);
    }
    FOR_EACH (Place, town, state->campaign->map->places)
        town->food = larder.stocks[town_at];
    FOR_EACH (Force, force, state->roster->forces) {
        force->food = larder.carried[force_at];
        if (larder.wants[force_at] > 0)
            men_lose_from(state, force,
                          rulebook_share(force_men(force, &state->rules), state->rules.food.hunger),
                          CAUSE_HUNGER);
    }
}

int *food_forecast(const State *state, int most)
{
    int *turns = g_new0(int, state->roster->forces->len + 1);
    g_auto(Larder) larder = larder_of(state);
    for (int turn = 0; turn < most; turn++) {
        serve(&larder);
        for (guint i = 0; i < state->roster->forces->len; i++)
            turns[i] += turns[i] == turn && larder.wants[i] == 0;
    }
    return turns;
}

void food_supply(Umpire *umpire, Place *town, Force *force, int amount)
{
    State *state = umpire->state;
    const bool inside = force->at == town->hex;
    const int stock = amount < 0 ? force->food : town->food;
    forces_check_in_play(umpire, force);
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
    if (ABS(amount) > stock)
        umpire_object(umpire, NULL, "give less (overruling gives all there is)",
                      "%s has only %d food", amount < 0 ? force->id : town->name, stock);
    amount = CLAMP(amount, -force->food, town->food);
    town->food -= amount;
    force->food += amount;
    Tiding *tiding = state_report(state, EVENT_SUPPLY, force);
    tiding->from = town->hex;
    tiding->before = force->food - amount;
    tiding->after = force->food;
}
