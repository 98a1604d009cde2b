#include "map.h"

Force *force(const State *state, const char *id)
{
    Force *found = roster_force(state->roster, id);
    if (!found)
        g_error("the test names a force %s that is not there", id);
    return found;
}

Place *town(const State *state, const char *name)
{
    return hexmap_named(state->campaign->map, name);
}

const char *hex_of(const State *state, const char *id)
{
    const char *name = hexmap_name(state->campaign->map, force(state, id)->at);
    return name ? name : "";
}

int men(const State *state, const char *id)
{
    return force_men(force(state, id), &state->rules);
}

int temperature(const State *state, const char *nation)
{
    return roster_nation(state->roster, nation)->temperature;
}

const char *map_refusal(const char *scenario, const char *before, const char *entry)
{
    g_autoptr(State) state = table_with(scenario, before);
    return table_refusal(state, entry);
}

const CampaignEvent *recent_on_map(const State *state, CampaignEventKind kind)
{
    static const CampaignEvent none = {0};
    for (guint i = state->events->len; i-- > 0;)
        if (event_is_campaign(state_event(state, i), kind))
            return &state_event(state, i)->campaign;
    check_that(false, "there is no such event", HERE);
    return &none;
}
