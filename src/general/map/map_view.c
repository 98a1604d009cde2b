#include "general/map/map_view.h"

#include "base/each.h"
#include "rules/campaign/activation.h"
#include "rules/campaign/food.h"
#include "rules/campaign/halts.h"
#include "rules/campaign/movement.h"
#include "rules/campaign/politics.h"
#include "rules/campaign/victory.h"
#include "rules/common/knowledge.h"
#include "rules/map/contact.h"
#include "rules/map/fog.h"
#include "rules/map/forces.h"
#include "rules/map/going.h"
#include "rules/map/neutrals.h"
#include "rules/map/stacking.h"
#include "rules/map/strength.h"

/* Zones count in their order, so each is worth so many percent of the one before. */
enum { LATER_ZONE = 90 };
/* The percent that is added to the strength he wants, for each band of his hottest ally. */
enum { CAUTION_A_BAND = 20 };
/* Under stacking a column joins another within so many hexes, while it has under so many percent of
 * the enemy's best. */
enum { HEXES_TO_A_PARTNER = 8, JOINS_BELOW = 70 };

Location map_view_location(const State *state, Hex hex)
{
    return (Location){hex, hexmap_point(state->campaign->map, hex),
                      hexmap_land(state->campaign->map, hex)};
}

static int with_quality(const Side *side, int weight)
{
    return (int)MIN((gint64)weight * side->quality / 100, MEN_MOST);
}

/* By what it carries, and what the towns of its zone have. */
static int turns_fed(const State *state, const Force *force, int eats)
{
    const int camp = forces_camp(state, force);
    const MapFeature *zone = hexmap_zone(state->campaign->map, force->at);
    gint64 food = force->food;
    FOR_EACH (const Place, town, state->campaign->map->places)
        if (town->town && (town->hex == force->at || (zone && town->zone == zone)) &&
            !town->besieged && knowledge_holder(state, camp, town) == force->side)
            food += knowledge_food(state, camp, town) + state->rules.food.yield;
    return (int)MIN(food / eats, G_MAXINT16);
}

static Column column_of(const State *state, const Force *force)
{
    HaltReason reason;
    const bool halted = halts_find(state, force, &reason);
    const int eats = state->rules.food.on ? food_eaten_by(state, force) : 0;
    return (Column){map_view_location(state, force->at),
                    with_quality(force->side, strength_weight(state, force)),
                    forces_speed(state, force),
                    activation_chances(state, force),
                    halted ? 0 : (MAX(movement_left(state, force), 0) + OPEN_HEX - 1) / OPEN_HEX,
                    eats,
                    eats > 0 ? turns_fed(state, force, eats) : G_MAXINT16,
                    force->garrison || force->task.kind == TASK_GARRISON ||
                        (halted && (reason <= HALT_BESIEGED || reason >= HALT_FIXED_GUNS)),
                    force_prize(force) != NULL,
                    force->task,
                    hexmap_point(state->campaign->map, force->task.goal),
                    -1};
}

Sighting map_view_sighting(const State *state, const Force *enemy)
{
    if (state->campaign->fog)
        return enemy->sighting;
    return force_can_fight(enemy, &state->rules) ? sightings_count(state, enemy, enemy->at, true)
                                                 : (Sighting){0};
}

static void add_foe(Theatre *theatre, const State *state, const Force *enemy)
{
    const Sighting seen = map_view_sighting(state, enemy);
    if (seen.turn == 0)
        return;
    const bool shut_in =
        knowledge_in_sight(state, enemy) && halts_forbid(state, enemy, HALT_BESIEGED);
    const int age = state->campaign->turn - seen.turn;
    const int memory = state->rules.strategy.memory;
    Foe *foe = &theatre->foes[theatre->foe_count++];
    *foe = (Foe){map_view_location(state, seen.hex),
                 with_quality(enemy->side, seen.weight),
                 seen.speed,
                 age,
                 seen.left,
                 enemy->garrison || shut_in,
                 seen.prize != NULL,
                 100 * (memory - (int)MIN((gint64)age * seen.speed, memory)) / memory,
                 0,
                 (int)enemy->number,
                 !seen.left &&
                     victory_denied_at(state, !forces_camp(state, enemy), seen.hex, seen.men)};
    foe->deters = temper_to_stand(theatre->rules, theatre->temper,
                                  (int)((gint64)foe->strength * foe->trust / 100));
}

