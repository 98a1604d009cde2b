/* A campaign's map, as fields for the part that draws it. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* The campaign's map as it stands. */
json_t *map_fields_now(const State *state);

/* As it stood before an event, with the sightings made from the event `since`. */
json_t *map_fields_before(const State *state, guint since, guint before);

json_t *map_fields_point(Point point);
