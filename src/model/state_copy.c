/* The objects of a state lie in two arenas, the roster's and the battle's. Each is copied whole,
 * and then the lists are made again, and each pointer is changed to its counterpart in the copy. */
#include "model/state_copy.h"

#include "base/each.h"

typedef struct {
    const Arena *original, *copy;
} Arenas;

#define REPOINT(pointer) ((pointer) = arena_counterpart(arenas.original, arenas.copy, pointer))

static GPtrArray *copy_list(Arenas arenas, const GPtrArray *originals)
{
    GPtrArray *list = g_ptr_array_new();
    g_ptr_array_set_size(list, (int)originals->len);
    for (guint i = 0; i < list->len; i++)
        list->pdata[i] = arena_counterpart(arenas.original, arenas.copy, originals->pdata[i]);
    return list;
}

static void repoint_units(Arenas arenas, const GPtrArray *units)
{
    FOR_EACH (Unit, unit, units) {
        REPOINT(unit->side);
        REPOINT(unit->formation);
        REPOINT(unit->force);
        REPOINT(unit->part_of);
        REPOINT(unit->host);
    }
}

static void repoint_force(Arenas arenas, Force *force)
{
    REPOINT(force->side);
    REPOINT(force->first_side);
    REPOINT(force->order.target);
    REPOINT(force->joined);
    force->units = copy_list(arenas, force->units);
    force->leaders = g_array_copy(force->leaders);
    force->order.waypoints = g_array_copy(force->order.waypoints);
}

static void copy_lists(Arenas arenas, Roster *roster)
{
    GPtrArray **const lists[] = {&roster->sides,    &roster->formations, &roster->units,
                                 &roster->unlisted, &roster->forces,     &roster->nations,
                                 &roster->withheld};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = copy_list(arenas, *lists[i]);
    REPOINT(roster->veiled);
    FOR_EACH (Side, side, roster->sides)
        side->units = copy_list(arenas, side->units);
    FOR_EACH (Formation, formation, roster->formations) {
        REPOINT(formation->parent);
        REPOINT(formation->side);
        formation->units = copy_list(arenas, formation->units);
    }
    repoint_units(arenas, roster->units);
    repoint_units(arenas, roster->unlisted);
    FOR_EACH (Force, force, roster->forces)
        repoint_force(arenas, force);
    FOR_EACH (Force, force, roster->withheld)
        repoint_force(arenas, force);
    FOR_EACH (Nation, nation, roster->nations) {
        REPOINT(nation->side);
        REPOINT(nation->capital);
    }
}

static HexMap *copy_map(Arenas arenas, const HexMap *original)
{
    HexMap *map = g_memdup2(original, sizeof *original);
    map->features = copy_list(arenas, original->features);
    map->places = copy_list(arenas, original->places);
    FOR_EACH (MapFeature, feature, map->features)
        REPOINT(feature->side);
    FOR_EACH (Place, place, map->places) {
        REPOINT(place->zone);
        REPOINT(place->owner);
        REPOINT(place->holder);
        REPOINT(place->recruits_to);
        for (int camp = 0; camp < CAMPS; camp++)
            REPOINT(place->seen[camp].holder);
    }
    return map;
}

static void copy_plans(Arenas arenas, Mobilization *mobilization, const Mobilization *original)
{
    FOR_EACH (const CampaignPlan, written, original->written) {
        CampaignPlan *plan = campaign_add_plan(mobilization, written->name);
        plan->muster = written->muster;
        plan->partial = written->partial;
        FOR_EACH (const PlanColumn, column, written->columns)
            campaign_plan_add_column(plan, copy_list(arenas, column->forces),
                                     g_array_ref(column->route));
        if (original->plan == written)
            mobilization->plan = plan;
    }
}

static void copy_victories(Arenas arenas, GPtrArray *victories, const GPtrArray *originals)
{
    FOR_EACH (const Victory, original, originals) {
        Victory *victory = g_memdup2(original, sizeof *original);
        g_ptr_array_add(victories, victory);
        REPOINT(victory->winner);
        victory->conditions = g_array_copy(victory->conditions);
        for (guint i = 0; i < victory->conditions->len; i++) {
            REPOINT(g_array_index(victory->conditions, Condition, i).side);
            REPOINT(g_array_index(victory->conditions, Condition, i).place);
        }
    }
}

