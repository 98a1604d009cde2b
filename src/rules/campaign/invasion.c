#include "rules/campaign/mobilization.h"

#include "base/each.h"
#include "rules/map/forces.h"

static void send_news(State *state, const Place *town, int camp)
{
    const HexMap *map = state->campaign->map;
    Courier courier = {NULL, town->hex, town};
    FOR_EACH (Force, force, state->roster->forces)
        if (forces_is_field_army(state, force, camp) &&
            (!courier.to || hexmap_distance(map, town->hex, force->at) <
                                hexmap_distance(map, town->hex, courier.to->at)))
            courier.to = force;
    if (courier.to)
        g_array_append_val(state->campaign->couriers, courier);
    state->campaign->camps[camp].mobilization.news_sent = true;
}

void invasion_watch_march(State *state, const Force *force, const GArray *route)
{
    Campaign *campaign = state->campaign;
    const int defender = !campaign->attacker;
    const Side *side = campaign->camps[defender].side;
    for (guint i = 0; state->rules.mobilization.on &&
                      forces_camp(state, force) == campaign->attacker && i < route->len;
         i++) {
        const MapFeature *zone = hexmap_zone(campaign->map, hexes_at(route, i));
        const Place *town = hexmap_town(campaign->map, hexes_at(route, i));
        const bool theirs = town && town->holder == side;
        if (!campaign->invaded_in && (theirs || (zone && zone->side == side))) {
            campaign->invaded_in = campaign->turn;
            state_record_campaign(
                state, (CampaignEvent){CAMPAIGN_INVASION, force, .invasion = {hexes_at(route, i)}});
        }
        if (theirs && !campaign->camps[defender].mobilization.news_sent)
            send_news(state, town, defender);
    }
}
