/* Bringing a game's photographs into the fields of a page. */
#pragma once

#include "base/faults.h"

#include <jansson.h>

/* Gives every object in the tree that names a "photo" its "picture": "width", "height" and the
 * "jpeg" in base 64. One that cannot be read is a warning, and its picture is null. */
void attachments_add(json_t *tree, const char *folder, int longest, Faults *faults);
