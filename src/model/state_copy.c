#include "model/state_copy.h"

#include "base/each.h"

#include <string.h>

/* Every object is first copied as it is, and noted against its original. Then each pointer in the
 * copies is changed to the copy of what it pointed to. */
typedef GHashTable Copies;

/* NULL for NULL. */
static void *copy_of(Copies *copies, const void *original)
{
    void *copy = g_hash_table_lookup(copies, original);
    g_assert(copy || !original);
    return copy;
}

#define REPOINT(pointer) ((pointer) = copy_of(copies, pointer))

/* Fills `into` with copies of the objects in `originals`. */
static void copy_objects(Copies *copies, GPtrArray *into, const GPtrArray *originals, gsize size)
{
    FOR_EACH (void, original, originals) {
        g_ptr_array_add(into, g_memdup2(original, size));
        g_hash_table_insert(copies, original, into->pdata[into->len - 1]);
    }
}

/* For an array that only borrows its objects. */
static GPtrArray *copy_list(Copies *copies, const GPtrArray *originals)
{
    GPtrArray *list = g_ptr_array_sized_new(originals->len);
    FOR_EACH (const void, original, originals)
        g_ptr_array_add(list, copy_of(copies, original));
    return list;
}

/* For a table from a string that it owns to an object that it borrows. */
static void copy_index(Copies *copies, GHashTable *into, GHashTable *original)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, original);
    for (gpointer key, value; g_hash_table_iter_next(&each, &key, &value);)
        g_hash_table_insert(into, g_strdup(key), copy_of(copies, value));
}

static void append_all(GArray *into, const GArray *original)
{
    g_array_append_vals(into, original->data, original->len);
}

static void repoint_side(Copies *copies, Side *side)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, side->formations);
    side->formations = g_hash_table_new_similar(side->formations);
    for (gpointer name, namesakes; g_hash_table_iter_next(&each, &name, &namesakes);)
        g_hash_table_insert(side->formations, g_strdup(name), copy_list(copies, namesakes));
    side->units = copy_list(copies, side->units);
}

static void repoint_unit(Copies *copies, Unit *unit)
{
    REPOINT(unit->side);
    REPOINT(unit->formation);
    REPOINT(unit->force);
    REPOINT(unit->part_of);
    REPOINT(unit->host);
}

static void repoint_force(Copies *copies, Force *force)
{
    REPOINT(force->side);
    REPOINT(force->first_side);
    REPOINT(force->order.target);
    REPOINT(force->joined);
    force->units = copy_list(copies, force->units);
    force->leaders = g_array_copy(force->leaders);
    force->order.waypoints = g_array_copy(force->order.waypoints);
}

/* The index of names is left to be made when it is needed. */
static void copy_roster(Copies *copies, Roster *roster, const Roster *original)
{
    copy_objects(copies, roster->sides, original->sides, sizeof(Side));
    copy_objects(copies, roster->formations, original->formations, sizeof(Formation));
    copy_objects(copies, roster->units, original->units, sizeof(Unit));
    copy_objects(copies, roster->retired, original->retired, sizeof(Unit));
    copy_objects(copies, roster->forces, original->forces, sizeof(Force));
    copy_objects(copies, roster->nations, original->nations, sizeof(Nation));
    GHashTableIter each;
    g_hash_table_iter_init(&each, original->unknown_units);
    for (gpointer id, unit; g_hash_table_iter_next(&each, &id, &unit);) {
        g_hash_table_insert(copies, unit, g_memdup2(unit, sizeof(Unit)));
        g_hash_table_insert(roster->unknown_units, g_strdup(id), copy_of(copies, unit));
    }
    copy_index(copies, roster->ids, original->ids);
    copy_index(copies, roster->force_ids, original->force_ids);
    copy_index(copies, roster->side_names, original->side_names);
    memcpy(roster->made_up, original->made_up, sizeof roster->made_up);

    FOR_EACH (Side, side, roster->sides)
        repoint_side(copies, side);
    FOR_EACH (Formation, formation, roster->formations) {
        REPOINT(formation->parent);
        REPOINT(formation->side);
        formation->units = copy_list(copies, formation->units);
    }
    FOR_EACH (Unit, unit, roster->units)
        repoint_unit(copies, unit);
    FOR_EACH (Unit, unit, roster->retired)
        repoint_unit(copies, unit);
    FOR_EACH (Force, force, roster->forces)
        repoint_force(copies, force);
}

