#include "rules/map/route.h"

bool rivers_delay(const State *state, Hex from, Hex to)
{
    const HexMap *map = state->campaign->map;
    return state->rules.rivers.on && hexmap_crosses_river(map, from, to) &&
           !hexmap_town(map, from) && !hexmap_town(map, to);
}

static bool is_floodable(const HexMap *map, Hex hex)
{
    return hexmap_has_river(map, hex) && !hexmap_town(map, hex);
}

bool rivers_flooded(const State *state, Hex from, Hex to)
{
    const Campaign *campaign = state->campaign;
    return state->rules.rivers.on && campaign->weather == WEATHER_BAD &&
           (is_floodable(campaign->map, from) || is_floodable(campaign->map, to));
}
