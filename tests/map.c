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
