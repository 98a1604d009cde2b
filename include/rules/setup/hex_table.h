/* What stands on the table for a battle on the map, by the ground of its hex. The table is turned
 * so that the attacker comes from its near edge. */
#pragma once

#include "model/state.h"
#include "rules/setup/sketch.h"

typedef struct {
    Terrain terrain;
    char *name; /* or NULL */
    Areas areas;
    bool objective;
} HexFeature;

/* For the open battle, as an array of HexFeature in the order in which they are to be drawn. */
GArray *hex_table_features(const State *state);

/* A sentence that says which way the table lies. */
char *hex_table_bearing(const State *state);