/* The fewest zones, more than it has, by which the side draws or wins; or 0. */
static int zones_to_win(const Campaign *campaign, const Side *side, int held)
{
    int fewest = 0;
    FOR_EACH (const Victory, victory, campaign->victories)
        for (guint i = 0;
             (victory->winner == side || !victory->winner) && i < victory->conditions->len; i++) {
            const Condition *condition = &g_array_index(victory->conditions, Condition, i);
            if (condition->kind == CONDITION_ZONES && condition->side == side &&
                condition->least > held && (!fewest || condition->least < fewest))
                fewest = condition->least;
        }
    return fewest;
}

/* Raises each town's aim to its bearing on this side's count of zones, as the camp sees it. Those
 * that it needs only for its next degree of victory but one have AIM_LATER, and the rest none. */
static void weigh_zones(const State *state, int camp, const Side *side, int *aims)
{
    const HexMap *map = state->campaign->map;
    int aim = 100;
    int counted = 0;
    int held = 0;
    FOR_EACH (const MapFeature, zone, map->features) {
        if (zone->kind != FEATURE_ZONE)
            continue;
        const int next = zones_to_win(state->campaign, side, held);
        const int worth = next == 0 || counted < next                           ? aim
                          : counted < zones_to_win(state->campaign, side, next) ? AIM_LATER
                                                                                : 0;
        bool whole = held == counted++;
        FOR_EACH (const Place, town, map->places)
            if (town->town && town->zone == zone) {
                aims[town_at] = MAX(aims[town_at], worth);
                whole &= knowledge_holder(state, camp, town) == side;
            }
        held += whole;
        aim = MAX(aim * LATER_ZONE / 100, AIM_LATER + 1);
    }
}

/* Indexed like the map's places. */
static int *find_aims(const State *state, int camp)
{
    int *aims = g_new0(int, state->campaign->map->places->len + 1);
    int richest = 1;
    FOR_EACH (const Place, town, state->campaign->map->places)
        richest = MAX(richest, town->points);
    FOR_EACH (const Place, town, state->campaign->map->places)
        aims[town_at] = state->rules.victory.on && town->points > 0
                            ? MAX(100 * town->points / richest, AIM_LATER + 1)
                            : 0;
    const Side *counted = NULL;
    FOR_EACH (const Victory, victory, state->campaign->victories)
        for (guint i = 0; state->rules.victory.on && i < victory->conditions->len; i++) {
            const Condition *condition = &g_array_index(victory->conditions, Condition, i);
            if (condition->kind == CONDITION_HOLDS)
                aims[condition->place->number] = 100;
            else if (condition->kind == CONDITION_ZONES && condition->side != counted)
                weigh_zones(state, camp, counted = condition->side, aims);
        }
    return aims;
}

static bool is_capital(const State *state, const Place *town)
{
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (nation->capital == town && politics_is_member(state, nation))
            return true;
    return false;
}

/* Whether it is the first choice of some reinforcement. */
static bool is_port(const State *state, const Place *town)
{
    FOR_EACH (const Reinforcement, reinforcement, state->campaign->reinforcements)
        if (state->rules.reinforcements.on && reinforcement->ports->len > 0 &&
            hexes_at(reinforcement->ports, 0) == town->hex)
            return true;
    return false;
}

bool map_view_fears_raid(const State *state, int camp, const Place *town)
{
    const int towns = victory_towns_short(state, !camp, town);
    return towns == 1 || towns == 2;
}

