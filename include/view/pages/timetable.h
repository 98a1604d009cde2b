/* Each side's plans and the progress of its muster, for the map's page. */
#pragma once

#include "model/state.h"
#include "view/common/tree.h"

/* Empty if the campaign has no mobilization. */
json_t *timetables_json(const State *state);