static HexMap *copy_map(Copies *copies, const HexMap *original)
{
    HexMap *map = hexmap_new_like(original);
    copy_objects(copies, map->features, original->features, sizeof(MapFeature));
    copy_objects(copies, map->places, original->places, sizeof(Place));
    copy_index(copies, map->by_name, original->by_name);
    FOR_EACH (MapFeature, feature, map->features) {
        REPOINT(feature->side);
        g_array_ref(feature->shape);
        if (feature->label)
            g_array_ref(feature->label);
    }
    FOR_EACH (Place, place, map->places) {
        REPOINT(place->zone);
        REPOINT(place->owner);
        REPOINT(place->holder);
        REPOINT(place->recruits_to);
        for (int camp = 0; camp < CAMPS; camp++)
            REPOINT(place->seen[camp].holder);
        g_hash_table_insert(map->by_hex, GINT_TO_POINTER(place->hex), place);
    }
    return map;
}

static void copy_plans(Copies *copies, Mobilization *mobilization, const GPtrArray *originals)
{
    FOR_EACH (CampaignPlan, original, originals) {
        CampaignPlan *plan = campaign_add_plan(mobilization, original->name);
        plan->muster = original->muster;
        plan->partial = original->partial;
        FOR_EACH (const PlanColumn, column, original->columns)
            campaign_plan_add_column(plan, copy_list(copies, column->forces),
                                     g_array_ref(column->route));
        g_hash_table_insert(copies, original, plan);
    }
    REPOINT(mobilization->plan);
}

static void copy_victories(Copies *copies, GPtrArray *victories, const GPtrArray *originals)
{
    copy_objects(copies, victories, originals, sizeof(Victory));
    FOR_EACH (Victory, victory, victories) {
        REPOINT(victory->winner);
        victory->conditions = g_array_copy(victory->conditions);
        for (guint i = 0; i < victory->conditions->len; i++) {
            REPOINT(g_array_index(victory->conditions, Condition, i).side);
            REPOINT(g_array_index(victory->conditions, Condition, i).place);
        }
    }
}

static Campaign *copy_campaign(Copies *copies, const Campaign *original)
{
    Campaign *campaign = campaign_new(copy_map(copies, original->map));
    const Campaign empty = *campaign;
    g_hash_table_unref(empty.stack_limits);
    g_ptr_array_unref(empty.reinforcements);
    *campaign = *original;
    campaign->map = empty.map;
    g_hash_table_ref(campaign->stack_limits);
    g_ptr_array_ref(campaign->reinforcements);
    REPOINT(campaign->winner);
    REPOINT(campaign->veiled);
    for (int camp = 0; camp < CAMPS; camp++) {
        REPOINT(campaign->camps[camp].side);
        campaign->camps[camp].mobilization.written = empty.camps[camp].mobilization.written;
        copy_plans(copies, &campaign->camps[camp].mobilization,
                   original->camps[camp].mobilization.written);
    }
    copy_victories(copies, campaign->victories = empty.victories, original->victories);
    append_all(campaign->past_turns = empty.past_turns, original->past_turns);
    append_all(campaign->figures = empty.figures, original->figures);
    for (guint i = 0; i < campaign->figures->len; i++)
        g_array_ref(g_array_index(campaign->figures, TurnFigures, i).temperatures);
    append_all(campaign->political_events = empty.political_events, original->political_events);
    for (guint i = 0; i < campaign->political_events->len; i++)
        REPOINT(g_array_index(campaign->political_events, PoliticalEvent, i).nation);
    append_all(campaign->riders = empty.riders, original->riders);
    for (guint i = 0; i < campaign->riders->len; i++)
        REPOINT(g_array_index(campaign->riders, Rider, i).enemy);
    append_all(campaign->couriers = empty.couriers, original->couriers);
    for (guint i = 0; i < campaign->couriers->len; i++) {
        REPOINT(g_array_index(campaign->couriers, Courier, i).to);
        REPOINT(g_array_index(campaign->couriers, Courier, i).news);
    }
    return campaign;
}

