/* A part that reads the same fields at the same size draws the same marks, so for all but the first
 * of a thousand cards they are traced, and not laid out again. */
#pragma once

#include "print/parts.h"

Tracings *tracings_new(void);
void tracings_free(Tracings *tracings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tracings, tracings_free)

/* As the node's part would. */
double tracings_draw(Tracings *tracings, const Node *node, const Drawing *drawing);
