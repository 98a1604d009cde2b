/* The shots of fire, barrage and again. Each is stored as an entry of its own. */
#pragma once

#include "entry/common/parse_units.h"

typedef struct {
    UnitMention firer, target;
    bool barrage;
} Shot;

/* Their dice must have been queued, one for each. It stops at the first that is refused. */
void shots_make(Entry *entry, const Shot *shots, guint count);

/* Shots that an entry makes without naming them, and the words for its faults. */
typedef struct {
    GArray *(*list)(const State *state); /* Shot */
    const char *name, *where_shown;
    const char *if_none, *if_none_left;
} ShotList;

/* Applies such an entry, whose words are a test for each shot, and but=. */
void shots_make_listed(Entry *entry, ShotList shots);