static Reserves copy_reserves(Copies *copies, const Reserves *original)
{
    const Reserves reserves = reserves_new();
    copy_objects(copies, reserves.piles, original->piles, sizeof(Pile));
    copy_objects(copies, reserves.list, original->list, sizeof(Reserve));
    FOR_EACH (Pile, pile, reserves.piles)
        pile->cards = copy_list(copies, pile->cards);
    FOR_EACH (Reserve, reserve, reserves.list) {
        REPOINT(reserve->unit);
        REPOINT(reserve->side);
        REPOINT(reserve->pile);
        g_hash_table_insert(reserves.by_unit, reserve->unit, reserve);
    }
    return reserves;
}

static Battle *copy_battle(Copies *copies, const Battle *original)
{
    Battle *battle = g_memdup2(original, sizeof *original);
    for (int camp = 0; camp < CAMPS; camp++) {
        battle->camps[camp] = copy_list(copies, original->camps[camp]);
        battle->unknown_sides[camp] = g_ptr_array_copy(original->unknown_sides[camp], NULL, NULL);
    }
    battle->objectives = g_array_copy(original->objectives);
    battle->answers = g_array_copy(original->answers);
    battle->commands = g_array_copy(original->commands);
    for (int i = 0; i < (int)battle->commands->len; i++) {
        REPOINT(battle_command(battle, i)->formation);
        REPOINT(battle_command(battle, i)->side);
    }
    battle->divisions = g_array_copy(original->divisions);
    for (guint i = 0; i < battle->divisions->len; i++) {
        REPOINT(g_array_index(battle->divisions, Division, i).formation);
        REPOINT(g_array_index(battle->divisions, Division, i).side);
    }
    battle->reserves = copy_reserves(copies, &original->reserves);
    battle->participants = g_ptr_array_new_with_free_func(g_free);
    battle->by_unit = g_hash_table_new(NULL, NULL);
    copy_objects(copies, battle->participants, original->participants, sizeof(Participant));
    FOR_EACH (Participant, part, battle->participants)
        g_hash_table_insert(battle->by_unit, REPOINT(part->unit), part);
    return battle;
}

State *state_copy(const State *state)
{
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    State *copy = g_memdup2(state, sizeof *state);
    copy->pool = pool_new(state->pool);
    copy->grid = state->grid ? grid_ref(state->grid) : NULL;
    g_ptr_array_ref(copy->plans.own);
    g_ptr_array_ref(copy->plans.shipped);
    g_ptr_array_ref(copy->plans.drawn);
    copy->events = g_array_new(FALSE, TRUE, sizeof(Event));
    copy->keeps_events = false;
    copy->dice = dice_copy(state->dice);

    copy->roster = roster_new(copy->pool);
    copy_roster(copies, copy->roster, state->roster);
    copy->campaign = state->campaign ? copy_campaign(copies, state->campaign) : NULL;
    FOR_EACH (Nation, nation, copy->roster->nations) {
        REPOINT(nation->side);
        REPOINT(nation->capital);
    }
    copy->battles = g_ptr_array_new_with_free_func((GDestroyNotify)battle_free);
    FOR_EACH (const Battle, battle, state->battles)
        g_ptr_array_add(copy->battles, copy_battle(copies, battle));
    copy->marked = g_hash_table_new(NULL, NULL);
    GHashTableIter marked;
    g_hash_table_iter_init(&marked, state->marked);
    for (gpointer unit; g_hash_table_iter_next(&marked, &unit, NULL);)
        g_hash_table_add(copy->marked, copy_of(copies, unit));
    return copy;
}
