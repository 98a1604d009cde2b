/* The first `deploy` of a battle. The general sets up as soon as he has it, so the divisions are
 * all put down in one line before it is entered. */
#pragma once

#include "screen/page/scene.h"

/* Whether that is the entry that the scene has tried. */
bool deployment_is_open(const Scene *scene);

/* The visit once the division of this unit is put at the point that is touched. With no id, it is
 * the division that is chosen, or the next that is not yet placed; if none is, the same visit. */
Visit deployment_place(const Scene *scene, const char *id);

void deployment_append(GString *out, const Scene *scene);
