/* The marches of a part of a campaign, as trails on its map. */
#pragma once

#include "model/state.h"

#include <jansson.h>

/* The part of the map where forces marched in these events, with their trails, as it stood after
 * the last event; null if no force marched. With `only`, it has that side's trails alone. */
json_t *march_fields(const State *state, guint from, guint to, const Side *only);
