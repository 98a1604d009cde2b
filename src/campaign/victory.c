#include "campaign/victory.h"

#include "campaign/forces.h"
#include "campaign/mobilization.h"
#include "text/each.h"
#include "text/plain.h"

bool victory_occupies(const State *state, const Side *side, const Landmark *zone)
{
    const HexMap *map = state->campaign->map;
    const int camp = campaign_camp(state->campaign, side);
    FOR_EACH (const Place, town, map->places)
        if (town->town && town->zone == zone &&
            (town->holder != side || camp == NO_CAMP || !forces_enemy_at(state, town->hex, !camp)))
            return false;
    FOR_EACH (const Force, force, state->roster->forces)
        if (force->side != side && force_can_fight(force, &state->rules) &&
            force_men(force, &state->rules) > state->rules.victory.men &&
            hexmap_zone(map, force->at) == zone)
            return false;
    return true;
}

/* From the first, without a break. */
static int count_zones(const State *state, const Side *side)
{
    int count = 0;
    FOR_EACH (const Landmark, zone, state->campaign->map->landmarks) {
        if (zone->land != LAND_ZONE)
            continue;
        if (!victory_occupies(state, side, zone))
            break;
        count++;
    }
    return count;
}

/* A force of the side, or with that leader, whichever is given. */
static bool is_in_the_field(const State *state, const Side *side, const char *leader)
{
    FOR_EACH (const Force, force, state->roster->forces) {
        bool fits = force->side == side;
        for (guint i = 0; leader && i < force->leaders->len; i++)
            fits |= plain_same(leader, g_array_index(force->leaders, Leader, i).name);
        if (fits && force_can_fight(force, &state->rules))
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
        count = count_zones(state, condition->side);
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
    Tiding *tiding = state_report(state, EVENT_VICTORY, NULL);
    tiding->side = winner;
    tiding->text = campaign->result;
}

void victory_settle(State *state, bool at_the_end)
{
    const Victory *victory = state->campaign->over ? NULL : victory_standing(state, at_the_end);
    if (victory)
        victory_declare(state, victory->winner, victory->result);
    else if (at_the_end && !state->campaign->over)
        victory_declare(state, NULL, NULL);
}
