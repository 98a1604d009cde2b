#include "rules/campaign/victory.h"

#include "base/each.h"
#include "base/text.h"
#include "rules/campaign/mobilization.h"
#include "rules/campaign/politics.h"
#include "rules/common/knowledge.h"
#include "rules/map/forces.h"
#include "rules/map/strength.h"

/* In a state that is cut down to what the player knows, he must suppose that the side which he
 * cannot see still has an army, and a garrison in each of its towns. */
static bool is_unseen(const State *state, const Side *side)
{
    return state->viewer && side != state->viewer && side && state->campaign->fog;
}

bool victory_occupies(const State *state, const Side *side, const MapFeature *zone)
{
    const HexMap *map = state->campaign->map;
    const int camp = campaign_camp(state->campaign, side);
    FOR_EACH (const Place, town, map->places)
        if (town->town && town->zone == zone &&
            (town->holder != side || camp == NO_CAMP ||
             !(is_unseen(state, side) || forces_enemy_at(state, town->hex, !camp))))
            return false;
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->side != side && force_can_fight(force, &state->rules) &&
            force_men(force, &state->rules) > state->rules.victory.men &&
            hexmap_zone(map, force->at) == zone)
            return false;
    FOR_EACH (const Force, force, state->roster->withheld)
        if (force->side != side && force->sighting.turn > 0 && !force->sighting.left &&
            force->sighting.men > state->rules.victory.men &&
            hexmap_zone(map, force->sighting.hex) == zone)
            return false;
    return true;
}

int victory_zones(const State *state, const Side *side)
{
    int count = 0;
    FOR_EACH (const MapFeature, zone, state->campaign->map->features) {
        if (zone->kind != FEATURE_ZONE)
            continue;
        if (!victory_occupies(state, side, zone))
            break;
        count++;
    }
    return count;
}

/* Whether any force of `side`, or any with `leader`, can still fight. One of the two is NULL. */
static bool is_in_the_field(const State *state, const Side *side, const char *leader)
{
    /* Had a leader been lost, everyone would have heard. */
    if (is_unseen(state, side) || (state->viewer && leader))
        return true;
    FOR_EACH (const Force, force, state->roster->forces) {
        bool fits = side && force->side == side;
        for (guint i = 0; leader && i < force->leaders->len; i++)
            fits |= text_same(leader, g_array_index(force->leaders, Leader, i).name);
        /* In the first turn the player may still be filling the forces that his scenario left
         * empty. */
        if (fits && (force_can_fight(force, &state->rules) || force->arrives_in ||
                     (force->unraised && state->campaign->turn == 1)))
            return true;
    }
    return false;
}

static bool holds(const State *state, const Condition *condition)
{
    int count = 0;
    switch (condition->kind) {
    case CONDITION_HOLDS:
        return condition->place->holder == condition->side;
    case CONDITION_NO_FORCES:
    case CONDITION_LEADER_LOST:
        return !is_in_the_field(state, condition->side, condition->leader);
    case CONDITION_LEAVERS:
        FOR_EACH (const Nation, nation, state->roster->nations)
            count += nation->side == NULL;
        break;
    case CONDITION_ZONES:
        count = victory_zones(state, condition->side);
        break;
    }
    return count >= condition->least && count <= condition->most;
}

const Victory *victory_standing(const State *state, bool at_the_end)
{
    FOR_EACH (const Victory, victory, state->campaign->victories) {
        bool all = state->rules.victory.on && (at_the_end || !victory->at_the_end);
        for (guint i = 0; all && i < victory->conditions->len; i++)
            all = holds(state, &g_array_index(victory->conditions, Condition, i));
        if (all)
            return victory;
    }
    return NULL;
}

void victory_declare(State *state, const Side *winner, const char *result)
{
    Campaign *campaign = state->campaign;
    campaign->over = true;
    campaign->winner = winner;
    const char *plain = winner ? "victory" : "draw";
    campaign->result = result ? result : plain;
    for (int camp = 0; camp < CAMPS; camp++)
        mobilization_turn_up(state, camp);
    state_record_campaign(
        state, (CampaignEvent){CAMPAIGN_VICTORY, .side = winner, .victory = {campaign->result}});
}

