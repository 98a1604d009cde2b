#include "rules/map/neutrals.h"

/* Whether the nation whose country this is, if it is one, is no longer neutral. */
static bool has_opened(const State *state, const MapFeature *country)
{
    const Nation *nation =
        country && !country->side ? roster_nation(state->roster, country->name) : NULL;
    return nation && !(nation->side && nation->side->neutral);
}

const char *neutrals_ground(const State *state, Hex hex)
{
    if (!state->rules.movement.neutrals || hex == NO_HEX)
        return NULL;
    const MapFeature *country = hexmap_country(state->campaign->map, hex);
    if (has_opened(state, country))
        return NULL;
    const Place *town = hexmap_town(state->campaign->map, hex);
    if (town && town->holder)
        return town->holder->neutral ? town->name : NULL;
    return country ? country->name : NULL;
}

const char *neutrals_trespass(const State *state, Hex from, Hex to)
{
    const char *ground = neutrals_ground(state, to);
    const HexMap *map = state->campaign->map;
    const bool within = ground && from != NO_HEX && !hexmap_town(map, to) &&
                        hexmap_country(map, from) == hexmap_country(map, to);
    return within ? NULL : ground;
}

void neutrals_check(Umpire *umpire, const char *ground)
{
    if (ground)
        umpire_object(umpire, NULL, "keep out until it joins the war", "%s is neutral", ground);
}
