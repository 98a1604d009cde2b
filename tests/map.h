/* Looking at a campaign in memory. */
#pragma once

#include "table.h"

Force *force(const State *state, const char *id);
Place *town(const State *state, const char *name);

/* The name of its hex; "" if it has left the map. */
const char *hex_of(const State *state, const char *id);
int men(const State *state, const char *id);
int temperature(const State *state, const char *nation);

/* That, after `before` in a game of this scenario, the entry is refused with these words. */
#define CHECK_REFUSED(scenario, before, entry, words) \
    CHECK_HAS(map_refusal(scenario, before, entry), words)
const char *map_refusal(const char *scenario, const char *before, const char *entry);

/* The latest event of this kind. */
const CampaignEvent *recent_on_map(const State *state, CampaignEventKind kind);