/* The towns that some condition of victory names, and that the side holds. */
static int objectives_held(const Campaign *campaign, const Side *side)
{
    g_autoptr(GHashTable) held = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Victory, victory, campaign->victories)
        for (guint i = 0; i < victory->conditions->len; i++) {
            const Condition *condition = &g_array_index(victory->conditions, Condition, i);
            if (condition->kind == CONDITION_HOLDS && condition->place->holder == side)
                g_hash_table_add(held, (Place *)condition->place);
        }
    return (int)g_hash_table_size(held);
}

/* Its strength as a share of the most that it has had, times the most that the enemy has. */
static gint64 share_left(const State *state, int camp)
{
    return (gint64)strength_of_side(state, camp) * state->campaign->camps[!camp].most_strength;
}

int victory_points(const State *state, int camp)
{
    int points = 0;
    FOR_EACH (const Place, town, state->campaign->map->places)
        points += town->holder == state->campaign->camps[camp].side ? town->points : 0;
    return points;
}

static void declare_on_points(State *state)
{
    const Belligerent *camps = state->campaign->camps;
    const int points = victory_points(state, 1) - victory_points(state, 0);
    const int towns = objectives_held(state->campaign, camps[1].side) -
                      objectives_held(state->campaign, camps[0].side);
    const gint64 men = share_left(state, 1) - share_left(state, 0);
    if (!state->rules.victory.on || !state->rules.victory.points ||
        (points == 0 && towns == 0 && men == 0))
        victory_declare(state, NULL, NULL);
    else if (points != 0)
        victory_declare(state, camps[points > 0].side, "its towns are worth more points");
    else if (towns != 0)
        victory_declare(state, camps[towns > 0].side, "it holds more of the objectives");
    else
        victory_declare(state, camps[men > 0].side, "its losses are the lighter");
}

void victory_settle(State *state, bool at_the_end)
{
    const Victory *victory = state->campaign->over ? NULL : victory_standing(state, at_the_end);
    if (victory)
        victory_declare(state, victory->winner, victory->result);
    else if (at_the_end && !state->campaign->over)
        declare_on_points(state);
}

/* The towns that are held in the first so many zones count for half, and the zones that are won for
 * half. */
static int progress_in_zones(const State *state, const Condition *condition)
{
    int held = 0;
    int towns = 0;
    int zones = 0;
    FOR_EACH (const MapFeature, zone, state->campaign->map->features) {
        if (zone->kind != FEATURE_ZONE || zones++ >= condition->least)
            continue;
        FOR_EACH (const Place, town, state->campaign->map->places) {
            towns += town->town && town->zone == zone;
            held += town->town && town->zone == zone && town->holder == condition->side;
        }
    }
    return VICTORY_WHOLE / 2 * held / MAX(towns, 1) +
           VICTORY_WHOLE / 2 * victory_zones(state, condition->side) / MAX(condition->least, 1);
}

/* Each member of the coalition counts by how near it is to the breaking point. */
static int progress_in_leavers(const State *state, const Condition *condition)
{
    const int breaks = MAX(state->rules.politics.breaks, 1);
    int sum = 0;
    FOR_EACH (const Nation, nation, state->roster->nations)
        sum += !nation->side ? VICTORY_WHOLE
               : politics_is_member(state, nation)
                   ? VICTORY_WHOLE * MIN(nation->temperature, breaks) / breaks
                   : 0;
    return MIN(sum / MAX(condition->least, 1), VICTORY_WHOLE);
}

