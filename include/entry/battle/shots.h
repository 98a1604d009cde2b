/* The shots of fire, barrage and again. Each is stored as an entry of its own. */
#pragma once

#include "entry/common/parse_units.h"

typedef struct {
    UnitMention firer, target;
    bool barrage;
} Shot;

/* Their dice must have been queued, one for each. It stops at the first that is refused. */
void shots_make(Entry *entry, const Shot *shots, guint count);
