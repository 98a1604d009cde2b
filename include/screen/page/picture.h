/* The table and the map, drawn by the parts that draw them on paper, with what may be touched. */
#pragma once

#include "screen/page/scene.h"
#include "view/common/tree.h"

/* Whether there is a table to draw. */
bool picture_has_table(const State *state);

/* See Picture in forms/screen/drawing.js. */
json_t *picture_of_table(const Scene *scene);
json_t *picture_of_map(const Scene *scene);
