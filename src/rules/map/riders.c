#include "rules/map/fog.h"

#include "base/each.h"
#include "rules/map/forces.h"

int riders_arrival(const State *state, int camp, Hex from)
{
    int nearest = G_MAXINT16;
    FOR_EACH (const Force, force, state->roster->forces)
        if (forces_camp(state, force) == camp && force_can_fight(force, &state->rules))
            nearest = MIN(nearest, hexmap_distance(state->campaign->map, from, force->at));
    const int speed = MAX(state->rules.fog.rider * state->rules.movement.horse, 1);
    return state->campaign->turn + MAX((nearest + speed - 1) / speed, 1);
}

/* The side's town in this hex or next to it; or NULL. */
static const Place *town_beside(const HexMap *map, Hex hex, const Side *side)
{
    for (int way = -1; way < HEX_SIDES; way++) {
        const Place *town = hexmap_town(map, way < 0 ? hex : hexmap_neighbour(map, hex, way));
        if (town && town->holder == side)
            return town;
    }
    return NULL;
}

void riders_watch_march(State *state, Force *force, const GArray *route, int seen_at)
{
    const Campaign *campaign = state->campaign;
    const int enemy = !forces_camp(state, force);
    for (int step = (int)route->len - 1; step > seen_at; step--) {
        const Hex hex = hexes_at(route, (guint)step);
        const Place *town = town_beside(campaign->map, hex, campaign->camps[enemy].side);
        if (!town)
            continue;
        const Rider rider = {force, sightings_count(state, force, hex, false), town->hex,
                             riders_arrival(state, enemy, town->hex)};
        g_array_append_val(campaign->riders, rider);
        return;
    }
}

void riders_arrive(State *state)
{
    const Campaign *campaign = state->campaign;
    for (guint i = 0; i < campaign->riders->len;) {
        const Rider rider = g_array_index(campaign->riders, Rider, i);
        if (rider.arrives_in > campaign->turn) {
            i++;
            continue;
        }
        g_array_remove_index(campaign->riders, i);
        if (rider.enemy->seen < SEEN_NOW)
            sightings_report(state, rider.enemy, rider.sighting, rider.town);
    }
    FOR_EACH (Place, town, campaign->map->places)
        for (int camp = 0; campaign->fog && camp < CAMPS; camp++)
            if (town->seen[camp].news_in == campaign->turn)
                sightings_report_town(state, camp, town);
}
