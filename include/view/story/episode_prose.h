/* One turning point of a battle, as a heading and a paragraph. */
#pragma once

#include "view/story/turning_points.h"

/* `number` counts the episodes from 0, and varies the wording. Adds to `subjects` (strings) the one
 * that this episode is headed with, which if it can be is not among them yet. */
char *episode_prose(const State *state, const Battle *battle, Episode episode, guint number,
                    GPtrArray *subjects);
