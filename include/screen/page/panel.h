/* The part of the screen that has the buttons: one step laid open, and the others beneath it. */
#pragma once

#include "screen/page/scene.h"

/* It tries the open step's entry, so it comes before the drawing is made. */
void panel_append(GString *out, Scene *scene);

/* The step of the line that the visit has begun, alone. */
void panel_append_begun(GString *out, Scene *scene);