static void add_towns(Theatre *theatre, const State *state, int camp)
{
    const Side *own = state->campaign->camps[camp].side;
    const Side *enemy = state->campaign->camps[!camp].side;
    g_autofree int *aims = find_aims(state, camp);
    bool can_detach = false;
    FOR_EACH (const Force, force, state->roster->forces)
        can_detach |= force->side == own && force_men(force, &state->rules) > 0;
    FOR_EACH (const Place, town, state->campaign->map->places) {
        if (!town->town || neutrals_ground(state, town->hex))
            continue;
        const Side *holder = knowledge_holder(state, camp, town);
        const bool at_stake = holder == own && aims[town_at] > 0;
        const bool occupied = state->rules.occupation.on && holder == enemy && town->owner == own;
        theatre->towns[theatre->town_count++] =
            (Town){map_view_location(state, town->hex),
                   holder == own,
                   contact_is_at(state, town->hex),
                   aims[town_at],
                   is_capital(state, town),
                   is_port(state, town),
                   at_stake && can_detach && map_view_fears_raid(state, camp, town),
                   at_stake && victory_towns_short(state, !camp, town) == 1,
                   contact_may_be_siege(state, town),
                   occupied ? with_quality(enemy, state->rules.occupation.men) : 0,
                   holder == own ? knowledge_food(state, camp, town) : 0};
    }
}

static void find_partners(const Theatre *theatre, const State *state, const GPtrArray *forces)
{
    const int strongest = theatre_strongest_foe(theatre);
    FOR_EACH (const Force, force, forces) {
        Column *column = &theatre->columns[force_at];
        int least = 100 * (gint64)column->strength < (gint64)JOINS_BELOW * strongest
                        ? HEXES_TO_A_PARTNER + 1
                        : 0;
        FOR_EACH (const Force, other, forces) {
            const Column *partner = &theatre->columns[other_at];
            const int hexes = location_distance(column->at, partner->at);
            if (hexes >= least || partner->tied || partner->strength <= column->strength ||
                force->alone || other->alone || !stacking_allows_joining(state, force, other->at))
                continue;
            column->partner = (int)other_at;
            least = hexes;
        }
    }
}

static bool must_beat_army(const State *state, const Side *side)
{
    FOR_EACH (const Victory, victory, state->campaign->victories)
        for (guint i = 0; victory->winner == side && i < victory->conditions->len; i++) {
            const ConditionKind kind = g_array_index(victory->conditions, Condition, i).kind;
            if (kind != CONDITION_HOLDS && kind != CONDITION_ZONES)
                return true;
        }
    return false;
}

static int caution_of(const State *state, int camp)
{
    Band hottest = BAND_COOL;
    FOR_EACH (const Nation, nation, state->roster->nations)
        if (state->campaign->camps[camp].coalition && politics_is_member(state, nation))
            hottest = MAX(hottest, politics_band(&state->rules, nation->temperature));
    return CAUTION_A_BAND * (int)hottest;
}

Temper map_view_temper(const State *state, int camp, Policy policy)
{
    const Temper temper = state->campaign->camps[camp].side->general.temper;
    const int step = (policy == POLICY_BOLD) - (policy == POLICY_WARY);
    return temper_thinks(temper) ? (Temper)CLAMP((int)temper + step, 0, THINKING_TEMPERS - 1)
                                 : temper;
}

Theatre map_view(const State *state, int camp, GPtrArray *forces)
{
    const Campaign *campaign = state->campaign;
    const Belligerent *own = &campaign->camps[camp];
    const int last = state->rules.campaign.turns;
    Theatre theatre = {&state->rules,
                       map_view_temper(state, camp, own->operation.policy),
                       own->course_die,
                       last >= campaign->turn ? last - campaign->turn : G_MAXINT,
                       caution_of(state, camp),
                       own->side->quality,
                       state->rules.siege.on && !campaign->map->has_fortresses,
                       must_beat_army(state, own->side),
                       {0},
                       g_new0(Column, state->roster->forces->len + 1),
                       g_new(Foe, state->roster->forces->len + 1),
                       g_new(Town, campaign->map->places->len + 1),
                       0,
                       0,
                       0};
    FOR_EACH (Force, force, state->roster->forces) {
        if (forces_camp(state, force) == !camp) {
            add_foe(&theatre, state, force);
        } else if (force->side == own->side && force_can_fight(force, &state->rules)) {
            theatre.columns[theatre.column_count++] = column_of(state, force);
            g_ptr_array_add(forces, force);
        }
    }
    add_towns(&theatre, state, camp);
    theatre_find_effort(&theatre, own->operation);
    if (state->rules.stacking.on)
        find_partners(&theatre, state, forces);
    return theatre;
}
