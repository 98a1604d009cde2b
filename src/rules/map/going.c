#include "rules/map/going.h"

static bool is_by_road(const State *state, Hex from, Hex to)
{
    return state->rules.movement.ground && from != NO_HEX &&
           hexmap_has_road_between(state->campaign->map, from, to);
}

bool going_allows(const State *state, Hex from, Hex to)
{
    const HexMap *map = state->campaign->map;
    return hexmap_is_passable(map, to) && (hexmap_ground(map, to) != FEATURE_MOUNTAINS ||
                                           hexmap_place(map, to) || is_by_road(state, from, to));
}

static int cost_at_speed(int percent)
{
    return OPEN_HEX * 100 / percent;
}

int going_cost(const State *state, Hex from, Hex to)
{
    const Rulebook *rules = &state->rules;
    if (is_by_road(state, from, to))
        return cost_at_speed(rules->movement.road);
    if (!rules->movement.ground || hexmap_town(state->campaign->map, to))
        return OPEN_HEX;
    const MapFeatureKind ground = hexmap_ground(state->campaign->map, to);
    return cost_at_speed(ground == FEATURE_MARSH    ? rules->movement.marsh
                         : ground == FEATURE_FOREST ? rules->movement.forest
                         : ground == FEATURE_HILLS  ? rules->movement.hills
                                                    : 100);
}

int going_least_cost(const State *state)
{
    const Rulebook *rules = &state->rules;
    return rules->movement.ground && state->campaign->map->has_roads
               ? cost_at_speed(rules->movement.road)
               : OPEN_HEX;
}

guint going_spend(const State *state, Hex from, const GArray *route, guint first, int *parts)
{
    guint step = first;
    for (; step<route->len && * parts> 0; step++)
        *parts -=
            going_cost(state, step > 0 ? hexes_at(route, step - 1) : from, hexes_at(route, step));
    return step - first;
}

bool going_crosses_river(const State *state, Hex from, Hex to)
{
    const HexMap *map = state->campaign->map;
    return state->rules.rivers.on && hexmap_crosses_river(map, from, to) &&
           !hexmap_town(map, from) && !hexmap_town(map, to) && !is_by_road(state, from, to);
}

static bool is_floodable(const HexMap *map, Hex hex)
{
    return hexmap_has_river(map, hex) && !hexmap_town(map, hex);
}

bool going_is_flooded(const State *state, Hex from, Hex to)
{
    const Campaign *campaign = state->campaign;
    return state->rules.rivers.on && campaign->weather == WEATHER_BAD &&
           (is_floodable(campaign->map, from) || is_floodable(campaign->map, to)) &&
           !is_by_road(state, from, to);
}
