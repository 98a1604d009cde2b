/* Where a campaign stands: its forces, towns and nations. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* {"campaign", "forces", "places", "nations"}, which are null or empty if there is no map. */
json_t *campaign_json(const State *state);

json_t *campaign_sighting_json(const HexMap *map, const Force *force, Sighting sighting);

json_t *campaign_event_json(const State *state, const Event *event);
