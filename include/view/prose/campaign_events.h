/* The events of a campaign in words. */
#pragma once

#include "model/state.h"

/* On the terminal a force goes by its id, and dice are shown. On a page it goes by its name, and
 * routine events are left out. */
typedef enum { VOICE_TERMINAL, VOICE_PAGE } Voice;

/* The force's id or name, as the voice has it; "" for NULL. */
const char *voice_force(const Force *force, Voice voice);

/* A hex in words. Its bare number means little on a page, so there it goes by the nearest place. */
char *voice_place(const State *state, Hex hex, Voice voice);

/* A sentence; NULL if there is nothing to say. */
char *campaign_event_text(const State *state, const Event *event, Voice voice);

/* Words that the JSON of these events has too. NULL for an ordinary change to a gauge. */
const char *campaign_event_gauge_cause(GaugeCause cause);
const char *campaign_event_stop_reason(StopReason reason);
char *campaign_event_unrolled_siege(const HexMap *map, Hex town);