int victory_progress(const State *state, int camp)
{
    const int all = state->rules.victory.on ? state->campaign->map->points : 0;
    int most = all > 0 ? (int)((gint64)VICTORY_WHOLE * victory_points(state, camp) / all) : 0;
    FOR_EACH (const Victory, victory, state->campaign->victories) {
        if (victory->winner != state->campaign->camps[camp].side || !state->rules.victory.on)
            continue;
        int sum = 0;
        int parts = 0;
        for (guint i = 0; i < victory->conditions->len; i++) {
            const Condition *condition = &g_array_index(victory->conditions, Condition, i);
            /* A nation that must leave counts as much as a town that must be taken. */
            const int weight = condition->kind == CONDITION_LEAVERS ? MAX(condition->least, 1) : 1;
            parts += weight;
            if (condition->kind == CONDITION_HOLDS)
                sum += VICTORY_WHOLE * holds(state, condition);
            else if (condition->kind == CONDITION_ZONES && condition->side == victory->winner)
                sum += progress_in_zones(state, condition);
            else if (condition->kind == CONDITION_LEAVERS)
                sum += weight * progress_in_leavers(state, condition);
        }
        most = MAX(most, sum / MAX(parts, 1));
    }
    return most;
}

int victory_towns_short(const State *state, int camp, const Place *town)
{
    const Side *side = state->campaign->camps[camp].side;
    int fewest = 0;
    FOR_EACH (const Victory, victory, state->campaign->victories) {
        bool named = false;
        int towns = 0;
        bool possible = state->rules.victory.on && victory->winner == side && !victory->at_the_end;
        for (guint i = 0; possible && i < victory->conditions->len; i++) {
            const Condition *condition = &g_array_index(victory->conditions, Condition, i);
            named |= condition->place == town;
            if (condition->kind == CONDITION_HOLDS)
                towns += knowledge_holder(state, !camp, condition->place) != condition->side;
            else
                possible = condition->kind == CONDITION_LEAVERS && holds(state, condition);
        }
        if (named && possible && (fewest == 0 || towns < fewest))
            fewest = towns;
    }
    return fewest;
}

bool victory_counts_zones(const State *state, const Side *side)
{
    FOR_EACH (const Victory, victory, state->campaign->victories)
        for (guint i = 0; state->rules.victory.on && i < victory->conditions->len; i++)
            if (g_array_index(victory->conditions, Condition, i).kind == CONDITION_ZONES &&
                g_array_index(victory->conditions, Condition, i).side == side)
                return true;
    return false;
}

const Place *victory_denied_at(const State *state, int camp, Hex hex, int men)
{
    const Side *side = state->campaign->camps[camp].side;
    const MapFeature *zone =
        men > state->rules.victory.men ? hexmap_zone(state->campaign->map, hex) : NULL;
    const Place *first = NULL;
    if (!zone || !victory_counts_zones(state, side))
        return NULL;
    FOR_EACH (const Place, town, state->campaign->map->places) {
        if (!town->town || town->zone != zone)
            continue;
        if (knowledge_holder(state, camp, town) != side)
            return NULL;
        first = first ? first : town;
    }
    return first;
}

const Victory *victory_aim(const State *state, const Side *side)
{
    const Victory *best = NULL;
    FOR_EACH (const Victory, victory, state->campaign->victories)
        for (guint i = 0;
             state->rules.victory.on && victory->winner == side && i < victory->conditions->len;
             i++) {
            const Condition *condition = &g_array_index(victory->conditions, Condition, i);
            const bool conquers = condition->side == side && (condition->kind == CONDITION_HOLDS ||
                                                              condition->kind == CONDITION_ZONES);
            if (conquers && (!best || victory->conditions->len < best->conditions->len))
                best = victory;
        }
    return best;
}

GPtrArray *victory_towns_needed(const State *state, const Side *side)
{
    GPtrArray *towns = g_ptr_array_new();
    const Victory *aim = victory_aim(state, side);
    for (guint i = 0; aim && i < aim->conditions->len; i++)
        if (g_array_index(aim->conditions, Condition, i).kind == CONDITION_HOLDS)
            g_ptr_array_add(towns, (Place *)g_array_index(aim->conditions, Condition, i).place);
    return towns;
}