static GArray *filled(GArray *empty, const GArray *original)
{
    return g_array_append_vals(empty, original->data, original->len);
}

static Campaign *copy_campaign(Arenas arenas, const Campaign *original)
{
    Campaign *campaign = campaign_new(copy_map(arenas, original->map));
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
        copy_plans(arenas, &campaign->camps[camp].mobilization,
                   &original->camps[camp].mobilization);
    }
    copy_victories(arenas, campaign->victories = empty.victories, original->victories);

    campaign->past_turns = filled(empty.past_turns, original->past_turns);
    campaign->figures = filled(empty.figures, original->figures);
    for (guint i = 0; i < campaign->figures->len; i++)
        g_array_ref(g_array_index(campaign->figures, TurnFigures, i).temperatures);
    campaign->political_events = filled(empty.political_events, original->political_events);
    for (guint i = 0; i < campaign->political_events->len; i++)
        REPOINT(g_array_index(campaign->political_events, PoliticalEvent, i).nation);
    campaign->riders = filled(empty.riders, original->riders);
    for (guint i = 0; i < campaign->riders->len; i++)
        REPOINT(g_array_index(campaign->riders, Rider, i).enemy);
    campaign->couriers = filled(empty.couriers, original->couriers);
    for (guint i = 0; i < campaign->couriers->len; i++) {
        REPOINT(g_array_index(campaign->couriers, Courier, i).to);
        REPOINT(g_array_index(campaign->couriers, Courier, i).news);
    }
    return campaign;
}

static void copy_records(Arenas arenas, Battle *battle)
{
    Reserves *reserves = &battle->reserves;
    GPtrArray **const lists[] = {&battle->participants, &battle->by_unit, &reserves->piles,
                                 &reserves->list, &reserves->by_unit};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = copy_list(arenas, *lists[i]);
    FOR_EACH (Pile, pile, reserves->piles)
        pile->cards = copy_list(arenas, pile->cards);
    FOR_EACH (Reserve, reserve, reserves->list)
        REPOINT(reserve->pile);
}

static Battle *copy_battle(Arenas arenas, const Battle *original)
{
    Battle *battle = g_memdup2(original, sizeof *original);
    battle->arena = battle->reserves.arena = arena_copy(original->arena);
    copy_records((Arenas){original->arena, battle->arena}, battle);
    FOR_EACH (Participant, part, battle->participants)
        REPOINT(part->unit);
    FOR_EACH (Reserve, reserve, battle->reserves.list) {
        REPOINT(reserve->unit);
        REPOINT(reserve->side);
    }
    for (int camp = 0; camp < CAMPS; camp++) {
        battle->camps[camp] = copy_list(arenas, original->camps[camp]);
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
    return battle;
}

State *state_copy(const State *state)
{
    State *copy = g_memdup2(state, sizeof *state);
    copy->pool = pool_new(state->pool);
    copy->grid = state->grid ? grid_ref(state->grid) : NULL;
    g_ptr_array_ref(copy->plans.own);
    g_ptr_array_ref(copy->plans.shipped);
    g_ptr_array_ref(copy->plans.drawn);
    copy->events = g_array_new(FALSE, TRUE, sizeof(Event));
    copy->keeps_events = false;
    copy->dice = dice_copy(state->dice);

    Roster *roster = copy->roster = g_memdup2(state->roster, sizeof *roster);
    roster->pool = copy->pool;
    roster->arena = arena_copy(state->roster->arena);
    roster->indexes = g_new0(RosterIndexes, 1);
    const Arenas arenas = {state->roster->arena, roster->arena};
    copy_lists(arenas, roster);
    REPOINT(copy->viewer);
    copy->marked = copy_list(arenas, state->marked);
    if (state->campaign) {
        copy->campaign = copy_campaign(arenas, state->campaign);
        copy->campaign->map->arena = roster->arena;
    }
    copy->battles = g_ptr_array_new_with_free_func((GDestroyNotify)battle_free);
    if (state_latest_battle(state))
        g_ptr_array_add(copy->battles, copy_battle(arenas, state_latest_battle(state)));
    return copy;
}
